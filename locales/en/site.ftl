### The web edition, which runs the whole game in the browser.

site-progress = Loading
site-downloading = Fetching the game: { $share }
site-starting = Starting the game…
site-failed = The game could not start. Check your connection, then reload. That deletes no game.
site-reload = Reload
site-insecure = This page must be opened at an address that begins with https, or browsers won’t let it keep your games.
site-needs-server = Clubs, the card editor, printing, daily boards, signing in and notifications need a server: <hosting>how to run one</hosting>.

## The browser’s storage

site-storage-absent = This browser won’t let the page store anything, so your games will be gone when you close this tab. To keep them, save them to a file from the captain’s log.
site-storage-full = This device’s storage is full, so nothing more can be stored, and no move can be made. Free some space, then try again.
site-storage-refused = This browser will not store anything just now, so no move can be made. Try again, or reload.
site-storage-displaced = This tab no longer has your stored games, so no move can be made. Reload to go on.

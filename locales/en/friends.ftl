### Playing with friends in the web edition, where the game runs in the host’s browser.
### A relay is a public server that only introduces two browsers to each other.

## Inviting

friends-runs-here = The game runs in this browser, so keep this site open while friends play.
friends-runs-there = The game runs in the browser of the friend who made this table, and waits whenever that is closed.
friends-privacy = The relays that introduce you, and anyone with the link, can see your IP address and when you play; the host’s browser also holds the whole game, hidden cards included.
friends-scan = Scan this, or send the link.
friends-link = Link to watch, or to ask for a seat

## The first page

friends-paste = A friend’s invite link
friends-not-a-link = That is not a whole invite link. Paste all of it, including the part after “#join=”. A table’s code is not enough here.
friends-tables = At friends’ tables
# In place of the players’ names.
friends-not-reached = An invitation
friends-last-there = Last there { $when }
friends-over = Finished · { $when }
friends-remove = Remove this table from the list

## Connecting

friends-joining = Looking for the host’s page…
friends-trouble-host_away = The host is away: the browser that runs this game is closed or asleep. The game goes on when it is back, with every seat kept. This page keeps trying.
friends-trouble-no_relay = No relay answers, so the pages can’t find each other. Check your connection, or try another network. This page keeps trying.
friends-trouble-no_path = The host is there, but your two networks allow no direct connection. Try the same Wi-Fi as the host, switch between Wi-Fi and mobile data, or turn off a VPN. Whoever runs this site can also add a TURN server.
friends-trouble-guest_has_no_path = A friend is trying to join, but your two networks allow no direct connection. Try the same Wi-Fi, switch between Wi-Fi and mobile data, or turn off a VPN. Whoever runs this site can also add a TURN server.
friends-trouble-full = Too many pages are open at this table. Close any other tabs that show it. This page keeps trying.
friends-trouble-other_version = You and the host have different versions of the game. Each of you should close all of its tabs, then open it again.
friends-trouble-no_webrtc = This browser has WebRTC turned off, and playing with friends needs it. Turn it on, or use another browser.

## What is wrong with the site’s list of relays. The file’s name and the words in it stay English.

friends-trouble-unfetched = This device seems to be offline: it could not fetch the site’s list of relays, so the pages can’t find each other. Check your connection. This page keeps trying.
friends-trouble-not_json = The site’s relays.json is not valid JSON. Friends can’t join until whoever runs this site corrects it.
friends-trouble-no_relays = The site’s relays.json lists no relay, so friends can’t join from other devices.
friends-file-not_a_list = In the site’s relays.json, “{ $what }” must be a list of at most 20 entries.
friends-file-bad_relay = In the site’s relays.json, { $what } is not a relay’s address. One begins with wss://.
friends-file-bad_ice_server = In the site’s relays.json, { $what } is not an ICE server. One has “urls” that begin with stun:, turn: or turns:.
friends-file-no_credential = In the site’s relays.json, the TURN server { $what } needs a “username” and a “credential”.

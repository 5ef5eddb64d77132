### A table before its game begins.

lobby-title = Before you sail

## Who is playing

lobby-company = The company
lobby-take-seat = Take a seat
lobby-add-bot = Add a bot
lobby-start = Start game
lobby-host-starts = The host will start the game.
# Follows the one above.
lobby-host-away = They are not connected, so someone who is seated will take over within a minute.
# In its place, at a table by post that is listed for strangers.
lobby-host-away-listed = They are not connected. If every seat is taken, someone who is seated will take over.
lobby-sharing = Someone is sharing this device
lobby-sharing-name = Who?
lobby-sharing-seat = Seat them

## The list of seats. A button's spoken name should begin with its label.

lobby-seats = Seats
lobby-empty = Empty: a bot will sit here unless a friend does.
lobby-make-host = Make host
    .spoken = Make host: { $name }
lobby-claim = This is me
    .spoken = This is me: { $name }
lobby-leave = Leave
    .spoken = Leave: { $name }
lobby-remove = Remove
    .spoken = Remove: { $name }
lobby-captain = Captain in seat { $seat }
lobby-deck = Deck for { $name }
lobby-ship = Ship for { $name }

## Notes after a name, as in "Ada you · host · connected"

lobby-note-you = you
lobby-note-host = host
lobby-note-bot = bot
lobby-note-connected = connected
lobby-note-not-connected = not connected

## Inviting

lobby-invite = Bring friends
lobby-invite-link = Invite link
lobby-qr = QR code of this table’s address
lobby-type-code = Type the code <code>{ $code }</code> on the first page.
lobby-scan-code = Scan this, or type the code <code>{ $code }</code> on the first page.
lobby-shared-screen = Open on a TV
lobby-strangers = List this table for strangers
lobby-strangers-listed = Anyone on this server’s first page can see the host’s name, and sit down or watch. Bots fill the seats that are left at the start.
lobby-strangers-full = Every seat is taken, so the table is off the first page until one is free.

## The options

lobby-game = The game
lobby-cards = Cards: <link>{ $sets }</link>

## Choosing one of the Ships that were dealt

lobby-choose-ship = Choose your Ship
# When several people share the device.
lobby-choose-ship-named = { $name }, choose your Ship
lobby-goal = The first to reach their own Ship’s points wins.
lobby-sail = Sail { $ship }
# The heading while others choose.
lobby-casting-off = Casting off
# $names is a list, and $count is its length.
lobby-waiting = Waiting for { $names } to choose a Ship.
lobby-links = This table
lobby-watching = You are watching. Ask for a seat

### A player's devices, and the key that signs them in.

## Taking one's games to another device

player-link-title = Take it to another device
player-link-shares = Your seats, sets, decks, clubs and log will be on both.
player-link-scan = Scan this on your other device, or open the link there.
player-link-only-here = For now, this link opens only in another browser on this computer.
player-link-once =
    { $minutes ->
        [one] It works once, within { $minutes } minute. Whoever uses it can play as you, so keep it to yourself.
       *[other] It works once, within { $minutes } minutes. Whoever uses it can play as you, so keep it to yourself.
    }
player-link-qr-code = QR code of the link
player-link = Link

## The list of devices

player-devices-and-key = Your devices and your key
player-devices = Your devices
# Such as "Firefox on Linux".
player-device = { $browser } on { $system }
player-device-unknown = An unknown browser
player-device-this = This device
player-device-seen = Last here on { $when }
player-device-first = Your first device
player-sign-out = Sign out
player-sign-out-this = Sign out: this device
player-sign-out-device = Sign out: { $device }
player-sign-out-others = Sign out everywhere else
player-sign-out-others-warning = Every other device is shut out of your seats, sets, decks, clubs and log at once.
player-sign-out-this-warning = To come back here, you will need your key or another of your devices.
player-sign-out-device-warning = That device is shut out of your seats, sets, decks, clubs and log at once.
player-nothing-deleted = Nothing is deleted.

## The key, which is a password that the game makes up. "It" is the key.

player-key-title = Your key
player-key = Key
player-key-made = You made a key on { $when }. Replace it if anyone else may have seen it.
player-key-purpose = A key signs you in on any device, even if all of these are lost or their cookies are cleared.
player-key-make = Save a key
player-key-replace = Replace my key
player-key-enter = Played here before? Your key
player-key-sign-in = Sign in
player-key-keep-safe = Keep it somewhere safe, such as a password manager. It is shown only now, and whoever has it can play as you.
player-key-download = Save it as a file
# The text of that file.
player-key-file =
    Your key to { common-title }: { $key }

    This link signs you in:
    { $link }
player-key-replace-title = Replace your key
player-key-replace-warning = Your old key will stop working. Devices that are signed in will stay so.
player-key-replace-confirm = Replace it
player-key-replace-cancel = Keep it

## Arriving by a link that signs this device in

player-arrive-title = Sign in on this device
# These three are headings. Under each is a list of what the player or the browser has.
player-arrive-as = You would be signed in as { $name }, who has
player-arrive-as-unnamed = You would be signed in as a player who has
player-arrive-here = This browser has
player-arrive-warning = <b>Go on only if the link or key is your own.</b> Every device of that player will see your hands and your work.
player-arrive-joined = The two are joined for good. If this is someone else’s browser, open the link in a private window instead.
player-arrive-confirm = Bring it here
player-arrive-skip = Go on without it

## The items of those lists

player-has-nothing = nothing yet
player-has-log = a captain’s log
player-has-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
player-has-sets =
    { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
player-has-decks =
    { $count ->
        [one] { $count } deck
       *[other] { $count } decks
    }
player-has-clubs =
    { $count ->
        [one] { $count } club
       *[other] { $count } clubs
    }

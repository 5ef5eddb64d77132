### Joining a game, leaving it, and being away from it.

company-your-name = Your name
# $count is how many other games are waiting for the reader.
company-next-game = Next game ({ $count })

## A watcher asks for a seat

company-join = Ask for a seat
company-join-how =
    { EDITION() ->
        [web] If one of these seats is yours, the table can let you back in.
       *[server] If one of these seats is yours, the quickest way back is to <devices>sign in with your key, or from another of your devices</devices>. Failing that, the table can let you in.
    }
company-join-claim = I am { $name }
company-join-new = New to this game?
# $points is how many more the bot needs to win.
company-join-take-over = Take over from { $name } ({ $points } to go)
company-asked = You have asked for a seat. Waiting for the table.
company-asked-nobody = You have asked for a seat, but no player is here to let you in. Ask one to open the game.
# Beside a countdown.
company-asked-granted = The table agrees. The seat’s player has this long to object.
company-asked-refused = The table did not let you in.
company-asked-key = I have a key
company-asked-withdraw = Never mind

## The players answer

company-request-take-over = <b>{ $newcomer } asks to take over from { $name }.</b>
company-request-yours = <b>Another device asks for your seat.</b> If you let it in, it has your hand for good.
company-request-theirs = <b>Someone asks for { $name }’s seat on another device.</b> They would see the hand, so be sure that it is { $name }.
company-request-keep = Keep my seat
company-request-refuse = Keep them out
company-request-admit = Let them in

## This device has lost its seat

company-displaced-removed = The host has removed you from this table.
company-displaced-moved = Your seat has moved to another device. This one is only watching.
company-displaced-given_away = The table gave your seat to another device while you were away.
company-dismiss = All right

## Leaving

company-leave = Leave this game
# When several people share the device.
company-leave-named = { $name }: leave this game
company-leave-alone = Conceding ends the game, and the bot that is nearest to winning takes it.
company-leave-duel = Concede, and your rival wins now. Or leave, and they play on against a bot.
company-leave-others = A bot takes your seat for good, and the others play on.
# Follows one of the three above.
company-leave-warning = It counts as a loss, and can’t be undone. To carry on later, just close the page.
# In place of that, in the web edition, for the person in whose browser friends are playing.
company-leave-runs-here = It counts as a loss, and can’t be undone. The game runs in this browser, so the others can play only while you keep this site open.
company-concede = Concede
company-concede-and-leave = Concede and leave
company-leave-bot = Leave a bot in my seat
company-stay = Stay

## Notifications

company-notify = Notify me of my move
company-notify-stop = Stop notifying this device
# Use the names that iOS gives its buttons in your language.
company-notify-home-screen = To be notified on an iPhone or iPad, press Share, then Add to Home Screen, and open the game from there.
company-notify-unavailable = Notifications need an https address, and a browser that has them.
company-notify-blocked = This browser’s settings block notifications from this site.
# $reason is a whole sentence.
company-notify-only-open = You will be notified only while a page is open. { $reason }

## Standing orders

company-orders = While my page is closed
company-by-post = I play by post: wait up to a day for my answers

## Removing a guest

company-remove = Remove { $name }
company-remove-meaning = Someone who is removed for good can’t sit, chat or watch here again, nor at a rematch. Anyone who shares their device goes with them. It can’t be undone.
company-remove-playing = A bot takes the seat, and the game stays out of their log. In yours, a win will count only as practice. If they are now nearer to winning than you are, the game will count as a loss.
company-remove-or-unseat = If you only free the seat, they can stay to watch or sit down again.
company-remove-for-good = Remove for good
company-remove-unseat = Only free the seat

### Notifications for a device whose pages are closed.

## Titles

push-stood_in = A bot is standing in for you
push-seat_requested = Someone is asking for a seat
push-your_move = It is your move
push-your_seat_requested = Another device is asking for your seat
push-vote = The table wants your vote
push-seat_at_stake = A bot is about to take your seat
push-won = { $winner } won the game
push-expiring = A game will be deleted
    .body = Make a move soon to keep it.

## Under a title

# $names are the others at that table, which tell one game from another.
push-with = With { $names }
# Adds one name to a list of them.
push-names = { $names }, { $name }

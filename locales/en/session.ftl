### What any part of a table may show.

session-disconnected = The connection is lost. Reconnecting…
session-dismiss = Dismiss
session-moved-on = The table moved on before you had finished.
# In the title of the browser’s tab.
session-your-move = Your move
session-notification = It is your move.

## A countdown, in a small pill

session-time-left = Time left
session-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
session-hours = { $count } h
session-minutes = { $count } min

## A card on the table. All but the first are for screen readers.

# Written across the card.
session-exhausted-tag = Exhausted
session-exhausted = Exhausted.
# $move is the words of a button, such as “Equip to Jonas”, and tapping this card does the same.
session-move-here = { $move }, here.
session-bears = Bears { $tech }.
session-can-be-chosen = Can be chosen.

### The frame of a game in progress: its top bar, its menu and its sheets.

table-hand = Your hand
table-die = A die showing { $face }
table-pass-device = Pass the device to { $name }
table-show-hand = Show my hand

## The top bar. It has little room.

# $reversed is " ↺" while play goes the other way. A phone hides what is inside <wide>.
table-round = Round { $round }{ $reversed }<wide>: { $phase }</wide>
table-practice = Practice
    .meaning = This game counts for nothing
table-log = Log
    .spoken = Log, decks and chat
table-hint = Hint
table-menu = Menu
table-phases = The eight phases of a turn
table-phase = <b>{ $number }. { $phase }.</b> { $meaning }

## A card, enlarged

# $cards is a list of names.
table-card-discards = This discards { $cards }.
table-card-exhausted = Exhausted.
table-card-brings = It brings { $keywords } to its own parties.
table-card-affected = Under the effect of { $cards }.
table-card-slots =
    { $free ->
        [one] Tech rating { $rating }, with { $free } slot free.
       *[other] Tech rating { $rating }, with { $free } slots free.
    }
# $bonus is such as "+2 −1".
table-card-combat = In Combat Rolls: { $bonus }.
table-card-correct = Ask the table to correct this card…

## Correcting a card

table-correct = Correct { $card }
table-correct-how = The table votes on it, and the log shows it. A card named from your hand is shown to everyone.
table-correct-ready = Ready it
table-correct-exhaust = Exhaust it
# Buttons that say where to move the card: to a Crew, or to a place such as "the discard pile".
table-correct-to-crew = To { $card }
table-correct-to-place = To { $place }

## The menu

# Follows the label of the button that takes back a move.
table-take-back-practice = (makes this a practice game)
table-stand-in = Let a bot stand in for me
table-manual = Manual
table-all-cards = All the cards
table-first-page = First page
table-pace = Pace
table-clock = Clock, changed by vote
table-sound = Sound
table-stops = Ask me about Interrupts
table-stops-again = Ask about { $card } again
table-stops-patient = Wait for my answer, not just a few seconds
table-devices = Play on my other devices too
table-ticket = Move my seat to another device
    .meaning = This is for a borrowed device. It gets this one seat, and nothing else of yours.
    .link = Open this there within 15 minutes. It works once; keep it to yourself.
table-invite = Invite others, or put the table on a TV
    .link = Link to watch, or to ask for a seat (table { $code })
table-shared-screen = Open the shared screen, which shows no hand
table-dice = Fair dice
table-dice-seed = Every roll and shuffle follows from a secret seed, which is shown when the game ends.
table-dice-seed-sealed = Every roll and shuffle follows from a secret seed, which is shown once this voyage’s date is over everywhere.
# Follows either of the two above.
table-dice-hash = Its SHA-256 hash is <code>{ $hash }</code>.

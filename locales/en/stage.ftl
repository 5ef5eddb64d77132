### The middle of the table, and the notes that lie over it.

stage-label = The stage
stage-hurry = Tap to hurry
stage-dealt-ship = The Ship that you were dealt
stage-cast-off = Cast off

## Choosing among cards or keywords

stage-choose-one = Choose one
# Names a group of cards that only this player is shown.
stage-you-see = You see
# Captions under a card: what it is worth, and where it is.
stage-worth = { $coal } Coal
stage-in-hand = in hand
stage-on-ship = on the Ship
stage-on-crew = on { $crew }
# Captions under a keyword: what having it would do for a Mission.
stage-completes = completes { $mission }
stage-towards = towards { $mission }

## The card that has been picked up

stage-skips-to-drop = Playing it now skips to your second Drop.
stage-ends-turn = Playing it now ends your turn.
stage-choose-overboard = Your Ship is full: choose who goes Over the Side.
stage-choose-bearer = Choose who bears it.
stage-choose-replaced = Choose what it replaces.
stage-only-in-drops = Crew and Tech are played in your own Drops.

## The Interrupts that have been played, each under the name of its player

stage-stack = The stack, next to resolve first
stage-played-by =
    { PERSON($who) ->
        [you] You
       *[other] { $who }
    }
stage-cancelled =
    { PERSON($who) ->
        [you] You: cancelled
       *[other] { $who }: cancelled
    }

## A card that the players must carry out themselves

stage-by-hand = Carry this out by hand
# The card’s text follows.
stage-reminder =
    { PERSON($who) ->
        [you] { $card }, for <who>you</who>:
       *[other] { $card }, for { $who }:
    }
stage-will-stop = The table will stop for this once the present step is over.
# A button for each player follows.
stage-how-by-hand = Open any card to move, Ready or Exhaust it. To deal, discard or steal:
stage-carried-out = Done

## After an error

stage-fault = Error at this table
stage-halted = Something went wrong at this table, so it has stopped.
stage-file-shows-hands = The game file shows every hand, so it can be downloaded only if the host ends the game.
stage-play-on = Play on
stage-give-up = End it, and get the game file
stage-abandoned = The host ended this game after an error.
stage-download = Download the game file

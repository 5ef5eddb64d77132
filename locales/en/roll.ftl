### The dice, in the middle of the table and in the log.

roll-title = The dice
# Above a die: who rolled it.
roll-roller =
    { PERSON($who) ->
        [you] <who>You</who>
       *[other] { $who }
    }

## Headings: what a roll is for

roll-for-first_turn = For the first turn
roll-for-emperor = For the next Emperor
roll-for-will = For the Will of the People
roll-for-tie_break = To break the tie
roll-for-effect = For a card’s effect

## A roll's arithmetic: "2 + 3 offence − 2 from cards = 3, needing 6 − 2 defence = 4"

roll-offence = { $amount } offence
roll-from-cards = { $amount } from cards
# The opponent's defence.
roll-their-defence = { $amount } their defence
roll-needing = { $sum }, needing { $against }
roll-needing-less-defence = { $sum }, needing { $number } − { $defence } defence = { $against }
# In place of the arithmetic.
roll-no-crew = no Crew to roll
# Under a roll's total, in little room.
roll-needs = needs { $against }

## Outcomes

roll-success = Success!
roll-failure = Failure.
roll-natural-one = A natural 1 fails.
roll-won =
    { PERSON($who) ->
        [you] <who>You</who> won.
       *[other] { $who } won.
    }
roll-tie = A tie.
# "It" is the Will of the People.
roll-will = { $name } takes it by rolling lower. Against an Emperor, only a 1 will do.

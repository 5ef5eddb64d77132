### A Mission Attempt, as the middle of the table shows it.

staged-attempt =
    { PERSON($who) ->
        [you] <who>Your</who> attempt: { $mission }
       *[other] <who>{ $who }’s</who> attempt: { $mission }
    }
staged-attempt-aided =
    { PERSON($who) ->
        [you] <who>Your</who> attempt, with { $other }: { $mission }
       *[other]
            { PERSON($other) ->
                [you] <who>{ $who }’s</who> attempt, with <other>you</other>: { $mission }
               *[other] <who>{ $who }’s</who> attempt, with { $other }: { $mission }
            }
    }
staged-emperor =
    { PERSON($who) ->
        [you] The Emperor joins <who>you</who>
       *[other] The Emperor joins { $who }
    }

## What is at stake. $chance is a percentage.

staged-wins =
    { PERSON($who) ->
        [you]
            { $odds ->
                [chance] <who>You</who> win if this succeeds: { $chance }
                [if_paid] <who>You</who> win if this succeeds: { $chance } if the Coal is paid
                [roll] <who>You</who> win if this succeeds, with a roll still to pass ({ $chance })
               *[none] <who>You</who> win if this succeeds
            }
       *[other]
            { $odds ->
                [chance] { $who } wins if this succeeds: { $chance }
                [if_paid] { $who } wins if this succeeds: { $chance } if the Coal is paid
                [roll] { $who } wins if this succeeds, with a roll still to pass ({ $chance })
               *[none] { $who } wins if this succeeds
            }
    }
staged-points =
    { $points ->
        [one]
            { $odds ->
                [chance] For { $points } point. Its chance: { $chance }
                [if_paid] For { $points } point. Its chance: { $chance } if the Coal is paid
                [roll] For { $points } point, with a roll still to pass ({ $chance })
               *[none] For { $points } point
            }
       *[other]
            { $odds ->
                [chance] For { $points } points. Its chance: { $chance }
                [if_paid] For { $points } points. Its chance: { $chance } if the Coal is paid
                [roll] For { $points } points, with a roll still to pass ({ $chance })
               *[none] For { $points } points
            }
    }
staged-doomed = It is doomed.
# "It" is the Mission.
staged-short = The party no longer meets it.

## The result

staged-success = Success!
staged-success-points =
    { $points ->
        [one] Success! +{ $points } point
       *[other] Success! +{ $points } points
    }
# $by is the card that caused the failure. "It" is the Mission.
staged-failed =
    { $cause ->
        [coal] Failed: its Coal went unpaid
        [left_short] Failed: { $by } left the party short
        [short] Failed: the party no longer meets it
        [price] Failed: its price went unpaid
        [card] Failed: { $by } stopped it
        [no_crew] Failed: no Crew was left to roll for { $by }
        [own_roll] Failed: its own roll was lost with a { $die }
        [roll] Failed: the roll for { $by } was lost with a { $die }
       *[other] Failed: a roll or an Interrupt stopped it
    }

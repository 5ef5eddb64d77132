### The end of a game.

## The winner's parade

result-victory = Victory!
result-out-of-time = Out of time
result-wins = { $name } wins
result-fell-short =
    { PERSON($who) ->
        [you]
            { $points ->
                [one] The last round is over, and <who>you</who> fell { $points } point short.
               *[other] The last round is over, and <who>you</who> fell { $points } points short.
            }
       *[other]
            { $points ->
                [one] The last round is over, and { $who } fell { $points } point short.
               *[other] The last round is over, and { $who } fell { $points } points short.
            }
    }
result-brought-home =
    { PERSON($who) ->
        [you]
            { $count ->
                [one] <who>You</who> brought { $ship } home in round { $round }, with { $mission } the last of { $count } Mission.
               *[other] <who>You</who> brought { $ship } home in round { $round }, with { $mission } the last of { $count } Missions.
            }
       *[other]
            { $count ->
                [one] { $who } brought { $ship } home in round { $round }, with { $mission } the last of { $count } Mission.
               *[other] { $who } brought { $ship } home in round { $round }, with { $mission } the last of { $count } Missions.
            }
    }
result-won-in-round =
    { PERSON($who) ->
        [you] <who>You</who> won in round { $round }.
       *[other] { $who } won in round { $round }.
    }
result-practice = This was a practice game.
result-places = Final places
# These three stand beside a player's name.
result-gave-up = gave up
result-short = { $points } short
result-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
result-to-figures = The figures

## Where to go next

result-rematch = Rematch
result-join-rematch = Join the rematch
result-watch-rematch = Watch the rematch
result-onward-try_out = Back to the workshop
result-onward-voyage = To the map
result-onward-daily =
    { EDITION() ->
        [web] To today’s result
       *[server] To today’s board
    }
result-onward-puzzle = To the puzzles
result-onward-practice = Back to that game
result-onward-club = To the club

## The figures

result-title = The voyage is over
result-won-with =
    { PERSON($who) ->
        [you]
            { $points ->
                [one] <who>You</who> won with { $points } point, in round { $round }.
               *[other] <who>You</who> won with { $points } points, in round { $round }.
            }
       *[other]
            { $points ->
                [one] { $who } won with { $points } point, in round { $round }.
               *[other] { $who } won with { $points } points, in round { $round }.
            }
    }
result-chart = Points still needed, by round
    .spoken = A chart of each player's points, round by round. The table below has the final figures.
result-figures = Final figures
result-column-player = Player
result-column-points = Points
result-column-trades = Trades
result-column-aid = Aid given
result-column-promises = Promises kept, broken
result-column-dice = Mean die (rolls)
# In that last column, for a player who never rolled.
result-no-rolls = none
result-fair-dice = Fair dice average 3.5.
result-turning-points = Turning points
result-took-lead =
    { PERSON($who) ->
        [you] Round { $round }. <who>You</who> took the lead with { $mission }.
       *[other] Round { $round }. { $who } took the lead with { $mission }.
    }
result-led-but-failed =
    { PERSON($who) ->
        [you] Round { $round }. <who>You</who> led, but failed { $mission }.
       *[other] Round { $round }. { $who } led, but failed { $mission }.
    }
result-sealed = Others may still sail this deal. Its seed, replay and download open here on { $date }, when its date is over everywhere. The seed’s hash is <code>{ $hash }</code>.
result-check = Check the dice
result-seed =
    { EDITION() ->
        [web] The seed was <code>{ $seed }</code>, and its hash <code>{ $hash }</code>. The replay checks every roll and shuffle against it.
       *[server] The seed was <code>{ $seed }</code>, and its hash <code>{ $hash }</code>. Download the game, and run <code>twisted-skies verify</code> on the file.
    }
result-download = Download
result-replay = Replay

## The turns that decided the reader's game

result-moments = Where it turned
result-moments-waiting = The hard bot is going over the game…
result-moments-about = The hard bot’s view of your chance of winning, before and after each of these turns.
# A heading, which result-moment-chances follows.
result-moment =
    { PERSON($who) ->
        [you] Round { $round }, <who>your</who> turn:
       *[other] Round { $round }, <who>{ $who }’s</who> turn:
    }
result-moment-chances = { $before } to { $after }
result-moment-idle = You Dropped nothing, and made no attempt.
result-would-drop = In your place, the hard bot would have Dropped { $cards }.
result-would-attempt = In your place, the hard bot would have attempted { $missions }.
result-would-do-both = In your place, the hard bot would have Dropped { $cards } and attempted { $missions }.
result-play-on = Play on from round { $round }
result-too-short = The game was too short to say.

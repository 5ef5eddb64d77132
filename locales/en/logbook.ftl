### The captain's log: one player's record of their games.

logbook-title = Captain’s log
logbook-empty = Finish a game, and it will be written here.
logbook-totals =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } ({ $percent }).
logbook-promises =
    { $promises ->
        [one] You have kept your word { $percent } of the time: { $kept } of { $promises } promise.
       *[other] You have kept your word { $percent } of the time: { $kept } of { $promises } promises.
    }
logbook-no-promises = No promise of yours has fallen due yet.

## The list of games

logbook-games = Your games
logbook-finish-won = Won aboard { $ship }
# $place is like "2nd".
logbook-finish-placed = { $place } aboard { $ship }
logbook-finish-left = Gave up aboard { $ship }
logbook-finish-stood_in = A stand-in played aboard { $ship }
# Marks a game that did not count.
logbook-practice = Practice
logbook-against = Against { $rivals }
logbook-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
logbook-earlier = Earlier games

## Three tables of figures: a title, and the headings of its columns

logbook-ships = With each Ship
    .name = Ship
    .games = Games
    .wins = Won
    .losses = Lost
# "Ahead" counts the games in which the player finished ahead of them.
logbook-captains = Against each captain
    .name = Captain
    .games = Games
    .wins = Ahead
    .losses = Behind
logbook-friends = Against each friend
    .name = Friend
    .games = Games
    .wins = Ahead
    .losses = Behind

## Achievements, which are in achievement.ftl

logbook-achievements = Achievements
logbook-achievements-earned = Achievements: { $earned } of { $count }
# Before an achievement's name, for a screen reader.
logbook-earned = Earned:
logbook-progress = { $progress } of { $needed }.

## Downloading and deleting the log

logbook-download = Download
logbook-delete = Delete
    .title = Delete your log
    .warning =
        { EDITION() ->
            [web] Your record, achievements, stars, solved puzzles and results of today’s voyages go for good. Your games, sets and decks stay.
           *[server] Your record, achievements, stars, solved puzzles and places on the daily boards go for good, on all your devices. Your games, sets, decks and clubs stay.
        }
    .yes = Delete it
    .no = Keep it

### Today's voyage: one deal for everybody, and a board of their results.

today-about =
    { EDITION() ->
        [web] Everybody who plays today has the same Ship, rivals and deal, so you can compare results with friends. Your first try counts.
       *[server] Everybody here has the same Ship, rivals and deal, until your midnight. Your first try counts. A win beats a loss, and a quicker win a slower one.
    }
today-name = Your name on the board
today-start-none = Set sail
today-start-open = Go on with your first try
today-start-over = Sail it again, for practice

## A result
##
## The message is a cell of the board, and .own is a sentence above it.
## .share is pasted to friends: $day is like 2027-01-31, and $squares is a row of coloured squares.

# $gap is the winner's lead, in points.
today-won = Won in round { $round }, by { $gap }
    .own = Won in round { $round }, by { $gap }.
    .share = Twisted Skies { $day }: won in round { $round }, by { $gap }, aboard { $ship }. { $squares } { $link }
today-short =
    { $gap ->
        [one] { $gap } point short
       *[other] { $gap } points short
    }
    .own =
        { $gap ->
            [one] { $gap } point short.
           *[other] { $gap } points short.
        }
    .share =
        { $gap ->
            [one] Twisted Skies { $day }: { $gap } point short, aboard { $ship }. { $squares } { $link }
           *[other] Twisted Skies { $day }: { $gap } points short, aboard { $ship }. { $squares } { $link }
        }
# The player had enough points, but a rival won.
today-beaten = Beaten to it
    .own = Beaten to it.
    .share = Twisted Skies { $day }: beaten to it, aboard { $ship }. { $squares } { $link }

## Your own result

today-your-result = Your result
today-your-place = Place { $place } of { $players }.
# After the row of coloured squares.
today-squares = Your points, round by round.
today-share = A line to share
today-not-on-board =
    { EDITION() ->
        [web] Your first try has no result: it was left, taken back, finished too late or deleted.
       *[server] Your first try is not on the board: it was left, taken back, finished too late or deleted.
    }

## The board

today-board = The board for { $day }
today-column-place = Place
today-column-captain = Captain
today-column-result = Result
today-finishers =
    { $players ->
        [0] Nobody has finished it.
        [one] { $players } captain finished it.
       *[other] { $players } captains finished it.
    }
today-show-today = Today’s board
today-show-yesterday = Yesterday’s board

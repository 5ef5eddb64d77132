## The list of puzzles

puzzle-title = Puzzles
puzzle-about = Win this turn. Each has a way that needs no luck, and it is not the first that comes to mind.
puzzle-last-solved = Puzzle { $number } is solved.
puzzle-last-unsolved = Puzzle { $number } is not solved yet.
puzzle-again = Try it again
puzzle-next = Next: puzzle { $number }
puzzle-grade-easy = Easy: { $solved } of { $count }
puzzle-grade-medium = Medium: { $solved } of { $count }
puzzle-grade-hard = Hard: { $solved } of { $count }
# Its button, for a screen reader.
puzzle-button-solved = Puzzle { $number }, solved

## The steps of a solution. $name is a card's, unless a keyword is meant.

puzzle-show-step = Show me a step
puzzle-step-drop = Drop { $name }.
puzzle-step-move = Move { $name }.
puzzle-step-use = Use { $name }.
puzzle-step-play = Play { $name }.
puzzle-step-attempt = Attempt { $name }.
# To pay Coal, the player taps the card on the screen.
puzzle-step-pay = Pay by tapping { $name }.
puzzle-step-resurrect = Bring back { $name }.
puzzle-step-give = Give it to { $name }.
puzzle-step-make_room = Make room by discarding { $name }.
puzzle-step-discard = Discard { $name }.
puzzle-step-keyword = Name the keyword { $name }.
puzzle-step-find = Find { $name }.
puzzle-step-take = Take { $name }.
# A card or a keyword.
puzzle-step-choose = Choose { $name }.
puzzle-agree = Say yes.
puzzle-option = Take option { $number }.
puzzle-seat = Choose seat { $number }.
puzzle-choose = Choose.

## At its end

puzzle-solved = Solved!
puzzle-found = You found the win.
puzzle-failed = Not this time
puzzle-short =
    { $points ->
        [one] The turn ended with you { $points } point short.
       *[other] The turn ended with you { $points } points short.
    }
puzzle-back = To the puzzles

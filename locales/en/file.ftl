### Saving all that a player has to one file, and opening such a file. It is on the captain's log.

file-save = Save everything to a file
file-open = Open a saved file
file-saving = Making the file…
file-opening = Reading the file…

## After saving: a heading, then a line for each kind of thing that was left out

file-saved = Everything is in the file.
file-saved-but = The file is saved, with everything but this:
file-left-in_company =
    { $count ->
        [one] { $count } unfinished game with other people or at a club, since it would show hidden cards. Save again when it is over.
       *[other] { $count } unfinished games with other people or at a club, since they would show hidden cards. Save again when they are over.
    }
file-left-sealed =
    { $count ->
        [one] { $count } try at today’s voyage, whose deal is secret until the day is over everywhere.
       *[other] { $count } tries at today’s voyage, whose deal is secret until the day is over everywhere.
    }
file-left-undealt =
    { $count ->
        [one] { $count } table at which no cards have been dealt yet.
       *[other] { $count } tables at which no cards have been dealt yet.
    }
file-left-oldest =
    { $count ->
        [one] { $count } of your oldest games, for lack of room. Your log still counts it.
       *[other] { $count } of your oldest games, for lack of room. Your log still counts them.
    }
file-left-damaged =
    { $count ->
        [one] { $count } game, version or picture that is damaged.
       *[other] { $count } games, versions or pictures that are damaged.
    }

## After opening: a heading, then a line for each kind of thing that was added

file-nothing-new = You have everything in this file already.
file-added = Added from the file:
file-added-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
file-added-games_beside =
    { $count ->
        [one] { $count } game had gone differently here, so you now have both.
       *[other] { $count } games had gone differently here, so you now have both of each.
    }
file-added-sets =
    { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
file-added-decks =
    { $count ->
        [one] { $count } deck
       *[other] { $count } decks
    }
file-added-documents_beside =
    { $count ->
        [one] { $count } set or deck was different here, so you now have both.
       *[other] { $count } sets or decks were different here, so you now have both of each.
    }
file-added-versions =
    { $count ->
        [one] { $count } later version of a set or deck that you had
       *[other] { $count } later versions of sets or decks that you had
    }
file-added-log_games =
    { $count ->
        [one] { $count } entry in your log
       *[other] { $count } entries in your log
    }
file-added-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
file-added-puzzles =
    { $count ->
        [one] { $count } solved puzzle
       *[other] { $count } solved puzzles
    }
file-see-games = See your games

### The workshop, where players make sets of cards. A card's text, what the game says about that
### text, and the columns of a set's spreadsheet (such as Text and Plays as) are always in English.

workshop-title =
    { EDITION() ->
        [web] Your sets and decks
       *[server] Workshop
    }
workshop-all-sets = All your sets

## A player's sets and decks

workshop-introduction =
    { EDITION() ->
        [web] Write a set of cards in a spreadsheet, and upload it to play with it. It stays in this browser. <manual>How to write one</manual>
       *[server] Type in a box of cards, or design your own. Then try them, test them with bots, and print them. <manual>How it works</manual>
    }
workshop-new-set = New set
workshop-from-built-in = Start from a built-in set
workshop-from-built-in-prompt = Start from a built-in set…
workshop-busy = One moment…
workshop-elsewhere = Have you made sets in another browser, or at another address? On the computer that runs the game, open the link that it printed as it started. Anywhere else, <devices>sign in</devices>.
workshop-sets = Your sets
workshop-decks = Your decks
workshop-removed = Removed
workshop-removed-count = Removed: { $count }
workshop-space =
    { EDITION() ->
        [web] This browser keeps them for you, with all their versions: { $used } MB of { $most }.
       *[server] This server keeps them for you, with all their versions: { $used } MB of { $most }.
    }
workshop-deck = Deck
workshop-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
workshop-cards-and-unfinished =
    { $count ->
        [one] { $count } card, { $unfinished } unfinished
       *[other] { $count } cards, { $unfinished } unfinished
    }

## The buttons beside a set or a deck. Each .spoken is for a screen reader, and should contain the label.

workshop-remove = Remove
    .spoken = Remove { $name }
workshop-restore = Restore
    .spoken = Restore { $name }
workshop-delete = Delete
    .spoken = Delete { $name } for good

## Deleting a set or a deck

workshop-delete-title = Delete it for good
workshop-delete-warning = <b>{ $name }</b> goes, with all of its versions and pictures. That can’t be undone.
workshop-delete-decks = These decks will keep their lists, but lack its cards: { $decks }.
workshop-delete-confirm = Delete it
workshop-delete-cancel = Keep it

## An open set

workshop-tabs = This set
workshop-tab-cards = Cards
workshop-tab-grid = Grid
workshop-tab-test = Test
workshop-tab-print = Print
workshop-tab-versions = Versions
workshop-card-removed = { $name } is removed.
workshop-unnamed-card-removed = The card is removed.
workshop-undo = Undo
workshop-new-card = New card
workshop-search = Search this set
workshop-search-hint = Search
workshop-different =
    { $count ->
        [one] { $count } different card
       *[other] { $count } different cards
    }
workshop-different-and-unfinished =
    { $count ->
        [one] { $count } different card, and <bad>{ $unfinished } unfinished</bad>
       *[other] { $count } different cards, and <bad>{ $unfinished } unfinished</bad>
    }
workshop-notes =
    { $count ->
        [one] { $count } note on this set
       *[other] { $count } notes on this set
    }
workshop-not-printed =
    { $count ->
        [one] { $count } unfinished card will not be printed.
       *[other] { $count } unfinished cards will not be printed.
    }
workshop-upload-version = Upload a new version
workshop-deck-warning = Your deck <deck>{ $deck }</deck> holds cards that are now unfinished, removed, or named like another of its cards: { $cards }.
workshop-no-name = No name yet
workshop-search-for-more = Search to see beyond the first { $count }.

## The grid, which is like a spreadsheet

workshop-grid-help = Tab moves along, and Enter down. Paste cells from a spreadsheet into any cell; with their header row, they are added at the end, whatever the order of their columns.
workshop-grid-row = Row
workshop-grid-open = Open row { $row }
workshop-grid-cell = { $column }, row { $row }
workshop-grid-pasted =
    { $count ->
        [one] { $count } row pasted.
       *[other] { $count } rows pasted.
    }
workshop-grid-too-wide = That has more columns than there is room for. Copy its header row too.
workshop-grid-too-long = A cell holds at most { $count } characters.
workshop-grid-earlier = Earlier rows
workshop-grid-later = Later rows
workshop-grid-end = To the end
workshop-grid-shown = { $first } to { $last } of { $count }

## One card's form. "It" is the card.

workshop-form-edit = Edit a card
workshop-form-view = A card
workshop-form-preview = The card
workshop-form-choose-type = Choose…
# The two answers to whether an Interrupt may be kept in the hand.
workshop-form-keepable = Yes
workshop-form-not-keepable = No: played when drawn
workshop-form-emblem = Emblem
workshop-form-emblem-chosen = Emblem: { $emblem }
workshop-form-picture = Picture
workshop-form-no-picture = No picture
workshop-form-remove = Remove this card
workshop-form-removed-elsewhere = It has been removed elsewhere. Any change brings it back.
workshop-form-try = Try this card
workshop-form-unfinished = Finish it first.
workshop-form-next = Next card

## What a card does

workshop-meaning-completions = Ways to go on
# "Plays as" and "Text" are columns, so they stay in English.
workshop-meaning-overridden = The game goes by Plays as, whatever the Text says.
workshop-meaning-use-text = Go by the Text
# A heading before the card's meaning.
workshop-meaning-verdict = The game will do this:
workshop-meaning-nothing = Nothing special.
workshop-meaning-pick = Pick from parts
workshop-meaning-pick-instead = Pick its meaning from parts
workshop-meaning-type = Type what it plays as
workshop-meaning-manual = Manual: players carry it out

## Putting a card's text together from parts. Most of the choices are in English.

workshop-parts-title = Say what it does
workshop-parts-when = When
workshop-parts-what = What
workshop-parts-number = Number
workshop-parts-keyword = Keyword
workshop-parts-who = Who
    .none = As usual
workshop-parts-condition = Only if
    .none = No condition
workshop-parts-cost = Cost
    .none = None
workshop-parts-once = Limit
    .none = None
workshop-parts-once-turn = Once a turn
workshop-parts-once-game = Once a game
workshop-parts-add = Add this

## A card's emblem or picture

workshop-emblem-title = Choose an emblem
workshop-emblem-search = Search the emblems
# The emblems' names are in English, so these examples must be too.
workshop-emblem-hint = kraken, top hat, gear…
workshop-emblem-none = No emblem has that in its name.
workshop-crop-title = Crop the picture
workshop-crop-preview = The part that the card will show
workshop-crop-unreadable = This browser can’t show that file. Choose a JPEG or a PNG.
workshop-crop-zoom = Zoom
# Two sliders that move the picture.
workshop-crop-across = Across
workshop-crop-down = Down
workshop-crop-use = Use this picture

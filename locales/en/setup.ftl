### Setting up a table, on the first page and in the lobby.

setup-options = Options
setup-variant = Game
setup-variant-standard = Standard
setup-variant-retribution = Retribution
setup-seats = Seats
# How players come by their Ships.
setup-ships = Ships
setup-ships-two = A choice of two
setup-ships-blind = Drawn blind
setup-ships-any = Chosen
setup-pace = Pace
# How well the bots play.
setup-bots = Bots
setup-bots-easy = Easy
setup-bots-standard = Standard
setup-bots-hard = Hard
setup-clock = Clock
setup-fast-start = Fast start: two Catalyst cards each
setup-house-rules = House rules

## Sets of cards

setup-sets = Card sets
setup-set-imperial-2 = Imperial, second edition
setup-set-overgrowth-2 = The Overgrowth, second edition
setup-set-imperial = Imperial, first edition
setup-set-overgrowth = The Overgrowth, first edition
setup-others-set = Another player’s set
# After a set's name.
setup-without-unfinished =
    { $count ->
        [one] (without { $count } unfinished card)
       *[other] (without { $count } unfinished cards)
    }
setup-to-workshop =
    { EDITION() ->
        [web] Remove or restore your sets
       *[server] Make, change or remove your sets
    }

## A Ship

setup-ship-blind = Draw one blind
setup-ship-figures = { $crew } Crew, { $tech } Tech, { $points } points to win.

## A deck, for Retribution

setup-deck-any = Any starter deck
setup-decks-own = Your decks
setup-decks-starter = Starter decks
setup-starter-imperial = Red Fork starter
setup-starter-imperial-2 = Red Fork starter II
setup-starter-overgrowth = Overgrowth starter
setup-starter-overgrowth-2 = Overgrowth starter II
setup-deck-build = Build a deck
setup-deck-unnamed = Unnamed deck

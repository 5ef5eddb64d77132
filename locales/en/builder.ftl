### Building a deck for Retribution. "It" is the deck.

builder-title = Retribution decks
builder-back = Back to the table
builder-yours = Your deck
builder-open = Open a deck
builder-open-prompt = Open a deck…
builder-empty = An empty deck
# The name that a deck begins with.
builder-new-name = New deck
builder-not-kept = <b>{ $name }</b>. Change it, and it is kept as a deck of your own.
builder-not-own = Make a copy of your own to change it.
builder-lost-set = One of this deck’s sets has been deleted, or is no longer shared. Its cards stay in the list.
builder-lacked-sets = To have all of this deck’s cards, upload or copy these sets, and tick them: { $sets }.
builder-choose-ship = Choose…
builder-export = Export
builder-import = Import
builder-as-text = As text
builder-list = Deck list
builder-how-to-play = To play it, choose Retribution in the options on the <home>first page</home>.

## Whether it is legal

builder-size =
    { $count ->
        [one] { $count } card.
       *[other] { $count } cards.
    }
# $power is the side that the deck serves, such as the Red Fork Empire.
builder-size-and-power =
    { $count ->
        [one] { $count } card, { $power }.
       *[other] { $count } cards, { $power }.
    }
builder-checking = Checking…
builder-legal = This deck is legal.

## The cards to choose from

builder-search = Search
builder-type = Type
builder-all-types = All
# The side that a card serves.
builder-power = Power
builder-all-powers = All
builder-power-and-neutral = { $power } and Neutral
builder-only-chosen = In the deck
builder-add = Add { $card }
builder-remove = Remove { $card }

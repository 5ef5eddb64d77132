### Words that many screens share.

common-ordinal =
    { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
common-title = Twisted Skies
common-back = Back
common-cancel = Cancel
common-close = Close
# In the browser's tab.
common-page-title = { $page } · { common-title }
# The ship in the corner of a page, as it is spoken.
common-home = { common-title }: first page
common-to-first-page = To the first page
common-page-missing = This page did not arrive. Check your connection, then reload.
# Beside a link or a key, to put it on the clipboard.
common-copy = Copy
common-copied = Copied
# The − and + beside a number, as they are spoken.
common-less = Less
common-more = More
# The names of people who have not given one. At most 24 characters.
common-name-player = Player
common-name-host = Host

## Types of card, decks and phases

common-type-ship = Ship
common-type-crew = Crew
common-type-personal_tech = Personal Tech
common-type-ship_tech = Ship Tech
common-type-mission = Mission
common-type-interrupt = Interrupt

common-deck-manifest = Manifest
common-deck-catalyst = Catalyst

common-phase-ready = Ready
    .meaning = Your Exhausted Crew turn upright again.
common-phase-draw_manifest = Draw Manifest
    .meaning = You draw a Crew or a Tech.
common-phase-first_drop = First Drop
    .meaning = You play one Crew or Tech, or move one Tech.
common-phase-open_trading = Open Trading
    .meaning = Anyone may trade Crew and Tech with you, promises included.
common-phase-draw_catalyst = Draw Catalyst
    .meaning = You draw a Mission for the table, or an Interrupt.
common-phase-mission_attempt = Mission Attempt
    .meaning = You may send a party on one Mission.
common-phase-pirate_trading = Pirate Trading
    .meaning = You may trade blind, naming only types of card.
common-phase-second_drop = Second Drop
    .meaning = You play one more Crew or Tech.

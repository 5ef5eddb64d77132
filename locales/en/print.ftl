### What is printed on cards and sheets, beside their names and rules text.

# On a Tech that has neither offence nor defence. It stands for Utility.
print-utility = U
print-credit = Icons: game-icons.net, CC BY 3.0.
print-sheet-footer = Print at 100%. { print-credit }

## Cards that help the players

print-turn-order = Turn Order
    .text =
        1. Ready your Crew
        2. Draw a Manifest card
        3. First Drop
        4. Open Trading
        5. Draw a Catalyst card
        6. Mission Attempt
        7. Pirate Trading
        8. Second Drop
print-emperor-marker = Emperor Marker
    .text = Mark up to three more keywords.

## The piles in Tabletop Simulator

print-pile-manifest = Manifest deck
print-pile-catalyst = Catalyst deck
print-pile-ship = Ships

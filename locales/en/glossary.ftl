### Shown beside a card that is enlarged.

## What each type of card is for. Each follows the type's name.

glossary-type-ship = Its figures are how many Crew it carries, how many Ship Tech it bears, and the points it needs to win.
glossary-type-crew = Drop it onto your Ship. The cogs show how many Personal Tech it can bear.
glossary-type-personal_tech = Equip it to a Crew with a free slot, or discard it for its Coal.
glossary-type-ship_tech = Equip it to your Ship, or discard it for its Coal.
glossary-type-mission = Send Crew who have all these keywords between them, and its points are yours.
glossary-type-interrupt = Unless it says otherwise, it strikes the player whose turn it is.

glossary-keywords = Keywords
    .meaning = It brings { $keywords } to any Mission that asks.

## The terms that a card's text uses

glossary-term-attempter = Attempter
    .meaning = The player whose turn it is.
glossary-term-at_drop = At Drop
    .meaning = Happens once, as the card is played.
glossary-term-exhaust = Exhaust
    .meaning = Turn sideways. It can't go on a Mission until its owner's next turn.
glossary-term-ready = Ready
    .meaning = Turn upright, fit for a Mission.
glossary-term-combat_roll = Combat Roll
    .meaning = A die plus your + Tech must reach the number less your − Tech. A 1 always fails; a 6 burns out one Tech.
glossary-term-opposed = Opposed
    .meaning = Both sides roll, and the higher total wins.
glossary-term-coal = Coal
    .meaning = Paid by discarding Tech, from hand or table. No change is given.
glossary-term-bounty = Bounty
    .meaning = Cards drawn for completing the Mission. A helper may ask for a share.
glossary-term-party = Party
    .meaning = The Crew sent on a Mission, a helper's included.
glossary-term-manifest = Manifest
    .meaning = The deck of Crew and Tech.
glossary-term-catalyst = Catalyst
    .meaning = The deck of Missions and Interrupts.
glossary-term-captain = Captain
    .meaning = One to a Ship: a new Captain discards the old.
glossary-term-emperor = The Emperor
    .meaning = One on the table at a time, except in Retribution. He never goes Over the Side, and when he falls everyone rolls for the next.

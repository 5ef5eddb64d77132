### The buttons that say what can be done with one card.

move-drop = Drop
move-drop-overboard = Drop, sending { $crew } Over the Side
move-equip = Equip
    .to = Equip to { $bearer }
    .discarding = Equip, discarding { $tech }
    .to-discarding = Equip to { $bearer }, discarding { $tech }
move-transfer = Move to your other Crew
    .to = Move to { $bearer }
    .discarding = Move, discarding { $tech }
    .to-discarding = Move to { $bearer }, discarding { $tech }
move-use = Exhaust to use the ability
move-resurrect = Exhaust to raise a Crew
move-interrupt = Play this Interrupt
move-interrupt-odds = Play this Interrupt (the Attempter wins its roll { $odds } of the time)
move-swap = Swap with the deck
move-pay = Burn for { $coal } Coal

## Picking the card, for each kind of question

move-choose = Choose this
move-discard = Discard this card
move-take = Take this card
move-pick-bearer = Equip to this Crew
move-pick-make_room = { move-discard }
move-pick-overboard = Send Over the Side
move-pick-restore = { move-discard }
move-pick-resurrect = Raise this Crew
move-pick-roller = Roll with this Crew
move-pick-overheat = { move-discard }
move-pick-loss = { move-discard }
move-pick-ready = Ready this Crew
move-pick-exhaust = Exhaust this Crew
move-pick-recall = Return to hand
move-pick-steal = { move-take }
move-pick-search = { move-take }
move-pick-salvage = { move-take }
move-pick-emperor = Take this Emperor
move-pick-will = Give this Crew the Will
move-pick-pick_card = Choose this card
move-bear-discarding = Equip to this Crew, discarding { $tech }
move-roll-odds = Roll with this Crew ({ $odds })

## Which of several copies of a Crew on one Ship is meant

move-copy = { $name } ({ move-copy-place })
move-copy-with = { $name } ({ move-copy-place }, with { $tech })
move-copy-place =
    { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
       *[other] number { $place }
    }

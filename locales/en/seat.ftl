### The seats round a table, and the decks beside them.

seat-own = Your Ship
seat-rivals = Rivals
# In place of "Rivals", for someone who is only watching.
seat-players = Players
# Names a countdown.
seat-time = { $name }’s time
# In a bubble beside the seat that has just scored.
seat-points-gained =
    { $points ->
        [one] + { $points } point
       *[other] + { $points } points
    }
# A tag on a Crew that is going on a Mission.
seat-in-party = In the party
# On an empty berth, while a Crew is held. $move is the label of the button that does the same.
seat-berth = Drop here
    .spoken = { $move }, in this berth

## A nameplate. On a phone it is very narrow, so keep these short.

# How many more points the seat needs to win.
seat-to-go = <b>{ $points }</b> <small>to go</small>
# Each comes before a bonus, such as +2. The brief form is for a narrower plate.
seat-ship-rolls = Ship rolls
    .brief = Ship
seat-crew-rolls = Crew rolls
    .brief = Crew
seat-note-away = bot stands in
seat-note-skips = loses a turn
seat-note-offline = offline
seat-note-winning = can win
# Read out by screen readers. $ship and $crew are bonuses, such as +2.
seat-summary =
    { $player ->
        [bot] { $name }, a bot
       *[person] { $name }
    }: { $points } of { $total } points, { $manifest ->
        [one] { $manifest } Manifest card
       *[other] { $manifest } Manifest cards
    }, { $interrupts ->
        [one] { $interrupts } Interrupt
       *[other] { $interrupts } Interrupts
    }. Ship rolls { $ship }, best Crew { $crew }.

## The sheet that a nameplate opens

# $who is the captain, for agreement. $seats is a list, each of which is a seat-listed.
seat-owes = Owes a favour to { $seats }.
seat-resents = Has a grudge against { $seats }.
seat-listed =
    { PERSON($who) ->
        [you] you
       *[other] { $who }
    }
seat-points = { $points } of { $total } points.
seat-holds =
    { $manifest ->
        [one] { $manifest } Manifest card
       *[other] { $manifest } Manifest cards
    } and { $interrupts ->
        [one] { $interrupts } Interrupt
       *[other] { $interrupts } Interrupts
    } in hand.
seat-host = The host.
seat-hand = In hand
# Above the Missions that the seat has completed.
seat-completed = Completed
seat-make-host = Make them the host
seat-remove = Remove them from the table
seat-shun = Refuse all their offers
seat-mute = Mute their chat
# Above the five buttons that follow. Each is put to a vote.
seat-ask = Ask the table to…
seat-ask-stand-in = Let a bot stand in
seat-ask-deal-manifest = Deal this seat a Manifest card
seat-ask-deal-catalyst = Deal this seat a Catalyst card
seat-ask-discard = Discard one of its cards at random
seat-ask-give = Give one at random to { $name }

## The decks

seat-pile =
    { $deck ->
        [manifest] The Manifest deck
       *[catalyst] The Catalyst deck
    }
seat-pile-owned =
    { $deck ->
        [manifest] { $name }’s Manifest deck
       *[catalyst] { $name }’s Catalyst deck
    }
seat-pile-summary =
    { $deck ->
        [manifest] Manifest deck
       *[catalyst] Catalyst deck
    }: { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, { $discards } discarded
seat-pile-size =
    { $cards ->
        [one] { $cards } card to draw, and { $discards } discarded.
       *[other] { $cards } cards to draw, and { $discards } discarded.
    }
seat-pile-discards = Discards, latest first

## What sets a Ship apart, shown while one is chosen. Up to three stand side by side.

seat-ship-short = A short voyage: it needs only { $points } points.
seat-ship-long = A long voyage: it needs { $points } points.
seat-ship-usual = It needs { $points } points.
seat-ship-many-berths = With { $berths } berths, it can meet large Missions without aid.
seat-ship-many-slots = With { $slots } Tech slots, it can be armed against any Ship roll.
seat-ship-few-slots = It has little room for Ship Tech.

### The log of a game. Some of its sentences are also captions in the middle of the table.
### $who did the thing, and $other is a second player. $card and $mission are cards' names.

## Turns

log-turn-began =
    { PERSON($who) ->
        [you] <who>Your</who> turn, round { $round }
       *[other] <who>{ $who }’s</who> turn, round { $round }
    }
# Heads a turn in the short form of the log.
log-turn =
    { PERSON($who) ->
        [you] <who>Your</who> turn.
       *[other] <who>{ $who }’s</who> turn.
    }
log-turn-skipped =
    { PERSON($who) ->
        [you] <who>You</who> lost a turn.
       *[other] { $who } lost a turn.
    }
log-skip-owed =
    { PERSON($who) ->
        [you] <who>You</who> will lose a turn.
       *[other] { $who } will lose a turn.
    }
log-order-reversed = The order of play reversed.

## Cards that move. Where the reader did not see the card, $card is log-unseen.

# Nearly always the object of a verb.
log-unseen =
    { $deck ->
        [manifest] a Manifest card
       *[catalyst] a Catalyst card
    }
log-new-mission = A new Mission: { $card }.
log-drew =
    { PERSON($who) ->
        [you] <who>You</who> drew { $card }.
       *[other] { $who } drew { $card }.
    }
log-took-bounty =
    { PERSON($who) ->
        [you] <who>You</who> took { $card } as Bounty.
       *[other] { $who } took { $card } as Bounty.
    }
log-brought-aboard =
    { PERSON($who) ->
        [you] <who>You</who> brought aboard { $card }.
       *[other] { $who } brought aboard { $card }.
    }
log-equipped =
    { PERSON($who) ->
        [you] <who>You</who> Equipped { $card }.
       *[other] { $who } Equipped { $card }.
    }
log-moved-tech =
    { PERSON($who) ->
        [you] <who>You</who> moved { $card } to another Crew.
       *[other] { $who } moved { $card } to another Crew.
    }
log-interrupted =
    { PERSON($who) ->
        [you] <who>You</who> interrupted with { $card }!
       *[other] { $who } interrupted with { $card }!
    }
log-drew-striking =
    { PERSON($who) ->
        [you] <who>You</who> drew { $card }, which strikes at once!
       *[other] { $who } drew { $card }, which strikes at once!
    }
log-took-striking =
    { PERSON($who) ->
        [you] <who>You</who> took { $card }, which strikes at once!
       *[other] { $who } took { $card }, which strikes at once!
    }
log-was-discarded = { $card } was discarded.
log-discarded =
    { PERSON($who) ->
        [you] <who>You</who> discarded { $card }.
       *[other] { $who } discarded { $card }.
    }
log-no-room =
    { PERSON($who) ->
        [you] <who>You</who> discarded { $card } for want of room.
       *[other] { $who } discarded { $card } for want of room.
    }
log-burned =
    { PERSON($who) ->
        [you] <who>You</who> burned { $card } for Coal.
       *[other] { $who } burned { $card } for Coal.
    }
log-overheated = { $card } overheated on the 6, and was discarded.
log-overboard =
    { PERSON($who) ->
        [you] <who>You</who> sent { $card } Over the Side.
       *[other] { $who } sent { $card } Over the Side.
    }
log-relieved = { $card } was relieved of command.
log-with-bearer = { $card } went with its bearer.
log-drew-in-exchange =
    { PERSON($who) ->
        [you] <who>You</who> drew { $card } in exchange.
       *[other] { $who } drew { $card } in exchange.
    }
log-threw-away =
    { PERSON($who) ->
        [you] <who>You</who> threw away { $card }.
       *[other] { $who } threw away { $card }.
    }
log-stole =
    { PERSON($who) ->
        [you] <who>You</who> took { $card } from { $other }.
       *[other]
            { PERSON($other) ->
                [you] { $who } took { $card } from <other>you</other>.
               *[other] { $who } took { $card } from { $other }.
            }
    }
log-gave =
    { PERSON($who) ->
        [you] <who>You</who> gave { $card } to { $other }.
       *[other]
            { PERSON($other) ->
                [you] { $who } gave { $card } to <other>you</other>.
               *[other] { $who } gave { $card } to { $other }.
            }
    }
log-shuffled =
    { $deck ->
        [manifest] The Manifest discards were shuffled into their deck.
       *[catalyst] The Catalyst discards were shuffled into their deck.
    }

## Cards and places. $place is one of deal-place-*.

log-went-back = { $card } went back to { $place }.
log-took-from =
    { PERSON($who) ->
        [you] <who>You</who> took { $card } from { $place }.
       *[other] { $who } took { $card } from { $place }.
    }
log-raised =
    { PERSON($who) ->
        [you] <who>You</who> raised { $card } from { $place }.
       *[other] { $who } raised { $card } from { $place }.
    }
log-went = { $card } went to { $place }.
log-unseen-went = A card went to { $place }.
log-looked =
    { PERSON($who) ->
        [you] <who>You</who> looked at { $place }.
       *[other] { $who } looked at { $place }.
    }
log-looked-at-deck =
    { PERSON($who) ->
        [you]
            { $deck ->
                [manifest] <who>You</who> looked at the top of the Manifest deck.
               *[catalyst] <who>You</who> looked at the top of the Catalyst deck.
            }
       *[other]
            { $deck ->
                [manifest] { $who } looked at the top of the Manifest deck.
               *[catalyst] { $who } looked at the top of the Catalyst deck.
            }
    }
log-shown = Shown from { $place }: { $cards }.
log-shown-from-deck =
    { $deck ->
        [manifest] Shown from the top of the Manifest deck: { $cards }.
       *[catalyst] Shown from the top of the Catalyst deck: { $cards }.
    }

## Effects

log-exhausted = Exhausted: { $cards }.
log-readied = Readied: { $cards }.
log-triggered = { $card } took effect.
log-keywords = { $card } is also { $keywords }.
log-cancelled = { $card } was cancelled.
# $by is a card.
log-saved = { $by } saved { $card }.
log-saved-itself = { $card } saved itself.
log-toll-refused =
    { PERSON($who) ->
        [you] <who>You</who> did not pay { $coal } Coal.
       *[other] { $who } did not pay { $coal } Coal.
    }
log-chain-stopped = { $card } set off an endless chain of effects, which was stopped.
log-not-played = { $card } had nothing left to answer, so it stays in your hand.
log-by-hand = The players carry out these cards by vote, and bots ignore their text: { $cards }.

## Rolls

log-rolled =
    { PERSON($who) ->
        [you] <who>You</who> rolled a { $die }.
       *[other] { $who } rolled a { $die }.
    }
log-roll-raised = The roll was raised by { $amount }.
log-roll-lowered = The roll was lowered by { $amount }.
# $rolls is a list of log-roll-off-die, one for each player who rolled.
log-roll-off =
    { $purpose ->
        [first_turn] For the first turn, { $rolls }.
        [emperor] For the next Emperor, { $rolls }.
        [will] For the Will of the People, { $rolls }.
        [tie_break] To break the tie, { $rolls }.
       *[effect] For a card’s effect, { $rolls }.
    }
log-roll-off-die =
    { PERSON($who) ->
        [you] <who>you</who> rolled { $die }
       *[other] { $who } rolled { $die }
    }
# $sum is a roll's arithmetic, such as "2 + 3 offence = 5, needing 4".
log-combat =
    { PERSON($who) ->
        [you] <who>Your</who> roll was { $sum }.
       *[other] <who>{ $who }’s</who> roll was { $sum }.
    }
log-combat-opposed =
    { PERSON($who) ->
        [you] <who>Your</who> roll was { $sum } and <other>{ $other }’s</other> roll was { $other_sum }.
       *[other]
            { PERSON($other) ->
                [you] <who>{ $who }’s</who> roll was { $sum } and <other>your</other> roll was { $other_sum }.
               *[other] <who>{ $who }’s</who> roll was { $sum } and <other>{ $other }’s</other> roll was { $other_sum }.
            }
    }
log-combat-no-crew =
    { PERSON($who) ->
        [you] <who>You</who> had no Crew to roll.
       *[other] { $who } had no Crew to roll.
    }

## Trades and promises. $deal is deal-bargain: "an Engineer for a Ship Tech".

log-pirate-offer =
    { PERSON($who) ->
        [you] <who>You</who> offered a Pirate trade: { $deal }.
       *[other] { $who } offered a Pirate trade: { $deal }.
    }
log-no-pirate-trade = No Pirate trade was made.
log-declined =
    { PERSON($who) ->
        [you] <who>You</who> declined <other>{ $other }’s</other> offer of { $deal }.
       *[other]
            { PERSON($other) ->
                [you] { $who } declined <other>your</other> offer of { $deal }.
               *[other] { $who } declined <other>{ $other }’s</other> offer of { $deal }.
            }
    }
# $who gave the first half of $deal to $other.
log-traded =
    { PERSON($who) ->
        [you] <who>You</who> traded { $other } { $deal }.
       *[other]
            { PERSON($other) ->
                [you] { $who } traded <other>you</other> { $deal }.
               *[other] { $who } traded { $other } { $deal }.
            }
    }
log-traded-blind =
    { PERSON($who) ->
        [you] <who>You</who> traded { $other } { $deal }, blind.
       *[other]
            { PERSON($other) ->
                [you] { $who } traded <other>you</other> { $deal }, blind.
               *[other] { $who } traded { $other } { $deal }, blind.
            }
    }
log-offer-timed_out =
    { PERSON($who) ->
        [you] <who>Your</who> offer to { $other } timed out.
       *[other]
            { PERSON($other) ->
                [you] <who>{ $who }’s</who> offer to <other>you</other> timed out.
               *[other] <who>{ $who }’s</who> offer to { $other } timed out.
            }
    }
log-offer-standing_order =
    { PERSON($other) ->
        [you] <other>Your</other> standing order declined <who>{ $who }’s</who> offer.
       *[other]
            { PERSON($who) ->
                [you] <other>{ $other }’s</other> standing order declined <who>your</who> offer.
               *[other] <other>{ $other }’s</other> standing order declined <who>{ $who }’s</who> offer.
            }
    }
log-promise-open =
    { PERSON($who) ->
        [you]
            { $kind ->
                [aid] <who>You</who> promised { $other } future aid.
               *[bounty] <who>You</who> promised { $other } a card of a future Bounty.
            }
       *[other]
            { PERSON($other) ->
                [you]
                    { $kind ->
                        [aid] { $who } promised <other>you</other> future aid.
                       *[bounty] { $who } promised <other>you</other> a card of a future Bounty.
                    }
               *[other]
                    { $kind ->
                        [aid] { $who } promised { $other } future aid.
                       *[bounty] { $who } promised { $other } a card of a future Bounty.
                    }
            }
    }
log-promise-kept =
    { PERSON($who) ->
        [you]
            { $kind ->
                [aid] <who>You</who> kept a promise to { $other }: future aid.
               *[bounty] <who>You</who> kept a promise to { $other }: a card of a future Bounty.
            }
       *[other]
            { PERSON($other) ->
                [you]
                    { $kind ->
                        [aid] { $who } kept a promise to <other>you</other>: future aid.
                       *[bounty] { $who } kept a promise to <other>you</other>: a card of a future Bounty.
                    }
               *[other]
                    { $kind ->
                        [aid] { $who } kept a promise to { $other }: future aid.
                       *[bounty] { $who } kept a promise to { $other }: a card of a future Bounty.
                    }
            }
    }
log-promise-broken =
    { PERSON($who) ->
        [you]
            { $kind ->
                [aid] <who>You</who> broke a promise to { $other }: future aid.
               *[bounty] <who>You</who> broke a promise to { $other }: a card of a future Bounty.
            }
       *[other]
            { PERSON($other) ->
                [you]
                    { $kind ->
                        [aid] { $who } broke a promise to <other>you</other>: future aid.
                       *[bounty] { $who } broke a promise to <other>you</other>: a card of a future Bounty.
                    }
               *[other]
                    { $kind ->
                        [aid] { $who } broke a promise to { $other }: future aid.
                       *[bounty] { $who } broke a promise to { $other }: a card of a future Bounty.
                    }
            }
    }

## Aid

log-called =
    { PERSON($who) ->
        [you] <who>You</who> called for aid on { $mission }.
       *[other] { $who } called for aid on { $mission }.
    }
# $needs is a list of keywords, which may end with log-coal.
log-called-lacking =
    { PERSON($who) ->
        [you] <who>You</who> called for aid on { $mission }, lacking { $needs }.
       *[other] { $who } called for aid on { $mission }, lacking { $needs }.
    }
log-coal = { $coal } Coal
# $price is what the helper asks, such as "1 card of the Bounty" or "nothing".
log-aid-offered =
    { PERSON($who) ->
        [you]
            { $coal ->
                [0] <who>You</who> offered aid for { $price }.
               *[other] <who>You</who> offered aid for { $price }, paying { $coal } Coal.
            }
       *[other]
            { $coal ->
                [0] { $who } offered aid for { $price }.
               *[other] { $who } offered aid for { $price }, paying { $coal } Coal.
            }
    }
log-aid-offered-rolling =
    { PERSON($who) ->
        [you]
            { $coal ->
                [0] <who>You</who> offered aid for { $price }, making the roll.
               *[other] <who>You</who> offered aid for { $price }, paying { $coal } Coal, making the roll.
            }
       *[other]
            { $coal ->
                [0] { $who } offered aid for { $price }, making the roll.
               *[other] { $who } offered aid for { $price }, paying { $coal } Coal, making the roll.
            }
    }
log-call-ended = The Call for Aid came to nothing.

## Missions and points. $total is the player's points afterwards.

log-attempted =
    { PERSON($who) ->
        [you] <who>You</who> attempted { $mission } with { $party }.
       *[other] { $who } attempted { $mission } with { $party }.
    }
log-attempted-aided =
    { PERSON($who) ->
        [you] <who>You</who> attempted { $mission } with { $party }, aided by { $other }.
       *[other]
            { PERSON($other) ->
                [you] { $who } attempted { $mission } with { $party }, aided by <other>you</other>.
               *[other] { $who } attempted { $mission } with { $party }, aided by { $other }.
            }
    }
log-set-out =
    { PERSON($who) ->
        [you] <who>You</who> set out on { $mission }.
       *[other] { $who } set out on { $mission }.
    }
log-set-out-aided =
    { PERSON($who) ->
        [you] <who>You</who> set out on { $mission } with <other>{ $other }’s</other> aid.
       *[other]
            { PERSON($other) ->
                [you] { $who } set out on { $mission } with <other>your</other> aid.
               *[other] { $who } set out on { $mission } with <other>{ $other }’s</other> aid.
            }
    }
# $by is the card that caused the failure. "It" is the Mission.
log-failed =
    { PERSON($who) ->
        [you]
            { $cause ->
                [coal] <who>You</who> failed { $mission }: its Coal went unpaid.
                [left_short] <who>You</who> failed { $mission }: { $by } left the party short.
                [short] <who>You</who> failed { $mission }: the party no longer meets it.
                [price] <who>You</who> failed { $mission }: its price went unpaid.
                [card] <who>You</who> failed { $mission }: { $by } stopped it.
                [no_crew] <who>You</who> failed { $mission }: no Crew was left to roll for { $by }.
                [own_roll] <who>You</who> failed { $mission }: its own roll was lost with a { $die }.
                [roll] <who>You</who> failed { $mission }: the roll for { $by } was lost with a { $die }.
               *[other] <who>You</who> failed { $mission }: a roll or an Interrupt stopped it.
            }
       *[other]
            { $cause ->
                [coal] { $who } failed { $mission }: its Coal went unpaid.
                [left_short] { $who } failed { $mission }: { $by } left the party short.
                [short] { $who } failed { $mission }: the party no longer meets it.
                [price] { $who } failed { $mission }: its price went unpaid.
                [card] { $who } failed { $mission }: { $by } stopped it.
                [no_crew] { $who } failed { $mission }: no Crew was left to roll for { $by }.
                [own_roll] { $who } failed { $mission }: its own roll was lost with a { $die }.
                [roll] { $who } failed { $mission }: the roll for { $by } was lost with a { $die }.
               *[other] { $who } failed { $mission }: a roll or an Interrupt stopped it.
            }
    }
log-completed =
    { PERSON($who) ->
        [you]
            { $total ->
                [one] <who>You</who> completed { $mission }, reaching { $total } point.
               *[other] <who>You</who> completed { $mission }, reaching { $total } points.
            }
       *[other]
            { $total ->
                [one] { $who } completed { $mission }, reaching { $total } point.
               *[other] { $who } completed { $mission }, reaching { $total } points.
            }
    }
log-completed-aided =
    { PERSON($who) ->
        [you]
            { $total ->
                [one] <who>You</who> completed { $mission } with <other>{ $other }’s</other> aid, reaching { $total } point.
               *[other] <who>You</who> completed { $mission } with <other>{ $other }’s</other> aid, reaching { $total } points.
            }
       *[other]
            { PERSON($other) ->
                [you]
                    { $total ->
                        [one] { $who } completed { $mission } with <other>your</other> aid, reaching { $total } point.
                       *[other] { $who } completed { $mission } with <other>your</other> aid, reaching { $total } points.
                    }
               *[other]
                    { $total ->
                        [one] { $who } completed { $mission } with <other>{ $other }’s</other> aid, reaching { $total } point.
                       *[other] { $who } completed { $mission } with <other>{ $other }’s</other> aid, reaching { $total } points.
                    }
            }
    }
log-gained =
    { PERSON($who) ->
        [you]
            { $points ->
                [one] <who>You</who> gained { $points } point, reaching { $total }.
               *[other] <who>You</who> gained { $points } points, reaching { $total }.
            }
       *[other]
            { $points ->
                [one] { $who } gained { $points } point, reaching { $total }.
               *[other] { $who } gained { $points } points, reaching { $total }.
            }
    }
log-gained-from =
    { PERSON($who) ->
        [you]
            { $points ->
                [one] <who>You</who> gained { $points } point from { $card }, reaching { $total }.
               *[other] <who>You</who> gained { $points } points from { $card }, reaching { $total }.
            }
       *[other]
            { $points ->
                [one] { $who } gained { $points } point from { $card }, reaching { $total }.
               *[other] { $who } gained { $points } points from { $card }, reaching { $total }.
            }
    }
log-gained-from-no-total =
    { PERSON($who) ->
        [you]
            { $points ->
                [one] <who>You</who> gained { $points } point from { $card }.
               *[other] <who>You</who> gained { $points } points from { $card }.
            }
       *[other]
            { $points ->
                [one] { $who } gained { $points } point from { $card }.
               *[other] { $who } gained { $points } points from { $card }.
            }
    }
log-lost =
    { PERSON($who) ->
        [you]
            { $points ->
                [one] <who>You</who> lost { $points } point, falling to { $total }.
               *[other] <who>You</who> lost { $points } points, falling to { $total }.
            }
       *[other]
            { $points ->
                [one] { $who } lost { $points } point, falling to { $total }.
               *[other] { $who } lost { $points } points, falling to { $total }.
            }
    }

## The end. One of log-ending-* may follow a sentence that says who won.

log-won =
    { PERSON($who) ->
        [you] <who>You</who> won the game!
       *[other] { $who } won the game!
    }
log-ending-concession = It was conceded.
log-ending-out_of_time = Time ran out.
log-ending-emperors = All five Emperors are aboard.
log-ending-missions_gone = Every Mission is done, and nobody was nearer their Total.
log-ending-idle = Twenty rounds passed with no Mission done, and nobody was nearer their Total.

## People

log-said =
    { PERSON($who) ->
        [you] <who>You</who>: { $words }
       *[other] { $who }: { $words }
    }
log-taken-back =
    { PERSON($who) ->
        [you] <who>You</who> took back a move.
       *[other] { $who } took back a move.
    }
log-stood_in =
    { PERSON($who) ->
        [you] A bot is standing in for <who>you</who>.
       *[other] A bot is standing in for { $who }.
    }
log-returned =
    { PERSON($who) ->
        [you] <who>You</who> came back.
       *[other] { $who } came back.
    }

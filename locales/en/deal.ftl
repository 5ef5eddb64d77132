### What changes hands, and where cards are. Other messages take these phrases as facts.

## Goods

# The two sides of a deal, each a list of cards and promises: "an Engineer for a Ship Tech".
deal-bargain = { $gives } for { $wants }
deal-promise-aid = a promise of future aid
deal-promise-bounty = a promise of a card of a future Bounty

## The price of aid, as in "Ada offered aid for …"

deal-nothing = nothing
deal-share =
    { $count ->
        [one] { $count } card of the Bounty
       *[other] { $count } cards of the Bounty
    }
# $cards is a list of one or two of deal-share-cards.
deal-share-by-deck = { $cards } of the Bounty
deal-share-cards =
    { $deck ->
        [manifest]
            { $count ->
                [one] { $count } Manifest card
               *[other] { $count } Manifest cards
            }
       *[catalyst]
            { $count ->
                [one] { $count } Catalyst card
               *[other] { $count } Catalyst cards
            }
    }

## Places, as in "The card went to …" and "Ada took it from …"

deal-place-deck = the deck
deal-place-discard = the discard pile
deal-place-missions = the Missions on the table
deal-place-stack = the stack
deal-place-hand =
    { PERSON($who) ->
        [you] <who>your</who> hand
       *[other] <who>{ $who }’s</who> hand
    }
deal-place-crew =
    { PERSON($who) ->
        [you] <who>your</who> Crew
       *[other] <who>{ $who }’s</who> Crew
    }
deal-place-ship_tech =
    { PERSON($who) ->
        [you] <who>your</who> Ship
       *[other] <who>{ $who }’s</who> Ship
    }
deal-place-completed =
    { PERSON($who) ->
        [you] <who>your</who> completed Missions
       *[other] <who>{ $who }’s</who> completed Missions
    }

## What came of the reader's offers. $who is the other player, and $deal is deal-bargain.

deal-news-no-aid = Nobody answered your Call for Aid on { $mission }.
deal-news-no-bid = Nobody bid for your Pirate offer.
deal-news-accepted = { $who } accepted your offer of { $deal }.
deal-news-declined = { $who } declined your offer of { $deal }.
deal-news-countered = { $who } countered your offer of { $deal }.
deal-news-standing_order = <who>{ $who }’s</who> standing order declined your offer of { $deal }.
deal-news-timed_out = { $who } did not answer your offer of { $deal } in time.
deal-news-cards_gone = Your offer to { $who } of { $deal } lapsed when cards changed hands.
deal-news-closed = Open Trading ended before { $who } answered your offer of { $deal }.

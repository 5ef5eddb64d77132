### Votes, take-backs, and chairs that change hands.

# A button in the table's menu.
vote-take-back-mine =
    { $move ->
        [drop] Take back my Drop of { $card }
        [interrupt] Take back my playing of { $card }
        [attempt] Take back my attempt at { $card }
        [trade] Take back my trade
        [choice_drop] Take back my choice in a Drop
        [choice_extra_drop] Take back my choice in a Drop
        [choice_open_trading] Take back my end of Open Trading
        [choice_mission] Take back my choice to attempt nothing
        [choice_pirate_trading] Take back my choice in Pirate Trading
        [choice_answer_pirate] Take back my answer to the Pirate offer
        [choice_pick_pirate] Take back my choice of a Pirate bid
        [choice_answer_call] Take back my answer to the Call for Aid
        [choice_pick_aid] Take back my choice of aid
        [choice_honour] Take back my choice over a promise
        [choice_chance] Take back my Interrupt
        [choice_roller] Take back my choice of who rolls
        [choice_coal] Take back my payment of Coal
        [choice_loss] Take back my choice of a card to lose
       *[other] Take back my last choice
    }

## Motions. Each is an infinitive, and is the $motion of every sentence in the next section.

vote-motion-take-back =
    { PERSON($who) ->
        [you]
            { $move ->
                [drop] take back <who>your</who> Drop of { $card }
                [interrupt] take back <who>your</who> playing of { $card }
                [attempt] take back <who>your</who> attempt at { $card }
                [trade] take back <who>your</who> trade
                [choice_drop] take back <who>your</who> choice in a Drop
                [choice_extra_drop] take back <who>your</who> choice in a Drop
                [choice_open_trading] take back <who>your</who> end of Open Trading
                [choice_mission] take back <who>your</who> choice to attempt nothing
                [choice_pirate_trading] take back <who>your</who> choice in Pirate Trading
                [choice_answer_pirate] take back <who>your</who> answer to the Pirate offer
                [choice_pick_pirate] take back <who>your</who> choice of a Pirate bid
                [choice_answer_call] take back <who>your</who> answer to the Call for Aid
                [choice_pick_aid] take back <who>your</who> choice of aid
                [choice_honour] take back <who>your</who> choice over a promise
                [choice_chance] take back <who>your</who> Interrupt
                [choice_roller] take back <who>your</who> choice of who rolls
                [choice_coal] take back <who>your</who> payment of Coal
                [choice_loss] take back <who>your</who> choice of a card to lose
               *[other] take back <who>your</who> last choice
            }
       *[other]
            { $move ->
                [drop] take back <who>{ $who }’s</who> Drop of { $card }
                [interrupt] take back <who>{ $who }’s</who> playing of { $card }
                [attempt] take back <who>{ $who }’s</who> attempt at { $card }
                [trade] take back <who>{ $who }’s</who> trade
                [choice_drop] take back <who>{ $who }’s</who> choice in a Drop
                [choice_extra_drop] take back <who>{ $who }’s</who> choice in a Drop
                [choice_open_trading] take back <who>{ $who }’s</who> end of Open Trading
                [choice_mission] take back <who>{ $who }’s</who> choice to attempt nothing
                [choice_pirate_trading] take back <who>{ $who }’s</who> choice in Pirate Trading
                [choice_answer_pirate] take back <who>{ $who }’s</who> answer to the Pirate offer
                [choice_pick_pirate] take back <who>{ $who }’s</who> choice of a Pirate bid
                [choice_answer_call] take back <who>{ $who }’s</who> answer to the Call for Aid
                [choice_pick_aid] take back <who>{ $who }’s</who> choice of aid
                [choice_honour] take back <who>{ $who }’s</who> choice over a promise
                [choice_chance] take back <who>{ $who }’s</who> Interrupt
                [choice_roller] take back <who>{ $who }’s</who> choice of who rolls
                [choice_coal] take back <who>{ $who }’s</who> payment of Coal
                [choice_loss] take back <who>{ $who }’s</who> choice of a card to lose
               *[other] take back <who>{ $who }’s</who> last choice
            }
    }
vote-motion-stand-in =
    { PERSON($who) ->
        [you] let a bot stand in for <who>you</who>
       *[other] let a bot stand in for { $who }
    }
# $clock is one of option-clock-*.
vote-motion-clock = set the clock to “{ $clock }”
vote-motion-deal =
    { PERSON($who) ->
        [you]
            { $deck ->
                [manifest] deal <who>you</who> a Manifest card
               *[catalyst] deal <who>you</who> a Catalyst card
            }
       *[other]
            { $deck ->
                [manifest] deal { $who } a Manifest card
               *[catalyst] deal { $who } a Catalyst card
            }
    }
vote-motion-exhaust = Exhaust { $card }
vote-motion-exhaust-one =
    { PERSON($who) ->
        [you] Exhaust one of <who>your</who> Crew
       *[other] Exhaust one of <who>{ $who }’s</who> Crew
    }
vote-motion-ready = Ready { $card }
vote-motion-ready-one =
    { PERSON($who) ->
        [you] Ready one of <who>your</who> Crew
       *[other] Ready one of <who>{ $who }’s</who> Crew
    }
# $source is one of deal-place-*. So is $target, or else it is a Crew's name.
vote-motion-move = move { $card } from { $source } to { $target }
vote-motion-move-random = move a random card from { $source } to { $target }

## A motion, and what came of it

vote-asked =
    { PERSON($who) ->
        [you] <who>You</who> asked to { $motion }.
       *[other] { $who } asked to { $motion }.
    }
vote-withdrawn =
    { PERSON($who) ->
        [you] <who>Your</who> request to { $motion } was withdrawn.
       *[other] <who>{ $who }’s</who> request to { $motion } was withdrawn.
    }
vote-lapsed =
    { PERSON($who) ->
        [you] Time ran out on <who>your</who> request to { $motion }.
       *[other] Time ran out on <who>{ $who }’s</who> request to { $motion }.
    }
vote-agreed = The table agreed to { $motion }.
vote-refused = The table refused to { $motion }.
vote-host-agreed = The host broke a deadlock, and agreed to { $motion }.
vote-host-refused = The host broke a deadlock, and refused to { $motion }.

## The panel of a vote under way

vote-title = Vote
vote-withdraw = Withdraw
# One of the $names below.
vote-voter =
    { PERSON($who) ->
        [you] <who>you</who>
       *[other] { $who }
    }
vote-waiting = Waiting for { $names }.
vote-needs = It needs a yes from { $names }.
vote-can-stop =
    { PERSON($who) ->
        [you] <who>You</who> can stop this by answering.
       *[other] { $who } can stop this by answering.
    }

## What a take-back would undo

vote-undoes-turns =
    { $count ->
        [one] The game would go back { $count } turn.
       *[other] The game would go back { $count } turns.
    }
vote-undoes-trades =
    { $count ->
        [one] It would undo { $count } trade.
       *[other] It would undo { $count } trades.
    }
# $cards are completed Missions.
vote-would-give-up =
    { PERSON($who) ->
        [you] <who>You</who> would give up { $cards }.
       *[other] { $who } would give up { $cards }.
    }
vote-would-lose =
    { PERSON($who) ->
        [you] <who>You</who> would lose { $cards } from the Ship.
       *[other] { $who } would lose { $cards } from the Ship.
    }
vote-would-regain =
    { PERSON($who) ->
        [you] <who>You</who> would get { $cards } back aboard.
       *[other] { $who } would get { $cards } back aboard.
    }
vote-would-ready =
    { PERSON($who) ->
        [you] <who>You</who> would have { $count } Crew Ready again.
       *[other] { $who } would have { $count } Crew Ready again.
    }
vote-would-hold-more =
    { PERSON($who) ->
        [you]
            { $count ->
                [one] <who>You</who> would hold { $count } card more.
               *[other] <who>You</who> would hold { $count } cards more.
            }
       *[other]
            { $count ->
                [one] { $who } would hold { $count } card more.
               *[other] { $who } would hold { $count } cards more.
            }
    }
vote-would-hold-fewer =
    { PERSON($who) ->
        [you]
            { $count ->
                [one] <who>You</who> would hold { $count } card fewer.
               *[other] <who>You</who> would hold { $count } cards fewer.
            }
       *[other]
            { $count ->
                [one] { $who } would hold { $count } card fewer.
               *[other] { $who } would hold { $count } cards fewer.
            }
    }
vote-would-get-back =
    { PERSON($who) ->
        [you] <who>You</who> would get back the cards that have changed since.
       *[other] { $who } would get back the cards that have changed since.
    }
vote-seen-die = Since then a die has been rolled.
vote-seen-card = Since then a hidden card has been seen.
vote-seen-both = Since then a die has been rolled and a hidden card has been seen.
vote-undoes-chance = The decks would be shuffled, and the dice rolled afresh.

## In the log, when a chair changes hands

vote-reseated-hosts = { $name } is the host now.
vote-reseated-moved = { $name } is on another device now.
vote-reseated-took_over = { $name } took over from { $replaced }.
vote-reseated-left = { $name } left the game.
vote-reseated-conceded = { $name } conceded.
vote-reseated-removed = { $name } was removed from the table for good.

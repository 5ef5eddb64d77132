### The panel with the log, the promises and the chat.

journal-title = Log, decks and chat

## The log

journal-log = What has happened
journal-round = Round { $round }
journal-detail = Detail of this turn

## What happened while the table was out of sight

journal-recap = Since you left
# A button that puts it away.
journal-caught-up = Caught up

## Promises

journal-promises = Promises: { $open } open of { $count }
journal-ledger = Ledger of promises
# $who made the promise.
journal-promise =
    { PERSON($who) ->
        [you]
            { $kind ->
                [aid] <who>You</who> to { $other }: future aid
               *[bounty] <who>You</who> to { $other }: a card of a future Bounty
            }
       *[other]
            { PERSON($other) ->
                [you]
                    { $kind ->
                        [aid] { $who } to <other>you</other>: future aid
                       *[bounty] { $who } to <other>you</other>: a card of a future Bounty
                    }
               *[other]
                    { $kind ->
                        [aid] { $who } to { $other }: future aid
                       *[bounty] { $who } to { $other }: a card of a future Bounty
                    }
            }
    }
journal-promise-open = (open)
journal-promise-kept = (kept)
journal-promise-broken = (broken)

## Chat

journal-chat = Chat
journal-chat-placeholder = Say something
journal-send = Send
journal-phrases = Quick phrases

## Quick phrases. Each player reads them in their own language, whoever sent them.

journal-phrase-anyone_trading = Anyone trading?
# Agreeing to a trade.
journal-phrase-deal = Deal!
journal-phrase-no_chance = Not a chance.
journal-phrase-stop_the_leader = Stop the leader!
journal-phrase-owe_you = I owe you one.
journal-phrase-well_played = Well played.

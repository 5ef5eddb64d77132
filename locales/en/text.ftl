### Cards' rules text, which the game writes from their effects.
###
### The game also reads the English back, so that must not change without the grammar.
###
### - Begin a clause as it would begin in the middle of a sentence. The game adds the capital.
### - Spaces that an empty variant leaves over are closed up.
### - A phrase has been worded by another message. It can be placed, but not selected on. The facts
###   that can be selected on are the codes and numbers that the comments list.
### - Terms (-like-this) may be added to this file, as for a noun's cases.
###
### Every noun phrase is given its $role in the clause, so that it can be inflected:
###   subject      THE HELPER draws a card
###   object       discard A CREW
###   owner        THE HELPER'S hand
###   recipient    give it to THE HELPER; Equipped to A CAPTAIN
###   beneficiary  for THE HELPER: …
###   sought       search the deck for A CREW
###   each         draw a card for EACH CREW
###   complement   its bearer is A CAPTAIN
###   exception    other than A CAPTAIN
### A $count is a number, or "all". $vowel is yes or no: whether the phrase $labels starts with one.


## Joining

text-sentence = { $clause }.
text-sentences = { $first } { $second }
# $second has its capital, and no full stop yet.
text-then = { $first }. { $second }
text-and = { $first } and { $second }
# Between a player's options.
text-or = { $first } or { $second }
# Between keywords or factions.
text-labels = { $first } or { $second }
text-triggered = { $heading }: { $deeds }
text-once =
    { $once ->
        [game] once a game, { $rest }
       *[turn] once a turn, { $rest }
    }
text-if = if { $condition }, { $deed }
text-while = while { $condition }, { $effect }
# $cards begins with "each".
text-for-each = { $clause } for { $cards }
text-for-each-of-several = for { $cards }, [{ $clauses }]
text-until =
    { $until ->
       *[turn] { $effect } until the end of the turn
        [attempt] { $effect } for this Mission Attempt
        [roll] { $effect } until the next Combat Roll is settled
        [roll_this_turn] { $effect } until the next Combat Roll this turn is settled
        [next_turn] { $effect } until the start of their next turn
        [game] { $effect } for the rest of the game
    }

## Words that other messages here refer to

text-deck =
    { $deck ->
       *[manifest] Manifest
        [catalyst] Catalyst
    }
text-combat-roll =
    { $roll ->
       *[personal] Personal Combat Roll
        [ship] Ship Combat Roll
    }
text-phase =
    { $phase ->
       *[ready] Ready phase
        [draw_manifest] Draw Manifest phase
        [first_drop] First Drop phase
        [open_trading] Open Trading phase
        [draw_catalyst] Draw Catalyst phase
        [mission_attempt] Mission Attempt phase
        [pirate_trading] Pirate Trading phase
        [second_drop] Second Drop phase
    }
text-victory-points =
    { $count ->
        [one] Victory Point
       *[other] Victory Points
    }
text-own =
    { $person ->
        [you] your
       *[other] their
    }

## Players. Each has a $role.

text-player-you =
    { $role ->
        [owner] your
       *[other] you
    }
# One player, who has just been named.
text-player-they =
    { $role ->
        [owner] their
       *[other] they
    }
# In place of a subject that the clause before has named: "the loser discards a card and … draws one".
# $person is you, they or third.
text-player-again = { "" }
text-player-attempter = the Attempter{ text-player-ending }
text-player-rival =
    { $role ->
        [owner] a rival's
       *[other] a rival of your choice
    }
text-player-rivals = each rival{ text-player-ending }
text-player-everyone = every player{ text-player-ending }
text-player-leaders =
    { $role ->
        [owner] the leader's
       *[other] whoever is closest to winning
    }
text-player-them = that player{ text-player-ending }
text-player-player =
    { $role ->
        [owner] a player's
       *[other] a player of your choice
    }
text-player-trailers = the player furthest from winning{ text-player-ending }
# $person is whose left it is: you or they.
text-player-left = the player on { text-own } left{ text-player-ending }
text-player-right = the player on { text-own } right{ text-player-ending }
text-player-neighbours = each neighbour{ text-player-ending }
text-player-helper = the helper{ text-player-ending }
text-player-most_cards = the player with the most cards{ text-player-ending }
text-player-most_crew = the player with the most Crew{ text-player-ending }
text-player-most_points = the player with the most Victory Points{ text-player-ending }
text-player-fewest_points = the player with the fewest Victory Points{ text-player-ending }
text-player-winner = the winner{ text-player-ending }
text-player-loser = the loser{ text-player-ending }
text-player-a_rival = a rival{ text-player-ending }
text-player-any_rival = any rival{ text-player-ending }
text-player-any_player = any player{ text-player-ending }
# Only the messages above use this.
text-player-ending =
    { $role ->
        [owner] 's
       *[other] { "" }
    }

## One card that is pointed at. Each has a $role.

text-card-this = this card
text-card-this_crew = this Crew
text-card-bearer = its bearer
text-card-ship = your Ship
text-card-it = that card
text-card-roller = the Crew that rolled

## Cards that are described

# Such as "up to 2 other Ready Captain or Officer Crew". It has a $role, a $count and a $kind.
# $other and $labelled are yes or no; $state is ready, exhausted or any.
text-cards =
    { $quantity ->
        [all] all { text-cards.described }
        [any_number] any number of { text-cards.described }
        [each] each { text-cards.described }
        [up_to] up to { $count } { text-cards.described }
        [at_least] at least { $count } { text-cards.described }
        [at_most] at most { $count } { text-cards.described }
        [exactly] exactly { $count } { text-cards.described }
        [or_more] { $count } or more { text-cards.described }
       *[counted]
            { $count ->
                [one] { text-cards.single }
               *[other] { $count } { text-cards.described }
            }
    }
    .single =
        { $other ->
            [yes] an{ text-cards.described }
           *[no] { text-cards.article } { text-cards.described }
        }
    .article =
        { $state ->
            [ready] a
            [exhausted] an
           *[any]
                { $labelled ->
                    [yes] { text-one-labelled.article }
                   *[no]
                        { $kind ->
                            [interrupt] an
                            [emperor] an
                           *[other] a
                        }
                }
        }
    .described =
        { $other ->
            [yes] other
           *[no] { "" }
        } { $state ->
            [ready] Ready
            [exhausted] Exhausted
           *[any] { "" }
        } { $labelled ->
            [yes] { $labels }
           *[no] { "" }
        } { $count ->
            [one] { text-cards.one }
           *[other] { text-cards.several }
        }
    .one =
        { $kind ->
           *[card] card
            [crew] Crew
            [emperor] Emperor
            [tech] Tech
            [personal_tech] Personal Tech
            [ship_tech] Ship Tech
            [mission] Mission
            [interrupt] Interrupt
            [manifest] Manifest card
            [catalyst] Catalyst card
        }
    .several =
        { $kind ->
           *[card] cards
            [crew] Crew
            [emperor] Emperors
            [tech] Tech
            [personal_tech] Personal Tech
            [ship_tech] Ship Tech
            [mission] Missions
            [interrupt] Interrupts
            [manifest] Manifest cards
            [catalyst] Catalyst cards
        }
# Someone with a keyword: "a Captain or Officer". It has a $role.
text-one-labelled = { text-one-labelled.article } { $labels }
    .article =
        { $vowel ->
            [yes] an
           *[no] a
        }

## What is added to $cards, in this order. Each has their $role, $count and $kind.

# $whose is a phrase, and $person is you, they or third.
text-cards-at =
    { $where ->
       *[table]
            { $kind ->
                [mission] { $cards } on the table
               *[other] { $cards } on { $whose } Ship
            }
        [party] { $cards } in { $whose } party
        [hand] { $cards } from { $whose } hand
        [table_or_hand] { $cards } from { $whose } hand or the table
        [discard] { $cards } from the discard pile
        [deck] { $cards } from the deck
        [completed] { $cards } in { $whose } score pile
    }
text-cards-but = { $cards } other than { $exception }
text-cards-ranked =
    { $cards } with the { $rank ->
       *[highest] highest
        [lowest] lowest
    } { $kind ->
        [crew] Tech rating
        [emperor] Tech rating
        [mission] Victory Points
       *[other] Coal
    }
text-cards-at-random = { $cards } at random

## Conditions, which follow "if" or "while"

text-condition-has-crew = you have { $cards }
text-condition-behind = a rival has more Victory Points
text-condition-ahead = you have the most Victory Points
text-condition-small-hand = you hold { $count } or fewer cards
text-condition-there-are =
    { $count ->
        [one] there is { $cards }
       *[other] there are { $cards }
    }
# $what is "a Captain", say.
text-condition-is =
    { $card } { $negated ->
        [yes] is not
       *[no] is
    } { $state ->
        [ready] Ready
        [exhausted] Exhausted
        [in_party] in the party
       *[labelled] { $what }
    }
text-condition-not = it is not so that { $condition }

## When an ability can be used

text-during-drop = in your Drop phase
text-during-own_attempt = during your Mission Attempt
text-during-rival_attempt = during a rival's Mission Attempt
text-during-attempt = during any Mission Attempt
text-during-roll = after a Combat Roll's die lands
text-during-interrupt = in answer to an Interrupt
text-during-any_time = at any time

## What sets an ability off. $who and $whose are phrases for the player whose doing it is, and
## $person is you or third. $it is "this Crew" or "its bearer".

text-when-drop = at Drop
text-when-game_start = at the start of the game
text-when-turn = at the start of { $whose } turn
text-when-turn_end = at the end of { $whose } turn
text-when-phase = at the start of { $whose } { text-phase }
text-when-exhaust = exhaust { $it } in a Drop phase
text-when-exhausted = when { $it } becomes Exhausted
text-when-discarded = when discarded from the table
text-when-burned = when this card is burned for Coal
text-when-attempt =
    { $person ->
        [third] when { $who } attempts a Mission
       *[other] when { $who } attempt a Mission
    }
text-when-sent = when { $it } joins a Mission Attempt
text-when-mission =
    { $person ->
        [third] when { $who } completes a Mission
       *[other] when { $who } complete a Mission
    }
text-when-party = when { $it } is in a party that succeeds
text-when-failure = when { $whose } Mission Attempt fails
text-when-aid =
    { $person ->
        [third] when a Mission { $who } aids succeeds
       *[other] when a Mission { $who } aid succeeds
    }
text-when-gives_aid =
    { $person ->
        [third] when { $who } gives aid
       *[other] when { $who } give aid
    }
text-when-gets_aid =
    { $person ->
        [third] when { $who } receives aid
       *[other] when { $who } receive aid
    }
text-when-lent = when { $it } gives aid
text-when-trade = after { $whose } first Open trade in a turn
text-when-pirate_trade = after { $whose } first Pirate trade in a turn
text-when-any_trade =
    { $person ->
        [third] when { $who } makes a trade
       *[other] when { $who } make a trade
    }
text-when-open_trade =
    { $person ->
        [third] when { $who } makes an Open trade
       *[other] when { $who } make an Open trade
    }
text-when-any_pirate_trade =
    { $person ->
        [third] when { $who } makes a Pirate trade
       *[other] when { $who } make a Pirate trade
    }
text-when-combat_won =
    { $person ->
        [third] when { $who } wins a Combat Roll
       *[other] when { $who } win a Combat Roll
    }
text-when-combat_lost =
    { $person ->
        [third] when { $who } loses a Combat Roll
       *[other] when { $who } lose a Combat Roll
    }
text-when-personal_won =
    { $person ->
        [third] when { $who } wins a Personal Combat Roll
       *[other] when { $who } win a Personal Combat Roll
    }
text-when-personal_lost =
    { $person ->
        [third] when { $who } loses a Personal Combat Roll
       *[other] when { $who } lose a Personal Combat Roll
    }
text-when-ship_won =
    { $person ->
        [third] when { $who } wins a Ship Combat Roll
       *[other] when { $who } win a Ship Combat Roll
    }
text-when-ship_lost =
    { $person ->
        [third] when { $who } loses a Ship Combat Roll
       *[other] when { $who } lose a Ship Combat Roll
    }
text-when-rolled_one =
    { $person ->
        [third] when { $who } rolls a 1 in a Combat Roll
       *[other] when { $who } roll a 1 in a Combat Roll
    }
text-when-rolled_six =
    { $person ->
        [third] when { $who } rolls a 6 in a Combat Roll
       *[other] when { $who } roll a 6 in a Combat Roll
    }
text-when-interrupt =
    { $person ->
        [third] when { $who } plays an Interrupt from hand
       *[other] when { $who } play an Interrupt from hand
    }
text-when-crew_dropped =
    { $person ->
        [third] when { $who } Drops a Crew
       *[other] when { $who } Drop a Crew
    }
text-when-tech_dropped =
    { $person ->
        [third] when { $who } Equips a Tech
       *[other] when { $who } Equip a Tech
    }
text-when-crew_lost = when one of { $whose } Crew is discarded
text-when-tech_lost = when one of { $whose } Tech is discarded
text-when-paid_coal =
    { $person ->
        [third] when { $who } pays Coal
       *[other] when { $who } pay Coal
    }
text-when-price = to complete this Mission
text-when-bounty =
    { $person ->
        [third] when { $who } completes this Mission
       *[other] when { $who } complete this Mission
    }
text-when-roll_failed = if the roll fails
text-when-mission_failed = if this Mission fails

## Deeds. Each is a whole clause, and has these facts beside its own:
##   $form    imperative  "draw a card"
##            statement   "the helper draws a card"
##            may         a cost, for text-may: "(you may) draw a card"
##            purpose     what a cost is paid for, for text-to: "(pay 2 Coal to) draw a card"
##   $person  whom the deed falls on: you, they (one player, just named) or third
##   $who     a phrase for that player as the subject, which is empty but in a statement
##   $whose   a phrase for that player as an owner
## Where the English has no $who, the deed is not that player's doing but the card's owner's.

text-draw =
    { $person ->
        [third] { $who } draws { $cards }
       *[other] { $who } draw { $cards }
    }
text-discard =
    { $person ->
        [third] { $who } discards { $cards }
       *[other] { $who } discard { $cards }
    }
text-discard-from-hand =
    { $person ->
        [third] { $who } discards { $cards } from hand
       *[other] { $who } discard { $cards } from hand
    }
text-ready = Ready { text-some-crew }
text-exhaust = Exhaust { text-some-crew }
text-some-crew =
    { $count ->
        [all] all of { $whose } Crew
        [one] one of { $whose } Crew
       *[other] { $count } of { $whose } Crew
    }
text-recall =
    { $person ->
        [third] { $who } returns a Crew and its Tech to { text-own } hand
       *[other] { $who } return a Crew and its Tech to { text-own } hand
    }
# In these three, $taker is you, or the winner of an opposed roll.
text-steal-hand =
    { $taker ->
        [winner] the winner takes a random card from { $whose } hand
       *[you] take a random card from { $whose } hand
    }
text-steal-personal_tech =
    { $taker ->
        [winner] the winner takes one of { $whose } Equipped Personal Tech into their hand
       *[you] take one of { $whose } Equipped Personal Tech into your hand
    }
text-steal-crew =
    { $taker ->
        [winner] the winner takes one of { $whose } Crew, other than an Emperor, aboard their Ship
       *[you] take one of { $whose } Crew, other than an Emperor, aboard your Ship
    }
text-search =
    { $person ->
        [third] { $who } searches the Manifest deck for { $cards }
       *[other] { $who } search the Manifest deck for { $cards }
    }
text-salvage =
    { $person ->
        [third] { $who } takes { $cards } from the discard pile
       *[other] { $who } take { $cards } from the discard pile
    }
text-scout = put the next Mission in the Catalyst deck on the table
text-reshuffle = shuffle the { text-deck } discard pile into its deck
text-extra-drop =
    { $form ->
        [statement] { $who } may make an extra Drop
       *[other] Drop again
    }
text-skip-turn =
    { $person ->
        [third] { $who } skips { text-own } next turn
       *[other] { $who } skip { text-own } next turn
    }
text-skip-next-phase =
    { $person ->
        [third] { $who } skips { text-own } next { text-phase }
       *[other] { $who } skip { text-own } next { text-phase }
    }
text-skip-phase-this-turn =
    { $person ->
        [third] { $who } skips { text-own } { text-phase } this turn
       *[other] { $who } skip { text-own } { text-phase } this turn
    }
text-extra-phase =
    { $person ->
        [third] { $who } takes an extra { text-phase } this turn
       *[other] { $who } take an extra { text-phase } this turn
    }
text-reverse = reverse the order of play
text-fail-mission = the Mission fails
text-cancel = cancel that Interrupt
# $by is a phrase with its sign, here and below: "+2".
text-change-roll = { text-which-roll } gets { $by }
text-reroll =
    { $roller ->
        [anyone]
            { $roll ->
                [any] roll that die again
               *[other] reroll { text-which-roll }
            }
       *[other] reroll { text-which-roll }
    }
text-which-roll =
    { $roller ->
       *[anyone] that { text-which-roll.one }
        [yours] one of your { text-which-roll.several }
        [rivals] one of a rival's { text-which-roll.several }
        [this] one of this Crew's { text-which-roll.several }
    }
    .one =
        { $roll ->
            [any] roll
           *[other] { text-combat-roll }
        }
    .several =
        { $roll ->
           *[any] rolls
            [personal] Personal Combat Rolls
            [ship] Ship Combat Rolls
        }
text-look-at-hand = look at { $whose } hand
text-reveal-hand =
    { $person ->
        [third] { $who } reveals { text-own } hand
       *[other] { $who } reveal { text-own } hand
    }
text-look-at-deck =
    { $person ->
        [third] { $who } looks at { text-top-cards }
       *[other] { $who } look at { text-top-cards }
    }
text-reveal-deck =
    { $person ->
        [third] { $who } reveals { text-top-cards }
       *[other] { $who } reveal { text-top-cards }
    }
text-discard-from-deck =
    { $person ->
        [third] { $who } discards { text-top-cards }
       *[other] { $who } discard { text-top-cards }
    }
text-top-cards =
    { $count ->
        [one] the top card of the { text-deck } deck
       *[other] the top { $count } cards of the { text-deck } deck
    }
# $looking is one of the clauses above, and these go on in the same $form and $person.
text-keep-some = { $looking } and put { $count } of them into { text-own } hand
text-put-the-rest =
    { $rest ->
       *[any_order] { $looking } and put the rest back in any order
        [bottom] { $looking } and put the rest on the bottom
        [top_or_bottom] { $looking } and put any of the rest on the bottom
        [discard] { $looking } and discard the rest
    }
text-pay =
    { $person ->
        [third] { $who } pays { $count } Coal
       *[other] { $who } pay { $count } Coal
    }
text-gain-points =
    { $person ->
        [third] { $who } gains { $count } { text-victory-points }
       *[other] { $who } gain { $count } { text-victory-points }
    }
text-every-roll =
    { $form ->
        [statement]
            { $person ->
                [third] { $who } gets { $by } on all Combat Rolls
               *[other] { $who } get { $by } on all Combat Rolls
            }
       *[other] you get { $by } on all Combat Rolls
    }
text-name-keyword = { $card } gains a keyword of your choice
text-name-keyword-but = { $card } gains a keyword of your choice except { $labels }
text-choose-one =
    { $person ->
        [third] { $who } chooses one: { $options }
       *[other] { $who } choose one: { $options }
    }
text-roll-die =
    { $person ->
        [third] { $who } rolls a die
       *[other] { $who } roll a die
    }
text-combat =
    { $person ->
        [third] { $who } makes a { text-combat-roll } of { $number }
       *[other] { $who } make a { text-combat-roll } of { $number }
    }
text-duel = you and { $who } make an opposed { text-combat-roll }
text-toll = { text-doer } may pay { $count } Coal
text-may = { text-doer } may { $costs }
text-may-do = { text-doer } may do this: [{ $deeds }]
text-doer =
    { $form ->
        [statement] { $who }
       *[other] you
    }

## Deeds done to $cards, which also have their $count

text-choose-cards =
    { $person ->
        [third] { $who } chooses { $cards }
       *[other] { $who } choose { $cards }
    }
text-discard-cards =
    { $person ->
        [third] { $who } discards { $cards }
       *[other] { $who } discard { $cards }
    }
text-ready-cards =
    { $person ->
        [third] { $who } Readies { $cards }
       *[other] { $who } Ready { $cards }
    }
text-exhaust-cards =
    { $person ->
        [third] { $who } Exhausts { $cards }
       *[other] { $who } Exhaust { $cards }
    }
text-return-cards =
    { $person ->
        [third] { $who } returns { $cards } to its owner's hand
       *[other] { $who } return { $cards } to its owner's hand
    }
text-take-cards =
    { $person ->
        [third] { $who } takes { $cards } into { text-own } hand
       *[other] { $who } take { $cards } into { text-own } hand
    }
text-play-cards =
    { $person ->
        [third] { $who } puts { $cards } into play
       *[other] { $who } put { $cards } into play
    }
text-shuffle-cards =
    { $person ->
        [third] { $who } shuffles { $cards } into the deck
       *[other] { $who } shuffle { $cards } into the deck
    }
text-give-cards =
    { $person ->
        [third] { $who } gives { $cards } to { $recipient }
       *[other] { $who } give { $cards } to { $recipient }
    }

## What leads to $deeds

# $form is that of the deeds: purpose, or else statement if they have a subject or brackets.
text-to = { $costs } to { $deeds }
text-for-player = for { $player }: [{ $deeds }]
text-price = to complete this Mission, { $deeds }
text-otherwise = otherwise, { $deeds }
text-on-failure = on a failure, { $deeds }
text-on-success = on a success, { $deeds }
text-after-duel = then { $deeds }
text-unpaid = if not, { $deeds }
text-on-number = on { $least }: { $deeds }
text-on-numbers = on { $least } to { $most }: { $deeds }
text-nothing-happens = nothing happens

## Lasting effects. $whose is a phrase for the player who has them, and $person is you, they or
## third. $brief is yes where there is little room.

# The subject of the next four, whose $count is then "all". Else their $crew is one card.
text-all-crew =
    { $whose } { $other ->
        [yes] other
       *[no] { "" }
    } { $labelled ->
        [yes] { $labels }
       *[no] { "" }
    } Crew
text-grant =
    { $count ->
        [one] { $crew } gains { text-keyword }
       *[other] { $crew } gain { text-keyword }
    }
text-slots =
    { $count ->
        [one] { $crew } gets { $by } Tech rating
       *[other] { $crew } get { $by } Tech rating
    }
text-prowess =
    { $count ->
        [one] { $crew } gets { $by } on Personal Combat Rolls
       *[other] { $crew } get { $by } on Personal Combat Rolls
    }
text-parry =
    { $count ->
        [one] { $crew } gets { $by } defence
       *[other] { $crew } get { $by } defence
    }
text-berths = { $whose } Ship gets { $by } Crew rating
text-ship-slots = { $whose } Ship gets { $by } Tech rating
text-gunnery = { $whose } Ship gets { $by } on Ship Combat Rolls
text-plating = { $whose } Ship gets { $by } defence
text-total = { $whose } Ship gets { $by } Victory Total
text-points = { $whose } Ship gets { $by } { text-victory-points }
text-ship-keyword = { $whose } Ship gains { text-keyword }
text-provide-keyword = during your Mission Attempt: Exhaust this card to provide { text-keyword }
text-keyword =
    { $brief ->
        [yes] { $keyword }
       *[no] the keyword { $keyword }
    }
text-thrift = each Tech you pay with is worth { $count } more Coal
text-renown = your Missions are each worth { $count } more { text-victory-points }
text-renown-labelled = your { $labels } Missions are each worth { $count } more { text-victory-points }
text-fits-only = this card can only be Equipped to { $bearer }
text-fits-not = this card cannot be Equipped to { $bearer }
# In these three, $count is that of the $cards.
text-protect = { $cards } cannot be { text-discarded-by }
text-instead = if { $cards } would be { text-discarded-by }, instead { $deeds }
text-may-instead = if { $cards } would be { text-discarded-by }, instead you may { $deeds }
text-discarded-by =
    { $cause ->
       *[any] discarded
        [combat] discarded by a Combat Roll
        [interrupt] discarded by an Interrupt
        [overheat] discarded by overheating
    }

## Whole sentences

# $text is in a designer's own words, for the players to carry out by hand.
text-manual = Manual: { $text }
text-emperor = Choose up to three more keywords for him when played.
text-will = Needs no slot and never overheats. Only an Emperor can bear other Tech beside it, and he may Exhaust to play a Crew from the discard pile. Low rolls and Emperors draw it away.
text-offense-personal_tech = { $by } to its bearer's Combat Rolls.
text-offense-ship_tech = { $by } to your Ship Combat Rolls.
text-defense-personal_tech = { $by } to the opposing number in its bearer's Combat Rolls.
text-defense-ship_tech = { $by } to the opposing number in your Ship Combat Rolls.

## When an Interrupt is played. $whose is a phrase, and $person is you or third.

text-play-at-once = Play at once.
text-play-as-turn-starts = Play at the start of { $whose } turn.
text-play-as-phase-starts = Play at the start of { $whose } { text-phase }.
text-play-in-turn = Play during { $whose } turn.
text-play-in-attempt = Play during { $whose } Mission Attempt.
text-timing-attempt = Play during a Mission Attempt.
text-timing-roll = Play after a Combat Roll's die lands.
text-timing-interrupt = Play in answer to an Interrupt.

## Missions

text-needs-faction = The party needs { $cards }.
text-needs-tech = The party or your Ship needs { $cards }.
text-needs-crew = This Mission needs any { $count } Crew.
text-no-aid = No aid is allowed.
text-needs-coal = Pay { $count } Coal.
text-needs-roll = Pass a { text-combat-roll } of { $number }.
text-bounty = Bounty: { $cards }.
text-two-bounties = Bounty: { $first } and { $second }.
text-no-bounty = No Bounty.
# A Mission's reward, where there is little room.
text-new-mission = A new Mission

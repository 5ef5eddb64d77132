### Why something can't be done. An id ends with the code that the server sends.
### $problem is always technical detail in English. Keep flags such as --port as they are.

## Said by the browser itself

refusal-unknown = That can't be done now.
refusal-unreachable =
    { EDITION() ->
        [web] The game did not answer. Try again.
       *[server] The server can't be reached. Check your connection, then try again.
    }
# $status is an HTTP status, such as 502.
refusal-status =
    { EDITION() ->
        [web] The game could not do that, and gave the error { $status }.
       *[server] The server answered { $status }.
    }
refusal-in_replay = This is a replay.

## Setting a game up

refusal-wrong_number_of_seats = A game with these cards seats 2 to { $most }, not { $given }.
refusal-too_few_ships = These cards have too few Ships for { $seats } seats.
refusal-no_missions = These cards have no Missions.
refusal-no_such_ship = There is no Ship with the id '{ $ship }'.
# $name is the Ship's.
refusal-ship_taken = { $name } can't sail for { $seats } seats.

## Any move

refusal-game_over = The game is over.
refusal-not_an_action = { $given } is not an action; take one from legal_actions().
refusal-not_a_choice = That is not one of the choices now.
refusal-masked_out = Action { $number } is masked out.
refusal-empty_move = A move needs at least one action.
refusal-several_moves = That is more than one move.
refusal-unfinished_move = That move is not complete.

## Drops

refusal-not_droppable = Only Crew and Tech can be Dropped.
refusal-drop_made = You have made this phase's Drop.
refusal-no_ship_slot = Your Ship has no free Tech slot.
refusal-no_crew_slot = None of your Crew has a free Tech slot.
refusal-second_emperor = Only one Emperor may be on the table.
refusal-ship_full = Your Ship is full, and an Emperor can't be sent Over the Side.

## Interrupts

refusal-not_an_interrupt = Only Interrupts can be played now.
refusal-wrong_turn =
    { $own ->
        [true] That can be played only in your own turn.
       *[false] That can be played only in a rival’s turn.
    }
refusal-wrong_moment = That can be played only as the phase that it names begins.
refusal-wrong_roll = That card is for another kind of roll, or another player's.
refusal-needs_roll = It is played after a Combat Roll's die lands.
refusal-needs_interrupt = It is played in answer to another Interrupt.
refusal-needs_attempt = It is played during a Mission Attempt.
refusal-roll_unsettled = Until the roll is settled, only cards that change it, and answers to them, are played.

## Missions

refusal-no_ready_crew = An attempt needs at least one of your own Crew, Ready.
refusal-empty_party = An attempt needs at least one of your own Crew.
refusal-not_your_ready_crew = Only your own Ready Crew can be sent.
# $labels, here and below, is a list of keywords or factions.
refusal-you_lack = You lack { $labels }.
refusal-nobody_can_lend = You lack { $labels }, and no single rival has that Ready to lend.
refusal-party_lacks = The party still needs: { $labels }.
refusal-not_enough_coal = You can't raise { $coal } Coal.
refusal-already_called = You have called for aid on this Mission already this turn.
refusal-no_helper = No one player has the Ready Crew to complete this party.
refusal-empty_aid = A helper sends at least one Crew.
refusal-share_too_large = The Bounty is not that large.
refusal-coal_too_much = The Mission does not cost that much Coal.
refusal-no_personal_roll = The Mission has no Personal roll for a helper to make.

## Trading

refusal-not_with_attempter = Every trade is with the Attempter.
refusal-no_partner = Trade with another player who holds a Manifest card.
refusal-bad_ratio = A trade is 1 for 1, 2 for 1 or 3 for 1.
refusal-cannot_give = Only Manifest cards from your hand can be traded openly.
refusal-cannot_want = Only Manifest cards can be traded openly.
refusal-partner_has_too_few = They don't hold that many Manifest cards.
refusal-undescribed = Each card offered needs one description.
refusal-untrue_description = What the table displays about a card must be true.
refusal-wrong_number_of_cards = The offer asks for { $wanted } of your cards.
refusal-wrong_cards = Those cards are not what the offer asks for.
refusal-pirate_terms = A Pirate trade names only types and a ratio.
refusal-swap_not_open = You may trade with the deck once, and only after nobody would trade with you.

## Corrections

refusal-not_at_rest = Let what is happening finish first, then correct the table.
refusal-no_such_seat = There is no such seat.
refusal-no_such_crew = That Crew is not on the table.
refusal-bad_random_move = A card taken at random goes from a hand to a hand or the discards.
refusal-empty_hand = That hand is empty.
refusal-card_not_there = That card is not there, as far as you can see.
refusal-bad_destination = That card can't go there.

## Who may ask

refusal-only_watching = You are watching this table; only its players can do that.
refusal-no_hand_shown = Choose whose hand this device shows first.
refusal-not_host = Only the host can do that.
refusal-not_your_seat = That is someone else's seat.
refusal-stand_in_playing = A bot is standing in for you. Take your seat back first.
refusal-sealed_deal = That would give away a deal that others have yet to play. It must wait until this voyage's date is over in every time zone.
refusal-sail_it_first = This table has today's voyage. You can watch it once your own first try is over.
refusal-spent_ticket = That link has been used, or is too old. Make a new one on the other device.
refusal-already_seated = You have a seat here already.
refusal-too_many_requests = Several others are asking for seats. Try again when they have had their answers.
refusal-request_over = That request has been settled.
refusal-not_a_person = Only a person can be the host.

## Removing a guest

refusal-barred = The host has removed you from this table for good. If you were playing, the game counts as neither a win nor a loss for you.
refusal-not_a_guest = Only another person can be removed for good.
refusal-laid_the_table = That player set this table up, so they can't be removed for good.
refusal-only_who_laid_it = In a game by post, only the player who set the table up can remove someone.
refusal-rated_game = Nobody can be removed from a club's game once it has started. You can mute them instead.
refusal-too_many_removed = A table can keep at most { $most } players out. Host a new one.

## The lobby

refusal-not_for_strangers = Only a plain game can be listed for strangers.
refusal-advert_gone = That table is no longer looking for players.
refusal-already_started = This game has started; you can watch it, or ask for a seat.
refusal-table_full = Every seat is taken; you can still watch.
refusal-seats_taken = { $seats } seats are taken; remove someone first.
refusal-host_must_stay = The host can't leave a table at which nobody else sits.
refusal-chair_gone = That player has left the table.
refusal-bad_change = That can't be set: { $problem }
refusal-unknown_set = There is no such set. It may have been deleted, or its link may have been replaced.
# $name is a player's.
refusal-needs_deck = { $name } needs a deck: no starter fits these sets.
refusal-no_sets = Choose at least one set.
refusal-too_many_sets = At most { $most } sets can be mixed.
refusal-bad_setup = That can't be set up: { $problem }
refusal-empty_text =
    { $what ->
        [club_name] A club's name can't be empty.
        [message] A message can't be empty.
       *[name] A name can't be empty.
    }
refusal-text_too_long =
    { $what ->
        [club_name] A club's name can be at most { $longest } characters long.
        [message] A message can be at most { $longest } characters long.
       *[name] A name can be at most { $longest } characters long.
    }

## When

refusal-not_started = The game has not started yet.
refusal-not_playing = There is no game under way.
refusal-not_over = That has to wait: a game has its rematch, replay and file once it is over, not before.
refusal-halted = This table has stopped on an error.
refusal-not_halted = This table is not stopped by an error.
refusal-moved_on = The game moved on before that arrived. Look again, then choose.
refusal-not_your_decision = It is not your decision now.
refusal-already_answered = You have answered already.
refusal-nothing_to_decide = There is nothing for you to decide just now.
refusal-no_such_lesson = There is no such lesson at this table.

## Offers

refusal-trading_closed = Offers are made and answered in Open Trading, when nothing else is afoot.
refusal-shunned = { $name } is not taking offers from you.
refusal-repeated_offer = You have made that offer already.
refusal-too_many_offers = You have { $most } offers standing; withdraw one first.
refusal-not_offered_to_you = That offer was not made to you.
refusal-not_your_offer = That offer is between two other players.
refusal-bad_wish = Ask for a type of Manifest card, a keyword, or a card by name.
# The last variant is for tables stored long ago, which hold an English sentence.
refusal-offer_gone =
    That offer no longer stands. { $why ->
        [accepted] It has been accepted.
        [declined] It has been declined.
        [countered] It has been countered.
        [withdrawn] It has been withdrawn.
        [timed_out] It timed out.
        [cards_gone] Another trade came first, and its cards have changed hands.
        [trading_over] Trading is over.
       *[other] { $why }
    }

## Votes

refusal-voting = The table is voting; play goes on when it has decided.
refusal-already_voting = The table is voting already.
refusal-vote_over = That vote is over.
refusal-clock_stands_in = In a game by post, a bot stands in only when a player's clock runs out.
refusal-not_your_vote = Only the player who asked can withdraw a request.
refusal-needs_the_absent = That needs the consent of { $name }, who is away.
refusal-too_many_delays =
    { $what ->
        [failed_votes] Others are waiting, so failed votes are limited to { $most } in a turn.
        [offers] Others are waiting, so offers are limited to { $most } in a turn.
        [undos] Others are waiting, so undos are limited to { $most } in a turn.
       *[requests_for_more_time] Others are waiting, so requests for more time are limited to { $most } in a turn.
    }
refusal-already_a_bot = A bot plays that seat already.
refusal-nothing_to_take_back = You have no move to take back.
refusal-nothing_to_undo = Something has been revealed since your last move, so it can't simply be undone.
refusal-ship_not_offered = Choose one of the Ships that you were offered.
refusal-not_a_bots_aid = Only a bot's offer of aid can be haggled over here. Ask a person in the chat.

## What is stored, and game files

refusal-unknown_format =
    { $thing ->
        [table] This table can't be opened. It is stored in format { $format }; this release reads up to { $newest }.
        [game_file] This game file has format { $format }; this release reads up to { $newest }.
        [club] The club is kept in format { $format }; this release reads { $newest }.
        [log] The log is kept in format { $format }; this release reads { $newest }.
       *[document] It is kept in format { $format }; this release reads { $newest }.
    }
refusal-game_file_too_large = A game file is at most { $megabytes } MB.
refusal-bad_game_file = This is not a Twisted Skies game file: { $problem }
refusal-game_file_lacks_seats = This game file is damaged: it needs a name and a Ship for each seat.
refusal-game_file_lacks_ship = This game file is damaged: '{ $ship }' is not one of its Ships.
refusal-events_do_not_fit = This game file is damaged: its events don't fit its cards.

## The file that holds all that a player has

refusal-not_a_saved_file = This is not a file that “Save everything to a file” made.
refusal-newer_saved_file = A later release saved this file, in format { $format }. This one reads up to { $newest }, so it must be updated first.
# $part is the name of a file inside it, and $problem is in English.
refusal-damaged_saved_file = This saved file is damaged, so nothing was added. In { $part }: { $problem }.
refusal-saved_file_too_large =
    { $limit ->
        [unpacked] A saved file can unpack to at most { $most } MB.
        [part] No part of a saved file can be larger than { $most } MB.
        [parts] A saved file can hold at most { $most } games, versions and pictures.
        [games] A saved file can bring you to at most { $most } games.
        [game_bytes] A saved file can hold at most { $most } MB of games.
        [pages] The games in a saved file can have at most { $most } pages of log.
        [compared] Opening a saved file can compare at most { $most } MB with what you have.
        [log_games] A saved file can bring your captain’s log to at most { $most } games.
        [log_bytes] A saved file can bring your captain’s log to at most { $most } MB.
       *[file] A saved file can be at most { $most } MB.
    }

## What is wrong with a Retribution deck

refusal-deck_list_too_long = A deck list is at most { $longest } characters long.
refusal-unknown_deck_format = Line { $line }: this release reads decks of format { $newest } only.
refusal-unknown_card = Line { $line }: these sets have no card called '{ $given }'.
# $meant is a name to type, so is in English.
refusal-misspelt_card = Line { $line }: these sets have no card called '{ $given }'; did you mean { $meant }?
refusal-second_ship = Line { $line }: a deck has only one Ship.
refusal-catalyst_in_deck = Line { $line }: { $name } is a Catalyst card, and that deck is shared.
refusal-no_ship = Choose a Ship.
refusal-wrong_deck_size = A deck has { $wanted } cards; this has { $size }.
# $labels is a list of factions.
refusal-several_powers = A deck and its Ship serve one power; this has { $labels }.
refusal-too_many_copies = The set has only { $most } of { $name }; this has { $copies }.
# $problems is up to three of the sentences above.
refusal-illegal_deck = '{ $deck }' can't be played with these sets. { $problems }

## Files of decks, and pictures

# A list names its cards in English, so keep the example.
refusal-not_a_deck_file = That file is not a deck list, which is plain text with lines such as '2 Heavy Revolver'.
refusal-deck_file_too_long = That file is no deck list, which has at most { $longest } characters.
refusal-unknown_deck_file_format = That file is not a deck list of format { $newest }, which this release reads.
refusal-picture_too_large = That file is larger than { $megabytes } MB.
refusal-too_many_pixels = That file has more than { $millions } million pixels.
refusal-not_a_picture = That file is not a JPEG, PNG, WebP, GIF or BMP picture, or is damaged.

## Editing, trying and printing cards

refusal-too_many_rows = A set has at most { $most } rows.
refusal-no_room_for_name = A deck list has at most { $longest } characters, with its name.
refusal-no_situation = No situation could be set up for { $name }.
refusal-no_typst = The computer that runs the game can't make PDFs or pictures of cards. They need the typst package, which has no build for Windows on ARM. Save the set as a file, and print it on another computer.
refusal-nothing_to_print = There are no cards to print.
refusal-nothing_changed = No card is new or has changed since that version.

## Clubs

refusal-member_name_taken = The club has a member called { $name }. If that is you, sign in from your other device or with your key, on the page of your captain's log.
refusal-club_full = A club has at most { $most } members.
refusal-not_organiser = Only an organiser of the club can do that.
refusal-member_gone = That member has left the club.
refusal-not_a_member = Join the club first.
refusal-too_few_for_league = A league night needs at least two people.
refusal-round_seated = That round has been seated already, or its league night is over.
refusal-no_such_league_table = The club has no such league table.
refusal-several_winners = Only one player can have won.
refusal-league_needs_standard = Retribution is for two seats. Choose the standard game for a league night.
refusal-bad_places = Give everyone who sat at that table a place from 1 to { $seats }.

## Playing on

refusal-no_such_turn = That game had { $turns } turns.

## The server

refusal-no_such_table = There is no table with that code. Check the link.
refusal-damaged_table = This table can't be opened. { $problem }
refusal-cards_missing = This table can't be opened. Its cards are missing.
refusal-not_stored =
    { EDITION() ->
        [web] The browser that keeps this game could not store that, so nothing has changed.
       *[server] The server could not store that, so nothing has changed. Try again in a moment.
    }
refusal-table_failed = Something went wrong at this table, and the last step was undone.
refusal-database_away =
    { EDITION() ->
        [web] The browser that keeps the games could not store that, so nothing has changed.
       *[server] The database is busy, full or out of reach. Try again in a moment.
    }
refusal-database_damaged =
    { EDITION() ->
        [web] What the browser has stored is damaged. Clear this site’s data, then open a file that you saved.
       *[server] The database is damaged. Whoever runs this server has to restore a backup.
    }
refusal-other_site = This request came from another site's page.
refusal-not_for_guests = A guest can reach only the table that the invitation is for.
refusal-unknown_host = This server does not answer to the name { $host }. If you run it, and that is the name of your proxy or tunnel, start it with: --allow-host { $host }
refusal-metrics_private = The metrics are for the server's own machine, or for whoever has its --metrics-token.
refusal-not_a_day = A day is written like 2027-01-31.
refusal-not_today =
    { EDITION() ->
        [web] It is not { $day } anywhere. Check the date on this device.
       *[server] By this server's clock, it is not { $day } anywhere. Check the date on this device.
    }
refusal-cut_short = The request was cut short.
refusal-unreadable = That message makes no sense: { $problem }
refusal-unknown_push_service = This server does not send to that push service. Its operator can add one: { $service }
refusal-bad_push_keys = That subscription's keys can't be read.
refusal-not_on_this_machine = That can be done only in a browser on the computer that runs the game.
refusal-no_such_address = This computer does not have the address { $address } now.
refusal-port_in_use = Port { $port } is in use. Choose another with --port.
refusal-cannot_listen = Can't listen on { $host }, port { $port }: { $problem }.
refusal-no_such_document =
    { EDITION() ->
        [web] This browser does not have that set or deck. Bring it here as a file.
       *[server] That set or deck can't be opened here. If it is yours, sign in from the first page. If it is someone else's, ask them for its present link.
    }
refusal-not_your_document = Only the player who made this can change it. Make a copy of your own.
refusal-would_lose_rows = TOML holds only cards that are in play, so it would leave out { $rows } of this set's rows. Save it as XLSX, CSV or ZIP.
refusal-not_removed = Remove it first. Only then can it be deleted for good.
refusal-no_such =
    { $thing ->
        [voyage] There is no such voyage. Check the link.
        [puzzle] There is no such puzzle. Check the link.
       *[club] There is no such club. Check the link.
    }
refusal-spent_key = That key or link does not work. It may be mistyped, used, replaced or too old. Make a new one on another of your devices.
refusal-last_way_in = This is your only way in. Save a key, or sign in on another device, first.
refusal-not_invited = That link to the club does not work now. Ask a member for its link.
refusal-latest_version = Only versions before the latest can be deleted.
refusal-not_a_set = A set can't be a version of a deck.
refusal-unfinished_card = Only a finished card can be tried.
refusal-bad_input = That can't be used: { $problem }

## Limits

refusal-too_many_documents =
    { $kind ->
        [deck] You can keep { $most } decks. Delete a removed one for good, to make room.
       *[set] You can keep { $most } sets. Delete a removed one for good, to make room.
    }
refusal-too_many_clubs = A player can be in { $most } clubs. Leave one first.
refusal-out_of_room = You can keep { $megabytes } MB. To make room, delete old versions or a removed set.
refusal-too_many_edits = Too many changes at once. Wait a few seconds.
refusal-lab_is_busy = The lab is busy with other tests. Stop one, or try again in a minute.
refusal-body_too_large = That is too large: the limit is { $most } bytes.
refusal-message_too_long = A message can be at most { $most } bytes long.
refusal-message_too_deep = A message can be nested at most { $most } deep.
refusal-too_many_to_print = Print more than { $most } cards from the command line.
refusal-too_many_messages = Too many messages at once. Slow down a little.
refusal-flooding = Far too many messages. Connecting again.
refusal-too_much_chat = Too many chat messages at once. Wait a few seconds.
refusal-too_many_new_tables = Too many new tables at once. Wait a minute, then try again.
refusal-too_many_wrong_codes = Too many wrong table codes. Wait a minute, then try again.
refusal-too_many_files = Too many files at once. Wait a minute, then try again.
refusal-too_many_subscriptions = Too many requests for notifications at once. Wait a minute, then try again.
refusal-too_many_joins = Too many tables were joined at once from your network. Wait a minute, then try again.
refusal-too_many_replays = Too many finished games at once. Wait a few seconds.
refusal-too_many_connections = Too many connections at once from your network. Trying again shortly.
refusal-too_many_open_tables = Too many tables are open from your network.
refusal-too_many_screens = Too many screens are open on this table.
refusal-server_full =
    { EDITION() ->
        [web] The host has too many connections. Trying again shortly.
       *[server] This server is full. Trying again shortly.
    }

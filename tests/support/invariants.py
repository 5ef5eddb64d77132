"""What must hold after every action of any game. `python -m tests.support.invariants N` plays N."""

import argparse
import json
import sys
from functools import cache, partial
from itertools import chain, pairwise
from multiprocessing import Pool
from random import Random

from twisted_skies import Game, HouseRules, IllegalAction
from twisted_skies.cards.decks import head_to_head, starters
from twisted_skies.cards.files import FIRST_EDITION, SECOND_EDITION, built_in, load_mixed
from twisted_skies.engine.actions import Action
from twisted_skies.engine.core.limits import Restore
from twisted_skies.engine.effects.together import Reveal
from twisted_skies.engine.events import Looked, Plucked, Seen, known_to
from twisted_skies.engine.formats.views import view_of
from twisted_skies.engine.host.corrections import rewound
from twisted_skies.engine.host.hosting import pack, state_of, unpack
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.rules.trading.exchange import unspent

PILES = (
    "manifest_deck",
    "manifest_discard",
    "catalyst_deck",
    "catalyst_discard",
    "missions",
    "resolving",
)


def every_card_is_in_one_place(position, box):
    cards = [card for pile in PILES for card in position[pile]]
    for seat in position["seats"]:
        cards += seat["hand"] + seat["ship_tech"] + seat["completed"]
        cards += [card for member in seat["crew"] for card in (member["card"], *member["tech"])]
    assert sorted(cards) == box.inventory


def table_rules_hold(position, box, discarding=()):
    """`discarding` are the seats that have yet to restore the rules, by D7."""
    crew = [member for seat in position["seats"] for member in seat["crew"]]
    emperors = sum("The Emperor" in member["keywords"] for member in crew)
    assert emperors <= 1 or box.retribution, "E3"
    seats = [seat for number, seat in enumerate(position["seats"]) if number not in discarding]
    for seat in seats:
        assert len(seat["ship_tech"]) <= seat["tech_rating"], "D2"
        assert len(seat["crew"]) <= seat["crew_rating"], "D5"
        assert sum("Captain" in member["keywords"] for member in seat["crew"]) <= 1, "D6"
    for member in (member for seat in seats for member in seat["crew"]):
        others = [tech for tech in member["tech"] if tech not in box.wills]
        assert len(others) <= member["tech_rating"], "D2"
        assert not (
            others != member["tech"] and others and "The Emperor" not in member["keywords"]
        ), "W5"


def with_secrets_reshuffled(game, seat, random):
    """A game that differs only in what this seat may not know, the dice to come included."""
    twin = game.clone()
    state = state_of(twin)
    state.key = random.randbytes(32)
    others = [other for other in range(len(state.hands)) if other != seat]
    known = {other: () if seat is None else game.look(seat).known(other) for other in others}
    for other in others:
        state.hands[other] = unspent(state.hands[other], known[other])
    keepable = {card.id for card in state.box.interrupts.values() if card.keepable}
    kept = state.box.crew.keys() | state.box.tech.keys() | keepable
    for pile in range(len(state.decks)):
        holdable = {card for card in kept if state.box.home[card] == pile}
        held = [card for other in others for card in state.hands[other] if card in holdable]
        pool = [*held, *(card for card in state.decks[pile] if card in holdable)]
        pool.sort(key=lambda _: random.random())
        for other in others:
            hand = state.hands[other]
            state.hands[other] = tuple(pool.pop() if card in holdable else card for card in hand)
        pool += [card for card in state.decks[pile] if card not in holdable]
        state.decks[pile] = tuple(sorted(pool, key=lambda _: random.random()))
    for other in others:
        state.hands[other] += known[other]
    return twin


def sees_no_secret(game, random):
    seat = random.choice([None, *range(len(game.look(0).seats))])
    twin = with_secrets_reshuffled(game, seat, random)
    assert view_of(state_of(twin), seat) == view_of(state_of(game), seat)
    return seat, twin


def secrets_are_kept(game, action, events, asked_next, random):
    """With the unseen cards swapped, a seat sees the same, and hears the same of an action."""
    seat, twin = sees_no_secret(game, random)
    for moved, seen in pairwise(events):
        if isinstance(seen, Seen):
            assert set(seen.audience) == {moved.source.seat, moved.target.seat} - {-1}

    # The same action needs the same cards to act with, and the same dice and Catalyst draws.
    state, original, actor = state_of(twin), state_of(game), game.to_act
    state.key, state.decks[1] = original.key, original.decks[1]
    state.hands[actor] = original.hands[actor]
    topic = game.look(0).question.topic
    # Which back a blind pick shows is chance, and the same die must find the same hand.
    blind_pick = any(isinstance(event, Plucked) for event in events)
    picked_unseen = any(isinstance(step, Reveal) and step.picks for step in original.steps)
    # A card that shows hidden cards must find the same ones.
    shows = topic in ("pick_card", "look", "arrange") or any(type(e) is Looked for e in events)
    if shows or blind_pick or picked_unseen or topic in ("answer_offer", "pick_pirate"):
        state.hands = original.hands.copy()
    if shows or blind_pick or topic in ("search", "emperor", "keywords", "overboard"):
        state.decks = original.decks.copy()
    heard, twin_heard = (
        [event for event in known_to(seat, each) if not isinstance(event, Seen)]
        for each in (events, twin.apply(action))
    )
    assert (heard, twin.to_act) == (twin_heard, asked_next)


def an_illegal_action_changes_nothing(game, before, random):
    card = random.choice(game.look(0).box.inventory)
    action = Action(
        random.choice(["drop", "pick", "give", "attempt"]), card, Place("hand", game.to_act)
    )
    if action not in game.legal_actions():
        try:
            game.apply(action)
        except IllegalAction:
            assert pack(game) == before
        else:
            raise AssertionError(f"{action} was accepted")


def going_back_to_here_loses_no_card(game, random):
    later = game.clone()
    state_of(later).tick += 1
    twin = rewound(game, later)
    for _ in range(4):
        if not twin.over:
            twin.apply(random.choice(twin.legal_actions()))
    every_card_is_in_one_place(twin.position(), state_of(twin).box)


def play_checked(seed, players=None, cards=None, share=1.0):
    """The checks that copy the game are made at a `share` of the actions, and the rest at all."""
    random = Random(seed)
    rules = HouseRules(*(random.random() < 0.3 for _ in range(3)))
    players, fast = players or 2 + seed % 5, random.random() < 0.5
    game = Game.new(players, seed, fast_start=fast, rules=rules, cards=cards)
    sample, settled, before, elsewhere = Random(seed), None, None, None
    seats, discarding = game.position()["seats"], set()
    for _ in range(200_000):
        if game.over:
            return
        action = random.choice(game.legal_actions())
        if sample.random() < share:
            if any(step.holds_secrets for step in state_of(game).steps):
                going_back_to_here_loses_no_card(game, sample)
            _apply_beside_copies(game, action, random)
        else:
            game.apply(action)
        state = state_of(game)
        cards = [*state.decks, *state.discards, *state.hands, state.missions]
        cards += [(each.card,) for each in state.interrupts]
        if (state.seats, state.exhausted) != settled:
            position = game.position()
            every_card_is_in_one_place(position, state.box)
            elsewhere = sorted(chain(*cards))
            if game.over:  # A victory comes before D7, so the last move's discards are never made.
                discarding |= {n for n, seat in enumerate(position["seats"]) if seat != seats[n]}
            else:
                discarding = {step.seat for step in state.steps if isinstance(step, Restore)}
            seats = position["seats"]
            table_rules_hold(position, state.box, discarding)
            settled = None if discarding else (state.seats.copy(), state.exhausted)
        elif cards != before:  # With the seats as they were, the rest must be too.
            assert sorted(chain(*cards)) == elsewhere
        before = cards
    raise AssertionError(f"Game {seed} did not end: {json.dumps(game.position())}")


def _apply_beside_copies(game, action, random):
    packed = pack(game)
    clone, saved, before = game.clone(), unpack(packed, state_of(game).box.set), game.clone()
    an_illegal_action_changes_nothing(game, packed, random)
    events = game.apply(action)
    outcome = events, game.legal_actions(), pack(game)
    for twin in (clone, saved):
        assert (twin.apply(action), twin.legal_actions(), pack(twin)) == outcome
    secrets_are_kept(before, action, events, game.to_act, random)


@cache
def games_to_try(*sheets):
    """Cards and a number of seats, if they need one: each edition alone, mixed and head to head."""
    games = []
    for edition in (SECOND_EDITION, FIRST_EDITION):
        both = load_mixed(edition)
        games += [(built_in(edition[0]), None)]
        games += [(both, None), (head_to_head(both, starters(edition)), 2)]
    return games + [(load_mixed([sheet, SECOND_EDITION[0]]), None) for sheet in sheets]


def _failure(sheets, share, seed):
    games = games_to_try(*sheets)
    cards, players = games[seed % len(games)]
    try:
        play_checked(seed, players, cards, share)
    except Exception as error:
        return f"game {seed}: {error!r}"
    return None


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("games", type=int)
    parser.add_argument("sheets", nargs="*", help="cards of your own, to mix in")
    parser.add_argument("--share", type=float, default=1.0)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    play = partial(_failure, options.sheets, options.share)
    with Pool(options.jobs) as pool:
        failures = [each for each in pool.imap_unordered(play, range(options.games)) if each]
    print(*failures, f"{options.games} games, {len(failures)} failed", sep="\n")
    sys.exit(bool(failures))

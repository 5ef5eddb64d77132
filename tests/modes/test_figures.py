"""Logs, squares, standings and ratings, worked out a second way from each game's events.

The games are a league night's, in which people leave, change device, are stood in for and take
moves back. The second way replays each game, and has its own formula for ratings.
"""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import pairwise, permutations
from math import exp, sqrt
from random import Random
from types import SimpleNamespace

import pytest

from tests.support.company import NAMES, Company
from twisted_skies.app.db import clubs, devices, keys
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.database import Database
from twisted_skies.app.db.devices import Visit
from twisted_skies.app.db.storage import Store
from twisted_skies.app.machine import INLINE
from twisted_skies.app.rooms.results import Results
from twisted_skies.cards.files import built_in
from twisted_skies.engine import events as ev
from twisted_skies.modes import daily
from twisted_skies.modes.campaign.voyages import BUILT_IN
from twisted_skies.modes.club import changes, league
from twisted_skies.modes.results import result_of
from twisted_skies.table.history import archive
from twisted_skies.table.model import intents, log
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import Scenario, TakeBack

PEOPLE, SEATS, ROUNDS, PHONE = 3, 4, 3, 10
MISHAPS = ("leaves", "moves", "steps away", "takes back", "stays")


def played(random, key, round_, mishaps):
    """Each person's mishap happens early in the game, after a few moves."""
    company = Company(
        PEOPLE, cards=built_in(), seed=f"{random.random()}", settings={"seats": SEATS}
    )
    company.table.set_scenario(Scenario("club", f"{key}:1:{round_}:0", "League"))
    at = {random.randrange(5, 60): seat for seat in range(PEOPLE)}
    caller, moves, phones = company.caller, iter(range(10**6)), set()
    company.caller = lambda seat: caller(seat + PHONE * (seat in phones))

    def sometimes():
        if (seat := at.get(next(moves))) is None or not company.table.playing:
            return
        match mishaps[seat]:
            case "leaves":
                company.send(seat, intents.Leave(company.chair(seat)))
            case "moves":
                ticket = company.send(seat, intents.IssueTicket()).ticket
                phones.add(seat)
                company.send(seat, intents.Redeem(ticket))
            case "steps away":
                company.send(seat, intents.SetAway(away=True))
            case "takes back":
                with suppress(Refused):
                    company.send(seat, intents.Ask(TakeBack()))

    return company.play_out(random.random(), sometimes)


def replayed(company):
    """Each seat's score after each round, its deeds, and how it stood at the end."""
    file = archive.file_of(company.table, company.log)
    undone = set()
    for end, entry in enumerate(file.entries):
        undone |= set(range(entry.entries, end)) if isinstance(entry, log.Rewound) else set()
    scores, deeds, turns, round_ = {}, defaultdict(Counter), defaultdict(list), 1
    left, away, playing = set(), set(), None
    for number, (entry, replay) in enumerate(archive.played_through(file)):
        if isinstance(entry, log.Reseated) and entry.change == "left":
            left.add(NAMES.index(entry.name))
        elif isinstance(entry, log.Presence):
            (away.add if entry.change == "stood_in" else away.discard)(entry.seat)
        elif number in undone:
            continue
        elif isinstance(entry, ev.TurnBegan | ev.GameEnded):
            view = replay.view()
            scores[round_], round_ = [seat.victory_points for seat in view.seats], view.round
            turns[playing].append(playing in away)
            playing = getattr(entry, "seat", None)
        elif isinstance(entry, ev.MissionCompleted) and entry.seat not in left:
            deeds[entry.seat]["missions"] += 1
        elif isinstance(entry, ev.Traded) and not entry.pirate:
            for seat in {entry.terms.by, entry.terms.to} - left:
                deeds[seat]["trades"] += 1
    absent = {seat for seat in range(PEOPLE) if sum(turns[seat]) > len(turns[seat]) / 2}
    order = [
        (2, False, 0)
        if n in left
        else (int(n in absent), n != view.winner, (n != view.winner) * seat.short)
        for n, seat in enumerate(view.seats)
    ]
    return SimpleNamespace(scores=scores, deeds=deeds, order=order, gone=left | absent)


def plackett_luce(skills):
    """Weng and Lin's update of each (mu, sigma), given in finishing order. It returns the mus."""
    variances = [sigma**2 + (25 / 300) ** 2 for _, sigma in skills]
    c = sqrt(sum(variance + (25 / 6) ** 2 for variance in variances))
    weights = [exp(mu / c) for mu, _ in skills]
    return [
        mu + variances[n] / c * (1 - sum(weights[n] / sum(weights[k:]) for k in range(n + 1)))
        for n, (mu, _) in enumerate(skills)
    ]


def check_ratings(before, after, game):
    """A tie may be broken either way, so the new mu lies between the outcomes."""
    outcomes = defaultdict(list)
    for order in permutations(range(PEOPLE)):
        if [game.order[n] for n in order] == sorted(game.order[:PEOPLE]):
            for n, mu in zip(order, plackett_luce([before[n] for n in order]), strict=True):
                outcomes[n].append(min(mu, before[n][0]) if n in game.gone else mu)
    for n in range(PEOPLE):
        assert min(outcomes[n]) - 1e-6 <= after[n][0] <= max(outcomes[n]) + 1e-6


def squares(scores, seat):
    totals = [0, *(scores[round_][seat] for round_ in sorted(scores))]
    gains = [now - before for before, now in pairwise(totals)]
    return "".join("⬛🟦🟦🟨🟨🟧"[min(max(gain, 0), 5)] for gain in gains[:30])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.long
def test_a_league_nights_figures_follow_from_its_events(tmp_path, seed):
    random, store = Random(seed), Store(connect(str(tmp_path / "games.sqlite")))
    engine = store.engine
    results, loop = Results(Database(engine), INLINE, BUILT_IN), asyncio.new_event_loop()
    club = changes.found("League", "owner-0", NAMES[0])
    for seat in range(1, PEOPLE):
        changes.apply(club, f"owner-{seat}", changes.JoinClub(NAMES[seat]), 0.0)
    for round_ in range(ROUNDS):
        changes.apply(club, "owner-0", changes.SeatRound(1, round_, (1, 2, 3)), 0.0)
    key = clubs.add(engine, clubs.new_id(), club).id
    totals, points, seen = defaultdict(Counter), Counter(), set()

    def skills():
        return [(m.mu, m.sigma) for m in clubs.find(engine, key).club.members.values()]

    for round_ in range(ROUNDS):
        mishaps = [MISHAPS[(seed + 2 * round_ + 3 * seat) % 5] for seat in range(PEOPLE)]
        company, before = played(random, key, round_, mishaps), skills()
        table, game = company.table, replayed(company)
        seen |= {type(entry) for entry in company.log}
        found = result_of(table, company.log, 0.0)
        if mishaps[0] != "leaves":
            assert daily.score(found).squares == squares(game.scores, 0)
        table.unstored, table.now = company.log, 1e6 * (round_ + 1)
        store.keep_cards(table.cards, table.cards_key)
        store.save(change_of(table, 1))
        loop.run_until_complete(results.catch_up())
        check_ratings(before, skills(), game)
        for seat in range(PEOPLE):
            behind = sum(o > game.order[seat] for o in game.order)
            tied = game.order.count(game.order[seat]) - 1
            points[NAMES[seat]] += round(12 * (behind + tied / 2) / (SEATS - 1))
            totals[seat] += game.deeds[seat] + Counter(games=1, wins=game.order[seat] == (0, 0, 0))

    for seat in range(PEOPLE):
        pair = random.sample([f"owner-{seat}", f"owner-{seat + PHONE}"], 2)
        keys.sign_in(engine, keys.issue_link(engine, Visit(pair[0], "", 0)), Visit(pair[1], "", 0))
    for seat in range(PEOPLE):
        player = devices.identify(engine, f"owner-{seat}").player
        book = loop.run_until_complete(results.logbook_of(player))
        names = ("games", "wins", "missions", "trades")
        assert [book.totals.get(name, 0) for name in names] == [
            totals[seat][name] for name in names
        ]
        assert sorted((each.name, each.games) for each in book.friends.values()) == [
            (name, ROUNDS) for name in NAMES[:PEOPLE] if name != NAMES[seat]
        ]
        assert sum(each.games for each in book.captains.values()) == ROUNDS
    club = clubs.find(engine, key).club
    assert {each.name: each.points for each in league.standings(club, club.leagues[0])} == points
    assert {log.Rewound, log.Reseated, log.Presence} <= seen
    loop.close()
    engine.dispose()

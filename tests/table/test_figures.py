"""In seeded games with take-backs and concessions, every figure is worked out a second way."""

import os
from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from tests.support import second_way
from tests.support.company import Company
from twisted_skies.bots import make_bot
from twisted_skies.cards.files import built_in, mixed, read
from twisted_skies.engine import events as ev
from twisted_skies.engine.host import hosting, prompts
from twisted_skies.table.history import archive, review
from twisted_skies.table.model import intents
from twisted_skies.table.model.log import Notice
from twisted_skies.table.play import take_backs

SEEDS = range(int(os.environ.get("FUZZ", "6")))
OWN = """Type,Name,Copies,Keywords,Tech rating,Coal,Victory points,Bounty,Text
Crew,Herald,5,"Gunner, Officer",1,,,,When this Crew is in a party that succeeds: gain 1 Victory Point.
Crew,Lookout,5,"Navigator, Scholar",1,,,,When you attempt a Mission: your Ship gets +2 on Ship Combat Rolls this turn.
Crew,Miser,3,"Thug, Priest",1,,,,Discard 2 cards from your hand to gain 1 Victory Point.
Personal Tech,Medal,6,,,3,,,Your Ship gets +1 Victory Point.
Personal Tech,Breastplate,4,,,1,,,"If its bearer would be discarded, instead discard this card."
Ship Tech,Trophy Case,3,,,2,,,Your Gunner Missions are each worth 1 more Victory Point.
Mission,Raid,5,Gunner,,2,3,2 Manifest cards and a Catalyst card,Pass a Ship Combat Roll of 5.
Mission,Duel,4,Officer,,,2,gain 1 Victory Point,Pass a Personal Combat Roll of 4.
Interrupt,Parcel,3,,,,,,All players pass one card from their hand to the player on their left.
Interrupt,Squall,6,,,,,,Play during a Mission Attempt. Roll a die. On 1 to 3: the Mission fails.
Interrupt,Sniper,6,,,,,,"The Attempter makes a Personal Combat Roll of 5. On a failure, they discard a Crew."
"""  # noqa: E501


@cache
def cards_for(seed):
    return mixed([built_in(), read(OWN.encode(), "own.csv").cards]) if seed % 2 else built_in()


def check_the_scores(table):
    events, seats = second_way.still_standing(table.unstored), hosting.public_view(table.game).seats
    cards = {card.id: card for card in table.cards.cards}
    scores = [second_way.score(events, cards, *each) for each in enumerate(seats)]
    assert [seat.victory_points for seat in seats] == scores
    assert second_way.totals_told(events, len(seats)) == scores
    return scores


def check_the_odds(game, met):
    view = hosting.public_view(game)
    if view.question.topic == "roller" and view.question.number:
        for choice in prompts.prompt(game, game.to_act).choices:
            assert choice.odds == pytest.approx(second_way.chance_of_passing(game, choice.action))
            met["rollers"] += 1
    if forecast := view.forecast:
        with suppress(second_way.TooMuch):
            chance = float(second_way.EveryWay(game, to_win=forecast.wins).chance(game))
            if forecast.if_paid:
                assert chance <= forecast.chance + 1e-9
            else:
                assert chance == pytest.approx(forecast.chance)
                met["odds with a stack"] += bool(view.interrupts) and 0 < chance < 1
                met["odds of winning"] += forecast.wins


def played(seed):
    """What the game came across. Every third is conceded."""
    random, met, seats = Random(seed), Counter(), 2 if seed % 3 == 2 else 3
    company = Company(seats, settings={"seats": seats}, seed=str(seed), cards=cards_for(seed))
    table, bots = company.table, [make_bot("standard", str(seat)) for seat in range(seats)]
    table.unstored[:0] = company.log
    while (seat := table.game.to_act) is not None:
        game, told = table.game, len(table.unstored)
        if game.look(0).attempt and (game.last_events or table.status.topic != "chance"):
            check_the_odds(game, met)
        if seats == 2 and table.status.round == 6:
            company.log = []
            company.send(seat, intents.Leave(company.chair(seat), concede=True))
            table.unstored = company.log
        elif random.random() < 0.02 and (by := random.randrange(seats)) in table.record.checkpoints:
            take_backs.take_back(table, by)
            met["take-backs"] += 1
        else:
            action = bots[seat].choose(game.look(seat), game.legal_actions())
            # A move that only passes is not noted, so that a take-back reaches further.
            table.play([action], by=None if action.kind == "pass" else seat)
        if any(type(each) in (ev.TurnBegan, ev.PointsChanged) for each in table.unstored[told:]):
            check_the_scores(table)

    scores, file = check_the_scores(table), archive.file_of(table, table.unstored)
    standing = second_way.still_standing(file.entries)
    undone = archive.undone(file.entries)
    by_the_record = ev.known_to(None, (e for n, e in enumerate(file.entries) if n not in undone))
    assert standing == [each for each in by_the_record if not isinstance(each, Notice)]
    assert [tally.points[-1] for tally in review.story(file).tallies] == scores
    assert archive.faults(file) == []
    met.update(each.ending for each in standing if isinstance(each, ev.GameEnded))
    met["points lost"] += sum(isinstance(e, ev.PointsChanged) and e.by < 0 for e in standing)
    return met


def test_scores_totals_and_odds_are_so():
    met = sum(map(played, SEEDS), Counter())
    wanted = ["rollers", "odds with a stack", "odds of winning", "take-backs", "points lost"]
    assert [each for each in (*wanted, "victory", "concession") if not met[each]] == []

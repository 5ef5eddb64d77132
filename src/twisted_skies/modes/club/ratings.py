"""Ratings, which follow from a club's list of games and from nothing else."""

from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce

from twisted_skies.modes.results import is_a_win, rank

from .model import Club, ClubGame, Placing, Skill

_MODEL = PlackettLuce()


def rating(skill: Skill) -> int:
    """The estimate of skill, on a scale that starts at 1,000."""
    return round(1000 + 40 * (skill.mu - _MODEL.mu))


def places(placings: list[Placing]) -> list[int]:
    """Their places among themselves, with those who left or were stood in for at the back."""
    ranks = [rank(each.place, each.absence) for each in placings]
    return [1 + sum(other < own for other in ranks) for own in ranks]


def rate(game: ClubGame, skills: Mapping[int, Skill]) -> None:
    """Only members are rated, against each other. Bots and guests just take up places."""
    for placing in game.placings:
        placing.change = 0
    rated = [
        (skills[each.member], each)
        for each in game.placings
        if each.member is not None and each.absence != "late"
    ]
    if not game.rated or len(rated) < 2:
        return
    after = _estimates([skill for skill, _ in rated], places([each for _, each in rated]))
    anyone_stayed = any(not each.absence for _, each in rated)
    for (skill, placing), (mu, sigma) in zip(rated, after, strict=True):
        before = rating(skill)
        if anyone_stayed:
            skill.mu, skill.sigma = min(mu, skill.mu) if placing.absence else mu, sigma
        skill.games += 1
        skill.wins += is_a_win(placing.place, placing.absence)
        placing.change = rating(skill) - before


def rate_again(club: Club) -> None:
    """After a change to any game but the latest."""
    skills = defaultdict(Skill, {key: copy(each) for key, each in club.carried.items()})
    for game in reversed(club.games):
        rate(game, skills)
    for key, member in club.members.items():
        for name in Skill.__struct_fields__:
            setattr(member, name, getattr(skills[key], name))


def _estimates(skills: list[Skill], places: list[int]) -> list[tuple[float, float]]:
    """Each member's new mu and sigma.

    Given a tie, the model can reward a worse place more. So those who share a place take turns at
    the front of it, and the results are averaged.
    """
    outcomes = []
    for turn in range(lcm(*map(places.count, places))):
        ranks = [
            float(place * len(places) + (places[:seat].count(place) + turn) % places.count(place))
            for seat, place in enumerate(places)
        ]
        teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
        outcomes.append([new for (new,) in _MODEL.rate(teams, ranks=ranks)])
    return [
        (fmean(each.mu for each in own), fmean(each.sigma for each in own))
        for own in zip(*outcomes, strict=True)
    ]

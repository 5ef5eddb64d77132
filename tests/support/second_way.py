"""Scores, the log's totals and odds, worked out without the code that the game uses for them."""

from collections import Counter
from fractions import Fraction
from typing import get_args

from twisted_skies.cards import effects as fx
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.host.hosting import state_of
from twisted_skies.table.model.log import TakenBack

ABOARD = ("crew", "tech", "ship_tech")


def still_standing(entries):
    """The engine's public events, as a page is left with them after each take-back."""
    events = []
    for entry in ev.known_to(None, entries):
        if isinstance(entry, TakenBack):
            events = events[: len(events) - entry.undone]
        elif isinstance(entry, get_args(ev.Event)):
            events.append(entry)
    return events


def totals_told(events, seats):
    """The last total that the log gave for each seat. Each step must add up."""
    totals = [0] * seats
    for event in events:
        if isinstance(event, ev.PointsChanged):
            assert event.by and totals[event.seat] + event.by == event.victory_points
        elif isinstance(event, ev.PointsGained):
            assert totals[event.seat] + event.points == event.victory_points
        if isinstance(event, ev.PointsChanged | ev.PointsGained | ev.MissionCompleted):
            totals[event.seat] = event.victory_points
    return totals


def score(events, cards, seat, view):
    """From the cards that the events moved. Only a Crew's keywords are taken from the view."""
    held, points = {zone: Counter() for zone in (*ABOARD, "completed")}, 0
    for event in events:
        if isinstance(event, ev.Moved):
            for place, change in ((event.source, -1), (event.target, 1)):
                if place.seat == seat and place.zone in held:
                    held[place.zone][event.card] += change
            if event.source.zone == event.target.zone == "crew":
                for number, change in ((event.source.seat, -1), (event.target.seat, 1)):
                    for tech in _borne(events, event) if number == seat else ():
                        held["tech"][tech] += change
        elif isinstance(event, ev.PointsGained) and event.seat == seat:
            points += event.points
    missions = [cards[each] for each in held["completed"].elements()]
    points += sum(mission.victory_points for mission in missions)
    aboard = [view.ship, *(card for zone in ABOARD for card in held[zone].elements())]
    for effect in (effect for card in aboard for effect in cards[card].effects):
        if isinstance(effect, fx.Renown):
            points += effect.by * sum(effect.keyword in ("all", *each.needs) for each in missions)
        elif isinstance(effect, fx.Points):
            points += effect.by * _how_many(effect.per, held, view)
    return points


def _borne(events, defection):
    """The Tech that goes with a Crew to another Ship, for which there are no events."""
    tech, serial = Counter(), defection.source.crew
    for event in events:
        if event is defection:
            break
        if isinstance(event, ev.Moved):
            for place, change in ((event.source, -1), (event.target, 1)):
                tech[event.card] += change * ((place.zone, place.crew) == ("tech", serial))
    return tech.elements()


def _how_many(per, held, view):
    if per is None:
        return 1
    if per.kind == "crew":
        return sum(not set(per.labels).isdisjoint(member.keywords) for member in view.crew)
    return held["completed" if per.where == "completed" else per.kind].total()


class TooMuch(Exception):
    """There are too many ways to play on, or a hidden card decides."""


class EveryWay:
    """Plays the real game on from a decision, for every die and every choice but to Interrupt."""

    def __init__(self, game, *, to_win, most=2500):
        look = game.look(0)
        self.seat, self.turn, self.to_win, self.left = look.attempter, look.turn, to_win, most
        self.allies = (look.attempter, look.attempt.helper)

    def chance(self, game):
        topic, actions = game.look(0).question.topic, game.legal_actions()
        if topic in ("chance", "use", "play_or_keep", "extra_drop"):
            actions = [PASS]
        best = max if game.to_act in self.allies else min
        return best(self.after(game, action) for action in actions)

    def after(self, game, action):
        return sum(chance * self.judge(*fall) for chance, *fall in self.falls(game, action))

    def falls(self, game, action, dice=()):
        """Each way that the dice can fall, with its chance."""
        self.left -= 1
        twin = game.clone()
        state_of(twin).dice = dice
        events = self.until_it_is_decided(twin.apply(action))
        unforced = [each for each in events if isinstance(each, ev.Rolled)][len(dice) :]
        struck = any(getattr(e, "why", "") == "play" and e.source.zone == "deck" for e in events)
        if self.left < 0 or struck or any(roll.purpose == "emperor" for roll in unforced):
            raise TooMuch
        if not unforced:
            return [(Fraction(1, 6 ** len(dice)), twin, events)]
        return [fall for die in range(1, 7) for fall in self.falls(game, action, (*dice, die))]

    def until_it_is_decided(self, events):
        ends = (ev.AttemptFailed, ev.PhaseBegan if self.to_win else ev.MissionCompleted)
        return next((events[: n + 1] for n, e in enumerate(events) if isinstance(e, ends)), events)

    def judge(self, game, events):
        match events[-1:]:
            case [ev.GameEnded(winner=winner)]:
                return winner == self.seat
            case [ev.MissionCompleted()] if not self.to_win:
                return 1
            case [ev.AttemptFailed() | ev.PhaseBegan()]:
                return 0
        return self.chance(game)


def chance_of_passing(game, action):
    """Of the plain Combat Roll that picking this Crew makes, if nobody changes the die."""
    passed = 0
    for die in range(1, 7):
        twin = game.clone()
        state_of(twin).dice = (die,)
        events = twin.apply(action)
        while not (settled := [each for each in events if isinstance(each, ev.CombatSettled)]):
            events = twin.apply(PASS)
        passed += settled[0].scores[0].won
    return passed / 6

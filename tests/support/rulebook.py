"""Tests that read like the rulebook: set a position and the dice, play cards by name, assert."""

import csv
import io
from dataclasses import dataclass, field
from pathlib import Path

from twisted_skies import Game, HouseRules
from twisted_skies.cards.files import load_mixed, mixed, read
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.host import whole_moves
from twisted_skies.engine.model.deals import Aid, Offer, Terms

CARDS = load_mixed(["imperial", Path(__file__).with_name("props.toml"), "overgrowth"])

JONAS, REVOLVER, ARMOR = "jonas-merriweather", "heavy-revolver", "heavy-armor"
APE_MEN, WILL, EMPEROR = "ape-men-in-battle-armor", "will-of-the-people", "the-emperor-penitent"


@dataclass
class Seat:
    """A Crew is an id, or a tuple of an id and its Tech."""

    ship: str = "barge"
    crew: list = field(default_factory=list)
    exhausted: list = field(default_factory=list)
    hand: list = field(default_factory=list)
    ship_tech: list = field(default_factory=list)
    completed: list = field(default_factory=list)

    def position(self):
        def member(entry, exhausted):
            card, *tech = [entry] if isinstance(entry, str) else entry
            return {"card": card, "tech": tech, "exhausted": exhausted}

        crew = [member(c, False) for c in self.crew] + [member(c, True) for c in self.exhausted]
        printed = {key: getattr(self, key) for key in ("ship", "hand", "ship_tech", "completed")}
        return {**printed, "crew": crew}


def seated(you=None, rival=None, *others, phase="first_drop", dice=(), rules=None, **position):
    """Unless told otherwise, both decks begin with cards that do nothing."""
    seats = [(seat or Seat()).position() for seat in (you, rival, *others)]
    cards = position.pop("cards", CARDS)
    decks = {"manifest_deck": ["deckhand"] * 12, "catalyst_deck": ["daydream"] * 12}
    position = {"phase": phase, "seats": seats, **decks, **position}
    return Table(Game.from_position(position, dice, rules=HouseRules(**rules or {}), cards=cards))


def attempting(you, rival=None, *others, mission="errand", party=None, **position):
    """A table at which your Ready Crew have just set out on a Mission."""
    table = seated(you, rival, *others, phase="mission_attempt", missions=[mission], **position)
    table.you.attempts(mission, party)
    return table


class Table:
    def __init__(self, game):
        self.game, self.events = game, list(game.last_events)
        self.players = [Player(self, seat) for seat in range(len(game.look(0).seats))]
        self.you, self.rival, self.third = (*self.players, None)[:3]

    @property
    def topic(self):
        return None if self.game.over else self.game.look(0).question.topic

    @property
    def position(self):
        return self.game.position()

    @property
    def discards(self):
        return sorted(self.position["manifest_discard"])

    @property
    def last_roll(self):
        return self.told(ev.CombatSettled)[-1].scores[0]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def apply(self, *actions):
        self.events += self.game.apply_all(actions)

    def pass_until(self, reached):
        for _ in range(5000):
            if reached():
                return self
            self.apply(PASS)
        raise AssertionError("It was never reached.")

    def settle(self):
        """Nobody Interrupts."""
        return self.pass_until(lambda: self.topic != "chance")

    def skip_to(self, topic, seat=None):
        return self.pass_until(lambda: self.topic == topic and seat in (None, self.game.to_act))


class Player:
    def __init__(self, table, seat):
        self.table, self.seat = table, seat

    def __getattr__(self, name):
        """`hand`, `ship_tech`, `completed`, `victory_points` and the like."""
        return self.table.position["seats"][self.seat][name]

    @property
    def crew(self):
        return {each["card"]: each for each in self.table.position["seats"][self.seat]["crew"]}

    @property
    def aboard(self):
        return [each.card for each in self._cards.crew]

    @property
    def ready(self):
        look = self.table.game.look(self.seat)
        return [self._cards.member(serial).card for serial in look.ready(self.seat)]

    @property
    def _cards(self):
        return self.table.game.look(self.seat).me

    def options(self, kind):
        """The cards at which this seat's actions of a kind point, once it is asked."""
        self.table.settle()
        assert self.table.game.to_act == self.seat
        return sorted(each.card for each in self.table.game.legal_actions() if each.kind == kind)

    def does(self, kind, card="", zone=None, **fields):
        """Take an action, letting chances to Interrupt go by until it is on offer."""
        game = self.table.game
        while True:
            for action in game.legal_actions() if game.to_act == self.seat else ():
                named = all(getattr(action, key) == value for key, value in fields.items())
                there = zone is None or (action.place and action.place.zone == zone)
                if (action.kind, action.card) == (kind, card) and named and there:
                    return self.table.apply(action)
            assert self.table.topic == "chance", f"No {kind} {card} in {game.legal_actions()}"
            self.table.apply(PASS)

    def drops(self, card, on=None):
        self.does("drop", card)
        if on and self.table.topic == "bearer":
            self.picks(on)

    def picks(self, *cards, zone=None):
        for card in cards:
            self.does("pick", card, zone)

    def interrupts(self, card):
        self.does("interrupt", card)

    def passes(self):
        self.table.settle()
        self.does("pass")

    def _serials(self, cards):
        ready = self.table.game.look(self.seat).ready(self.seat)
        return tuple(s for s in ready if cards is None or self._cards.member(s).card in cards)

    def attempts(self, mission, party=None, call=False, coal=0):
        self.table.settle()
        party = self._serials(party)
        self.table.apply(
            *whole_moves.attempting(self.seat, self._cards, mission, party, call=call, coal=coal)
        )

    def aids(self, crew=None, **price):
        self.table.apply(
            *whole_moves.aiding(self._cards, Aid(self.seat, self._serials(crew), **price))
        )

    def offers(self, to, cards, wants, told=None, **promises):
        self.table.settle()
        look = self.table.game.look(self.seat)
        terms = Terms(self.seat, to.seat, tuple(told or ["any"] * len(cards)), wants, **promises)
        opening = whole_moves.opening(look.attempter, self.seat, to.seat)
        self.table.apply(*opening, *whole_moves.drafting(look.box, Offer(terms, tuple(cards))))

    def gives(self, *cards):
        self.table.apply(*whole_moves.giving(self.seat, cards))

    def pirates(self, cards, wants=1):
        self.table.settle()
        self.table.apply(*whole_moves.pirating(self.seat, cards, wants))


def with_cards(*rows):
    """The test cards, and more: each a type, a name and its text. Crew are Thugs with one slot."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(
        [
            "Type",
            "Name",
            "Text",
            "Keywords",
            "Tech rating",
            "Coal",
            "Crew rating",
            "Victory total",
            "Victory points",
        ]
    )
    figures = {"Crew": ["Thug", 1], "Personal Tech": ["", "", 1], "Ship Tech": ["", "", 1]}
    figures |= {"Ship": ["", 2, "", 6, 20], "Mission": ["Thug", "", "", "", "", 3]}
    writer.writerows([*row, *figures.get(row[0], ())] for row in rows)
    return mixed([CARDS, read(sheet.getvalue().encode(), "more.csv").cards])

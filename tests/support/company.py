"""A table with people at it and no server: intents go in, scenes come out, and time is told."""

from contextlib import suppress
from itertools import count
from random import Random

import msgspec

from benchmarks.random_player import random_intent
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.model.places import Place
from twisted_skies.table import autopilot, dispatch
from twisted_skies.table.dispatch import Caller
from twisted_skies.table.history import review
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby
from twisted_skies.table.play.players import welcome_back
from twisted_skies.table.scenes import alerts
from twisted_skies.table.scenes.builder import SceneBuilder

from .rulebook import CARDS, seated

NAMES = ("Ada", "Bram", "Cleo", "Dov", "Esme", "Finn")


def last_frame(file):
    return [frame() for frame in review.steps(file)][-1]


class Company:
    """The first `people` seats are people, and the rest bots. Seats, if given, set a position."""

    def __init__(
        self, people, *seats, settings=None, seed="company", cards=CARDS, start=True, **position
    ):
        usual = {"seats": len(seats) or 4, "pace": "instant", "sets": ("imperial",)}
        options = Settings(**usual | (settings or {}))
        self.table = lobby.open_table(cards, options, "owner-0", NAMES[0], 0.0)
        self.table.record.seed = seed
        self.log, self.alerts, self._ids = [], [], count()
        for seat in range(1, people):
            self.send(seat, intents.Sit(NAMES[seat]))
        if start:
            lobby.start(self.table)
        if seats:
            self.table.unstored, self.table.record.entries = [], 0
            self.table.install(seated(*seats, cards=cards, **position).game)
        self.wait(0)

    def caller(self, seat):
        """Devices are numbered as the seats that they start in, and keep their number."""
        owner = f"owner-{seat}"
        return Caller(owner, next(iter(self.table.seats_of(owner)), None))

    def closes(self, *devices):
        present = self.table.present
        everyone = {f"owner-{n}" for n in range(20)} if present is None else present
        self.table.present = everyone - {f"owner-{n}" for n in devices}
        self.wait(0)

    def opens(self, device):
        self.closes()
        self.table.present |= {f"owner-{device}"}
        welcome_back(self.table, f"owner-{device}")
        self.wait(0)

    def chair(self, seat):
        return self.table.record.chairs[seat].id

    def scene_of(self, caller):
        return SceneBuilder().sights(self.table, [caller], ())[caller].whole()

    def scene(self, seat):
        return self.scene_of(self.caller(seat))

    def shown(self, seat):
        return msgspec.json.encode(self.scene(seat))

    def topic(self, seat):
        prompt = self.scene(seat).private.prompt
        return prompt and prompt.question.topic

    @property
    def position(self):
        return self.table.game.position()

    def hand(self, seat):
        return self.position["seats"][seat]["hand"]

    def told(self, kind):
        return [entry for entry in self.log if isinstance(entry, kind)]

    def send(self, seat, intent, version=None, request=None):
        table, before = self.table, self.table.write()
        version = table.record.version if version is None else version
        try:
            answer = dispatch.serve(
                table, self.caller(seat), request or str(next(self._ids)), version, intent
            )
        except Refused:
            assert table.write() == before, "a refusal changed the table"
            raise
        self.wait(0)
        return answer

    def passes(self, *seats):
        for seat in seats:
            self.send(seat, intents.Act((PASS,)))

    def acts(self, seat, kind, card):
        self.send(seat, intents.Act((Action(kind, card, Place("hand", seat)),)))

    def offers(self, seat, to, card, want="any", told="any", **more):
        self.send(seat, intents.Propose(to, (card,), (told,), (want,), **more))
        return self.table.record.serials

    def prefers(self, seat, **preferences):
        for name, value in preferences.items():
            is_a_list = isinstance(value, frozenset)
            self.send(seat, intents.SetPreference(name, () if is_a_list else value))
            for item in value if is_a_list else ():
                self.send(seat, intents.SetPreference(name, item, on=True))

    def wait(self, seconds):
        until = self.table.now + seconds
        while (due := self.carry_on()) <= until:
            self.table.now = due
            self._store()
        self.table.now = until
        self._store()

    def carry_on(self):
        due = autopilot.carry_on(self.table)
        raised, next_alert = alerts.take(self.table)
        self.alerts += raised
        return min(due, next_alert)

    def play_out(self, seed=0, after_each=lambda: None):
        """The people play at random until the game is over."""
        random, people = (
            Random(seed),
            [s for s, c in enumerate(self.table.record.chairs) if c.owner],
        )
        for _ in range(20_000):
            if not self.table.playing:
                return self
            seat = random.choice(people)
            if intent := random_intent(msgspec.json.decode(self.shown(seat)), random):
                with suppress(Refused):
                    self.send(seat, msgspec.convert(intent, intents.Intent))
                after_each()
            self.wait(0.05)
        raise AssertionError("The game stalled.")

    def _store(self):
        self.log += self.table.unstored
        self.table.unstored = []

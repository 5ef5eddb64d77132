"""People who double-click, vanish, change device, vote and take back can't spoil a table."""

import os
from contextlib import suppress
from copy import deepcopy
from random import Random

import msgspec
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from benchmarks.random_player import random_intent
from tests.support.company import Company
from tests.support.invariants import with_secrets_reshuffled
from twisted_skies.cards.files import built_in
from twisted_skies.engine.host.corrections import DealCard, MoveCard
from twisted_skies.engine.model.places import Place
from twisted_skies.table.autopilot import NEVER
from twisted_skies.table.model import intents, log, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import ChangeClock, StandIn, TakeBack
from twisted_skies.table.scenes.builder import SceneBuilder
from twisted_skies.table.table import Table

DEVICES = range(6)
SEEDS = st.integers(0, 2**32).map(Random)


class WatchedCompany(Company):
    """After each step that the table takes, it checks that whoever lost something was warned."""

    def __init__(self, *arguments, **options):
        self.moves, self.ayes, self.asked_for_a_bot = [], set(), set()
        self.before, self.checked = None, 0
        super().__init__(*arguments, **options)

    def carry_on(self):
        self.before = self.before or self.public()
        due = super().carry_on()
        self._store()
        for entry in self.log[self.checked :]:
            if isinstance(entry, log.Presence) and entry.change == "stood_in":
                self.check_stand_in(entry.seat)
            elif isinstance(entry, log.TakenBack):
                self.taker = entry.seat
            elif isinstance(entry, log.Rewound):
                self.check_take_back(entry.entries)
        self.checked, self.before = len(self.log), self.public()
        if self.before.vote is None:
            self.ayes, self.vote_seen_at = set(), None
        elif self.vote_seen_at is None:
            self.vote_seen_at = self.table.now
        return due

    def public(self):
        return self.scene(19)

    def check_stand_in(self, seat):
        now, gone_at = self.table.now, self.table.record.chairs[seat].gone_at
        out_of_time = any(each.seat == seat and each.at <= now for each in self.before.deadlines)
        voted = any(
            isinstance(entry, log.VoteEnded) and entry.motion == StandIn(seat) and entry.carried
            for entry in self.log[self.checked :]
        )
        warned = self.vote_seen_at is not None and now >= self.vote_seen_at + timing.NOTICE
        long_gone = gone_at is not None and now >= gone_at + timing.HOST_AWAY
        assert seat in self.asked_for_a_bot or out_of_time or (voted and (warned or long_gone))

    def check_take_back(self, mark):
        lost = {seat for seat, at in self.moves if at > mark and seat in self.table.people}
        assert lost <= {self.taker, *self.ayes}, (
            "A move was taken back without its maker's consent."
        )
        self.moves = [(seat, at) for seat, at in self.moves if at < mark]


class GameNight(RuleBasedStateMachine):
    @initialize(random=SEEDS)
    def gather(self, random):
        people, clock = random.randint(2, 4), random.choice(["none", "none", "brisk", "day"])
        options = {"clock": clock, "fast_start": True, "seats": random.randint(people, 4)}
        cards = built_in(random.choice(["imperial", "imperial-2"]))
        self.company = company = WatchedCompany(
            people, settings=options, seed=str(random.random()), cards=cards, start=False
        )
        self.table = company.table
        for seat in range(people):
            asks = random.choice(["cards", "cards", "always", "listed"])
            company.prefers(seat, asks=asks, patient=random.random() < 0.2)
        company.closes()
        if random.random() < 0.8:
            company.send(0, intents.Start())

    def here(self, *, seated):
        return [
            device
            for device in DEVICES
            if f"owner-{device}" in self.table.present
            and bool(self.table.seats_of(f"owner-{device}")) == seated
        ]

    def press(self, device, intent, random):
        """Sometimes twice, and then the second press must change nothing."""
        company, version = self.company, self.table.version
        seat, told, polled = company.caller(device).seat, len(company.log), self.table.status.polled
        if isinstance(intent, intents.Ballot) and seat is not None:
            (company.ayes.add if intent.aye else company.ayes.discard)(seat)
        company.asked_for_a_bot = {seat} if intent == intents.SetAway(away=True) else set()
        with suppress(Refused):
            company.send(device, intent, version)
            if isinstance(intent, intents.Move | intents.Accept) and not polled:
                company.moves.append((seat, told))
            if random.random() < 0.3 and not isinstance(intent, intents.Ask):
                once = company.shown(19), company.shown(device)
                with suppress(Refused):
                    company.send(device, intent, version)
                assert (company.shown(19), company.shown(device)) == once, intent

    def play_a_move(self, random, devices):
        for device in random.sample(devices, len(devices)):
            scene = self.company.scene(device)
            if scene.hosting and scene.stage == "lobby":
                intent = {"type": "Start"}
            else:
                intent = random_intent(msgspec.to_builtins(scene, str_keys=True), random)
            if intent:
                self.press(device, msgspec.convert(intent, intents.Intent), random)
                return True
        return False

    @rule(random=SEEDS)
    def play(self, random):
        for _ in range(random.randint(1, 12)):
            if not self.play_a_move(random, self.here(seated=True)):
                self.company.wait(2)

    @rule(seconds=st.sampled_from([1, 20, 50, 130, timing.DAY]))
    def time_passes(self, seconds):
        if not self.table.deserted:
            self.company.wait(seconds if self.table.by_post else min(seconds, 130))

    @rule(device=st.sampled_from(DEVICES), comes=st.booleans())
    def come_or_go(self, device, comes):
        (self.company.opens if comes else self.company.closes)(device)

    @rule(random=SEEDS)
    def take_back(self, random):
        for device in random.sample(seated := self.here(seated=True), min(len(seated), 1)):
            self.press(device, intents.Ask(TakeBack()), random)
        for device in seated:
            if (vote := self.company.scene(device).vote) and random.random() < 0.8:
                self.press(device, intents.Ballot(vote.id, random.random() < 0.8), random)

    @rule(random=SEEDS)
    def meddle(self, random):
        if not (seated := self.here(seated=True)):
            return
        device, other = random.choice(seated), random.randrange(len(self.table.names))
        scene, chair = self.company.scene(device), self.company.chair(other)
        vote = scene.vote.id if scene.vote else 0
        leaving = intents.Leave(scene.chairs[scene.seat].id, random.random() < 0.5)
        choices = [
            *[intents.Ask(StandIn(other))] * 2,
            intents.Ask(DealCard(other, "catalyst")),
            intents.Ask(MoveCard("", Place("hand", other), Place("discard"))),
            intents.Ask(ChangeClock(random.choice(["none", "brisk", "day"]))),
            *[intents.Ballot(vote, random.random() < 0.6)] * 3,
            intents.Withdraw(vote),
            intents.Undo(),
            intents.Claim("chance"),
            intents.SetAway(random.random() < 0.5),
            intents.SetPreference(
                "orders", random.choice(["pass", "sell_aid"]), random.random() < 0.5
            ),
            intents.HandOver(chair),
            intents.Unseat(chair=chair),
            intents.Advertise(random.random() < 0.7),
            *[intents.Remove(chair)] * (random.random() < 0.3),
            intents.AddBot(len(scene.chairs)),
            *[leaving] * (random.random() < 0.3),
        ]
        self.press(device, random.choice(choices), random)

    @rule(random=SEEDS)
    def ask_for_a_seat(self, random):
        for device in self.here(seated=False)[:1]:
            chair = self.company.chair(random.randrange(len(self.table.names)))
            self.press(device, intents.AskForSeat(chair, f"Guest {device}"), random)
        for device in self.here(seated=True):
            for request in self.company.scene(device).requests:
                self.press(device, intents.Admit(request.id, random.random() < 0.7), random)

    @invariant()
    def no_secret_crosses(self):
        """A screen looks the same however the cards that its seat can't see are dealt."""
        table = self.table
        searcher = (
            table.status.to_act
            if table.status.topic in ("search", "emperor", "pick_card", "look", "arrange")
            else -1
        )
        for device in DEVICES if table.playing else ():
            caller = self.company.caller(device)
            if caller.seat != searcher:
                twin = Table(deepcopy(table.record), table.cards, table.now)
                twin._hold(with_secrets_reshuffled(table.game, caller.seat, Random(device)))
                shown = SceneBuilder().sights(twin, [caller], ())[caller].whole()
                assert shown == self.company.scene(device)

    @invariant()
    def there_is_a_host_and_a_way_on(self):
        table = self.table
        hosts = [chair for chair in table.record.chairs if chair.host]
        assert len(hosts) == bool(table.people)
        if self.here(seated=True) and hosts[0].gone_at is not None and not table.ended:
            assert table.now < hosts[0].gone_at + timing.HOST_AWAY
        if table.playing and table.in_company:
            assert self.company.scene(19).waiting_for or self.company.carry_on() != NEVER

    def teardown(self):
        """Everyone but one person goes for good, and that one can still get a round played."""
        if not hasattr(self, "table") or not self.table.people or self.table.ended:
            return
        company, table, random = self.company, self.table, Random(0)
        device = int(table.owner_of(table.people[-1]).partition("-")[2])
        company.closes(*DEVICES)
        company.opens(device)
        self.press(device, intents.SetAway(away=False), random)
        goal = table.status.turn + len(table.names) + 1
        for _ in range(600):
            if table.ended or table.status.turn >= goal:
                return
            scene = company.scene(device)
            if self.play_a_move(random, [device]):
                continue
            if scene.vote:
                company.wait(scene.vote.until - table.now)
            elif scene.deadlines:
                company.wait(max(each.at for each in scene.deadlines) - table.now)
            elif scene.waiting_for:
                self.press(device, intents.Ask(StandIn(scene.waiting_for[0])), random)
            company.wait(10)
        raise AssertionError(f"The table stalled at {table.status}, after {company.log[-4:]}")


TestGameNight = GameNight.TestCase
TestGameNight.settings = settings(
    max_examples=int(os.environ.get("FUZZ", "25")),
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)

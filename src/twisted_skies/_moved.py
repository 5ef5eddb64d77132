"""Module paths and names of earlier releases. They still import, with a `DeprecationWarning`."""

import importlib
import inspect
import sys
import warnings
from collections.abc import Sequence
from functools import wraps
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from operator import attrgetter
from types import ModuleType
from typing import Any

_PACKAGE = "twisted_skies."

# Each old module, and the modules that hold its names now. The first has most of them.
MOVED: dict[str, tuple[str, ...]] = {
    "bots.appraisal": ("bots.evaluation.appraisal", "bots.evaluation.label_bits"),
    "bots.crewing": ("bots.policies.crew",),
    "bots.haggling": ("bots.policies.trading",),
    "bots.memory": ("bots.policies.memory", "bots.evaluation.trust"),
    "bots.outlook": ("bots.evaluation.win_chance",),
    "bots.sabotage": ("bots.policies.interrupts",),
    "bots.temperaments": ("bots.policies.temperaments",),
    "bots.venturing": ("bots.policies.missions",),
    "bots.worth": ("bots.evaluation.worth",),
    "cards.assembly": ("cards.io.assembly",),
    "cards.checks": ("cards.io.checks",),
    "cards.findings": ("cards.io.findings",),
    "cards.grids": ("cards.io.grids",),
    "cards.labels": ("cards.io.labels",),
    "cards.reading": ("cards.wording.read_card",),
    "cards.rows": ("cards.io.rows",),
    "cards.sentences": ("cards.wording.read_sentence",),
    "cards.text": ("cards.wording.write", "cards.wording.terms"),
    "engine.attempts": ("engine.rules.missions.attempt", "engine.rules.missions.bounty"),
    "engine.batches": ("engine.host.whole_moves",),
    "engine.boarding": ("engine.rules.entering_play",),
    "engine.box": ("engine.model.box",),
    "engine.chance": ("engine.model.randomness",),
    "engine.combat": ("engine.rules.combat",),
    "engine.corrections": ("engine.host.corrections",),
    "engine.deals": ("engine.model.deals", "engine.model.descriptions"),
    "engine.deeds": ("engine.effects.perform", "engine.effects.aim"),
    "engine.dice": ("engine.core.dice",),
    "engine.door": ("engine.core.moving",),
    "engine.drawing": ("engine.rules.drawing",),
    "engine.drops": ("engine.rules.drops",),
    "engine.emperor": ("engine.rules.emperor",),
    "engine.exchange": ("engine.rules.trading.exchange",),
    "engine.glimpses": ("engine.core.known_cards",),
    "engine.guide": ("engine.host.prompts",),
    "engine.hosting": ("engine.host.hosting", "_retired"),
    "engine.interrupts": ("engine.rules.interrupts",),
    "engine.limits": ("engine.core.limits",),
    "engine.losses": ("engine.rules.losses", "engine.rules.coal"),
    "engine.mustering": (
        "engine.rules.missions.party",
        "engine.actions",
        "_retired",
    ),
    "engine.picks": ("engine.core.options",),
    "engine.pieces": ("engine.model.pieces",),
    "engine.pirates": ("engine.rules.trading.pirate_trading",),
    "engine.places": ("engine.model.places",),
    "engine.positions": ("engine.formats.positions",),
    "engine.promises": ("engine.core.promises",),
    "engine.prospects": ("engine.host.prospects",),
    "engine.replay": ("engine.formats.replay",),
    "engine.requirements": ("engine.rules.missions.requirements",),
    "engine.saves": ("engine.formats.saves",),
    "engine.setup": ("engine.rules.setup",),
    "engine.standing": ("engine.model.ratings",),
    "engine.state": ("engine.core.state",),
    "engine.targets": ("engine.effects.targets",),
    "engine.trading": ("engine.rules.trading.open_trading", "engine.actions", "_retired"),
    "engine.turn": ("engine.rules.turn",),
    "engine.views": ("engine.formats.views", "_retired"),
    "engine.will": ("engine.rules.will",),
    "server.audience": ("server.rooms.audience",),
    "server.backup": ("server.db.backup",),
    "server.card_routes": ("server.api.cards",),
    "server.changes": ("server.db.changes",),
    "server.chores": ("server.api.jobs",),
    "server.clerk": ("server.db.commit_queue",),
    "server.custody": ("server.rooms.stored_table",),
    "server.database": ("server.db.connection",),
    "server.hall": ("server.rooms.registry",),
    "server.http": ("server.api.http", "_retired"),
    "server.identity": ("server.api.identity",),
    "server.limits": ("server.protocol.limits",),
    "server.messages": ("server.protocol.messages",),
    "server.migrations": ("server.db.migrations",),
    "server.migrations.versions": ("server.db.migrations.versions",),
    "server.migrations.versions.v1_first_schema": (
        "server.db.migrations.versions.v1_first_schema",
    ),
    "server.migrations.versions.v2_many_processes": (
        "server.db.migrations.versions.v2_many_processes",
    ),
    "server.outbox": ("server.rooms.outbox",),
    "server.patches": ("server.protocol.patches",),
    "server.peers": ("server.db.peers",),
    "server.reading": ("server.protocol.decoding",),
    "server.room": ("server.rooms.room", "server.rooms.authority", "_retired"),
    "server.rounds": ("server.rooms.sweeper",),
    "server.routes": ("server.api.tables",),
    "server.schema": ("server.db.schema",),
    "server.screen": ("server.rooms.screen",),
    "server.sockets": ("server.api.sockets",),
    "server.storage": ("server.db.storage",),
    "server.workshop": ("server.process_pool",),
    "table.advice": ("table.teaching.hints",),
    "table.archive": ("table.history.archive",),
    "table.automata": ("table.play.bot_seats",),
    "table.banter": ("table.model.remarks",),
    "table.company": ("table.play.players",),
    "table.desk": ("table.dispatch",),
    "table.intents": ("table.model.intents",),
    "table.lessons": ("table.teaching.lessons",),
    "table.lobby": ("table.play.lobby", "table.play.seats", "table.play.names"),
    "table.log": ("table.model.log",),
    "table.market": ("table.play.market",),
    "table.moves": ("table.play.moves",),
    "table.polls": ("table.play.polls",),
    "table.record": ("table.model.record",),
    "table.review": ("table.history.review",),
    "table.scene": ("table.scenes.builder", "table.scenes.scene", "table.scenes.waiting"),
    "table.stalls": ("table.play.bot_offers",),
    "table.thinking": ("table.bot_jobs",),
    "table.timing": ("table.model.timing",),
    "table.votes": ("table.play.votes",),
}

RENAMED: dict[str, str] = {
    "Aftermath": "RollOutcome",
    "Allowance": "TokenBucket",
    "Celebrate": "TriggerSuccess",
    "Clerk": "CommitQueue",
    "Custody": "StoredTable",
    "Doorman": "IdentityMiddleware",
    "EmperorFalls": "RollForEmperor",
    "Fitness": "CrewRatings",
    "Gate": "Limiter",
    "Glimpse": "KnownCard",
    "Hall": "Registry",
    "Muster": "ChooseParty",
    "Prospector": "ProspectBuilder",
    "Puzzle": "BotJob",
    "Scenery": "SceneBuilder",
    "Sight": "SceneParts",
    "Standing": "Ratings",
    "TurnedAway": "RequestRefused",
    "WillSeeksEmperor": "MoveWillToEmperor",
    "Workshop": "ProcessPool",
    "hall_of": "registry_of",
    "keep_watch": "sweep_forever",
    "photograph": "position_of",
    "pluck": "pick_at_random",
    "ration_upload": "count_upload",
    "throne_is_taken": "emperor_is_barred",
    "understand": "decode_message",
    "ventures": "good_attempts",
}

# For a class or a function, by its name today: arguments and attributes that had other names.
RENAMED_MEMBERS: dict[str, dict[str, str]] = {
    "Appraisal": {"standing": "ratings"},
    "Registry": {"clerk": "commit_queue", "gate": "limiter", "workshop": "pool"},
    "Room": {"clerk": "commit_queue"},
    "StoredTable": {"clerk": "commit_queue"},
    "Thinking": {"puzzle": "job"},
    "solve": {"puzzle": "job"},
    "sweep_forever": {"hall": "registry"},
}


def _with_old_members(value: Any, renamed: dict[str, str]) -> Any:
    """A class is changed in place, so that it stays the one that the project itself uses."""
    if isinstance(value, type):
        for old, new in renamed.items():
            setattr(value, old, property(attrgetter(new)))
        value.__init__ = _with_old_members(value.__init__, renamed)  # type: ignore[misc]
        return value

    @wraps(value)
    def call(*arguments: Any, **named: Any) -> Any:
        return value(*arguments, **{renamed.get(name, name): named[name] for name in named})

    was, signature = {new: old for old, new in renamed.items()}, inspect.signature(value)
    parameters = [p.replace(name=was.get(p.name, p.name)) for p in signature.parameters.values()]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call


class _MovedModules(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        old = fullname.removeprefix(_PACKAGE)
        if old == fullname or old not in MOVED:
            return None
        return ModuleSpec(fullname, self, is_package=any(m.startswith(f"{old}.") for m in MOVED))

    def exec_module(self, module: ModuleType) -> None:
        homes = [_PACKAGE + home for home in MOVED[module.__name__.removeprefix(_PACKAGE)]]
        message = f"{module.__name__} is private, and has moved to {homes[0]}"
        warnings.warn(message, DeprecationWarning, stacklevel=2)
        names = vars(module)
        for home in homes:
            for name, value in vars(importlib.import_module(home)).items():
                names.setdefault(name, value)
        for name in RENAMED_MEMBERS.keys() & names.keys():
            names[name] = _with_old_members(names[name], RENAMED_MEMBERS[name])
        names.update({old: names[new] for old, new in RENAMED.items() if new in names})


def install() -> None:
    sys.meta_path.insert(0, _MovedModules())

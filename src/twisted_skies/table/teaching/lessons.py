"""The lessons: set positions on the real engine, each with a goal."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.cards.files import built_in
from twisted_skies.engine import events as ev
from twisted_skies.engine.game import Game
from twisted_skies.engine.model.pieces import Phase
from twisted_skies.table.model import pacing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.record import Chair, Progress, Settings
from twisted_skies.table.model.refusals import NoSuchLesson
from twisted_skies.table.play import lobby
from twisted_skies.table.table import Table

LessonName = Literal["drop", "equip", "trade", "attempt", "aid", "combat", "interrupt", "pirate"]

_JONAS, _SISTER, _GHOST = "jonas-merriweather", "sister-ottoline-vane", "the-late-mrs-pennywhistle"
_EXPEDITION, _SEANCE = "look-for-the-last-expedition", "seance-for-a-living-duke"
_BOILER, _KRAKEN = "exorcise-the-boiler", "cull-the-cloud-kraken"
_MISSIONS = (_EXPEDITION, _SEANCE, _BOILER, _KRAKEN)
_SET = "imperial-2"
# A card that can't be played yet keeps the turn from running on once a lesson is done.
_SPARE = "deja-vu"
_ARMED = {"card": _JONAS, "tech": ["heavy-revolver"]}
_CREW = [_ARMED, {"card": _GHOST}, {"card": _SISTER}]
_RIVAL_CREW = [{"card": "the-calculating-canary"}, {"card": "master-gunner-obadiah-roke"}]


class Lesson(NamedTuple):
    name: LessonName
    phase: Phase
    you: dict[str, Any]
    rival: dict[str, Any]
    goal: Callable[[Entry], bool]
    attempter: int = 0
    dice: tuple[int, ...] = ()


class LessonView(Struct):
    name: LessonName
    number: int
    count: int
    status: Literal["open", "done", "missed"]


def _completed(entry: Entry) -> bool:
    return isinstance(entry, ev.MissionCompleted)


def _aided(entry: Entry) -> bool:
    return isinstance(entry, ev.MissionCompleted) and entry.helper is not None


def _rolled_and_won(entry: Entry) -> bool:
    return isinstance(entry, ev.CombatSettled) and entry.scores[0].won


def _traded(entry: Entry) -> bool:
    return isinstance(entry, ev.Traded)


def _dropped(entry: Entry) -> bool:
    return isinstance(entry, ev.Moved) and entry.why == "drop"


LESSONS = (
    Lesson("drop", "first_drop", {"hand": [_JONAS, "heavy-revolver"]}, {}, _dropped),
    Lesson(
        "equip",
        "first_drop",
        {"crew": [{"card": _JONAS}], "hand": ["heavy-revolver", _SPARE]},
        {},
        _dropped,
    ),
    Lesson(
        "trade",
        "open_trading",
        {"crew": _CREW[:2], "hand": ["regulation-sabre"]},
        {"hand": [_SISTER]},
        _traded,
    ),
    Lesson("attempt", "mission_attempt", {"crew": _CREW}, {"crew": []}, _completed),
    Lesson("aid", "mission_attempt", {"crew": _CREW, "completed": [_EXPEDITION]}, {}, _aided),
    Lesson(
        "combat",
        "mission_attempt",
        {
            "crew": [
                {"card": "brother-cudgel", "tech": ["saint-elmos-knuckle"]},
                {"card": "barnaby-ballast"},
            ],
            "completed": [_EXPEDITION, _SEANCE],
        },
        {},
        _rolled_and_won,
        dice=(4,),
    ),
    Lesson(
        "interrupt",
        "mission_attempt",
        {
            "crew": _CREW,
            "hand": ["orders-countermanded"],
            "completed": [_EXPEDITION, _SEANCE, _BOILER],
        },
        {"crew": [*_RIVAL_CREW, {"card": "powder-monkey"}], "ship_tech": ["broadside-battery"]},
        lambda entry: isinstance(entry, ev.AttemptFailed),
        attempter=1,
        dice=(5,),
    ),
    Lesson(
        "pirate",
        "pirate_trading",
        {"crew": _CREW, "completed": [_EXPEDITION, _SEANCE, _BOILER]},
        {"hand": ["admiral-hester-thrupp", "heavy-armor", "tea-is-served"]},
        _traded,
    ),
)


def open_tutorial(owner: str, name: str, now: float) -> Table:
    table = lobby.open_table(built_in(_SET), Settings(seats=2, sets=(_SET,)), owner, name, now)
    table.arrange([*table.record.chairs, Chair("Sprocket", bot="standard", captain="sprocket")])
    lobby.start(table)
    table.clear_log()
    table.record.progress = Progress(0)
    turn_to(table, 0)
    return table


def turn_to(table: Table, number: int) -> None:
    if not table.record.progress or number not in range(len(LESSONS)):
        raise Refused(NoSuchLesson())
    lesson = LESSONS[number]
    completed = lesson.you.get("completed", ())
    position = {
        "attempter": lesson.attempter,
        "phase": lesson.phase,
        "missions": [card for card in _MISSIONS if card not in completed],
        "manifest_deck": ["latchkey-lil", "pocket-oracle"],
        "catalyst_deck": ["map-the-inside-of-the-map"],
        "seats": [
            {"ship": "hma-perseverance", "hand": ["forged-commission"], **lesson.you},
            {"ship": "hma-due-process", "crew": _RIVAL_CREW, **lesson.rival},
        ],
    }
    if _is_outdated(table):
        table.use(built_in(_SET))
        table.arrange(table.record.chairs, replace(table.record.settings, sets=(_SET,)))
    table.record.progress = Progress(number)
    table.forget_since(0)
    table.install(Game.from_position(position, lesson.dice, cards=table.cards))
    # A pause left over from earlier play would hold up what the coach asks for.
    pacing.resume_at(table.record, table.now)


def _is_outdated(table: Table) -> bool:
    """Lessons begun with the first edition go on with the cards that they now speak of."""
    return table.record.settings.sets != (_SET,)


def mark(table: Table) -> None:
    """A lesson is done when its goal is met, and missed if its phase ends first."""
    progress = table.record.progress
    if progress and progress.status == "open" and _is_outdated(table):
        turn_to(table, progress.lesson)
    elif progress and progress.status == "open":
        lesson = LESSONS[progress.lesson]
        if any(map(lesson.goal, table.unstored)):
            table.record.progress = Progress(progress.lesson, "done")
        elif table.status.phase != lesson.phase:
            table.record.progress = Progress(progress.lesson, "missed")


def view(table: Table) -> LessonView | None:
    progress = table.record.progress
    if progress is None:
        return None
    return LessonView(LESSONS[progress.lesson].name, progress.lesson, len(LESSONS), progress.status)

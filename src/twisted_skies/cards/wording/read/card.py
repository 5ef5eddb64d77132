"""A card's whole text, read into its fields and effects. It is never guessed at, nor skipped."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace as with_scope
from functools import lru_cache

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import CREW_KEYWORDS, EMPEROR, TECH_KEYWORDS
from twisted_skies.cards.wording.write import effects_text

from . import abilities, parser, words
from .clause import Node, NotACost, Scope, Unclear
from .mission import add_to_a_mission
from .partial import Fields, PartialReading
from .steps import deeds_of

LONGEST_TEXT = 1000
_MOST_READINGS = 12
_DEEPEST = 4


def read_text(
    text: str,
    kind: str,
    name: str = "",
    labels: Collection[str] = (),
    tech_labels: Collection[str] = (),
) -> tuple[Fields, list[fx.Effect], list[str]]:
    """The fields and effects that a text gives a card of this type, and what was not understood."""
    if len(text) > LONGEST_TEXT:
        return {}, [], [f"is longer than {LONGEST_TEXT} characters"]
    text, *manual = re.split(r"(?i)(?:^|(?<=\. ))manual: ?", text, maxsplit=1)
    known = [*CREW_KEYWORDS, EMPEROR, *TECH_KEYWORDS, *labels]
    known += words.new_labels(text, parser.vocabulary(), known)
    names = words.own_names(name, parser.vocabulary(), known)
    used = tuple(each for each in names if words.may_be_in(text, each))
    tech = frozenset([*TECH_KEYWORDS, *tech_labels])
    fields, effects, problems = _read(text, kind, used, tuple(known), tech)
    return fields | ({"manual": manual[0]} if manual else {}), [*effects], [*problems]


# Cards share texts, and a set's unfinished rows are read again whenever it is saved.
@lru_cache(maxsize=4096)
def _read(
    text: str,
    kind: str,
    names: tuple[str, ...],
    labels: tuple[str, ...],
    tech_labels: frozenset[str],
) -> tuple[Fields, list[fx.Effect], list[str]]:
    def parses(sentence: str) -> tuple[Node, ...]:
        errors = []
        for in_words in words.read_words(sentence, parser.vocabulary(), names, labels):
            try:
                return parser.parses(words.in_vocabulary(in_words, parser.vocabulary()))
            except Unclear as error:
                errors.append(error)
        raise errors[0]

    def block(inside: str) -> list[Node]:
        """Brackets are the game's own wording, which has only one reading."""
        bodies = [
            [each for each in parses(one) if each.name == "body"] for one in words.sentences(inside)
        ]
        if not all(bodies):
            raise Unclear("square brackets can hold only what an ability does")
        return [Node("any_of", tuple(each)) for each in bodies]

    if max(_depths(text), default=0) > _DEEPEST:
        return {}, [], [f"has brackets more than {_DEEPEST} deep"]
    scope = Scope(kind, tech_labels, block)
    partials, sentence = [PartialReading(head={} if kind == "interrupt" else None)], ""
    try:
        for sentence in words.sentences(text):
            partials = _extended(partials, parses(sentence), scope)
        readings = _distinct(partials, scope)
    except Unclear as error:
        hint = _REWARDS if kind == "mission" else ""
        return {}, [], [f"'{sentence}': {error}. {hint}{_ADVICE}"]
    if len(readings) > 1:
        first, second = (effects_text(tuple(effects), kind) for _, effects in readings[:2])
        return (
            {},
            [],
            [f"it could mean '{first}' or '{second}'. Put the one that you mean under Plays as."],
        )
    return (*readings[0], [])


_REWARDS = "A reward starts with 'Bounty:' or 'When you complete this Mission:'. "
_ADVICE = "Reword it, say what it does under Plays as, or mark the card as Manual."


def _depths(text: str) -> Iterator[int]:
    depth = 0
    for character in text:
        depth += (character == "[") - (character == "]")
        yield depth


def _distinct(partials: list[PartialReading], scope: Scope) -> list[tuple[Fields, list[fx.Effect]]]:
    readings, errors = list[tuple[Fields, list[fx.Effect]]](), []
    for partial in partials:
        try:
            if (reading := partial.whole(scope)) not in readings:
                readings.append(reading)
        except Unclear as error:
            errors.append(error)
    if not readings:
        raise min(errors, key=lambda error: isinstance(error, NotACost))
    return readings


def _extended(
    partials: list[PartialReading], parses: tuple[Node, ...], scope: Scope
) -> list[PartialReading]:
    """Each reading so far with each parse of the next sentence, less those that make no sense."""
    found, errors, seen = [], [], []
    printed = [each for each in parses if each.name in _PRINTED]
    if scope.card_type not in ("personal_tech", "ship_tech"):
        printed = [each for each in printed if each.name not in ("offense", "defense")]
        parses = tuple(each for each in parses if each.name not in ("offense", "defense")) or parses
    for partial in partials:
        for node in printed or parses:
            try:
                _add(fresh := partial.copy(), node, scope)
                meaning = _so_far(fresh, scope)
            except Unclear as error:
                errors.append(error)
            else:
                if meaning not in seen:
                    seen.append(meaning)
                    found.append(fresh)
    if not found:
        raise min(errors, key=lambda error: isinstance(error, NotACost))
    if len(found) > _MOST_READINGS:
        raise Unclear("it can be read in too many ways")
    return found


def _so_far(partial: PartialReading, scope: Scope) -> object:
    """What tells partial readings apart. An ability may be unfinished until a later sentence."""
    if partial.head is None:
        return partial.fields, partial.effects
    rolling = partial.head.get("during") == "roll"
    loose = with_scope(scope, they="them", rolling=rolling, unnamed=[])
    return partial.fields, partial.effects, partial.head, deeds_of(partial.nodes, loose)


_PRINTED = (
    "offense",
    "defense",
    "needs_faction",
    "needs_tech",
    "no_bounty",
    "no_aid",
    "any_crew",
    "needs_label",
    "will",
)


def _with_limits_first(node: Node) -> Node:
    """In "You may Exhaust this during your turn to …", the time belongs to the whole ability."""
    limits: list[Node] = []

    def without_limits(part: Node) -> Node:
        own = part.all("during_", "once_") if part.name in ("may", "paid") else []
        limits.extend(own)
        kept = (without_limits(each) for each in part.children if each not in own)
        return part._replace(children=tuple(kept))

    bare = without_limits(node)
    if not limits:
        return node
    if node.name not in ("headed", "body"):
        raise Unclear("say when it can be done in a sentence of its own")
    return Node("headed", (*limits, *(bare.children if node.name == "headed" else (bare,))))


def _add(partial: PartialReading, node: Node, scope: Scope) -> None:
    node = _with_limits_first(node)
    if node.name in _PRINTED:
        partial.set(**_printed(node, scope))
    elif node.name == "reminder":
        pass
    elif scope.card_type == "interrupt":
        _add_to_an_interrupt(partial, node, scope)
    elif scope.card_type == "mission":
        add_to_a_mission(partial, node, scope)
    else:
        _add_to_a_card_in_play(partial, node, scope)


def _printed(node: Node, scope: Scope) -> Fields:
    label = (*node.labels(), "")[0]
    if node.name in ("offense", "defense") and (node.number() < 0) != (node.name == "defense"):
        raise Unclear("offence is printed with a plus, and defence with a minus")
    is_tech = node.name == "needs_tech" or (
        node.name == "needs_label" and label in scope.tech_labels
    )
    if label:
        return {"tech" if is_tech else "faction": label}
    values: dict[str, Fields] = {
        "no_bounty": {"bounty": 0},
        "no_aid": {"no_aid": True},
        "any_crew": {"crew": node.number()},
        "will": {"trait": "will"},
    }
    return values.get(node.name, {node.name: abs(node.number())})


def _add_to_a_card_in_play(partial: PartialReading, node: Node, scope: Scope) -> None:
    if node.name in ("fits_only", "fits_not", "protect"):
        partial.open(None, [], scope)
        fits = fx.Fits(node.labels()) if node.name == "fits_only" else fx.Fits(but=node.labels())
        partial.effects.append(
            abilities.protection(node, scope) if node.name == "protect" else fits
        )
        return
    if node.name == "limit_alone" and partial.head is not None:
        partial.head = {**partial.head, **abilities.heading(node, scope)}
        return
    if node.name not in ("headed", "body"):
        raise Unclear("that sentence can't be on this type of card")
    for_good = node.name == "body" and any(each.name == "until_game" for each in node.walk())
    if for_good and partial.head is not None:
        partial.nodes.append(node)
        return
    try:
        lasting = abilities.standing(node, scope)
    except Unclear:
        head = abilities.heading(node, with_scope(scope)) if node.name == "headed" else {}
        if head.keys() - {"provided"} or _is_used_at_will(node, first=partial.head is None):
            partial.open(head, node.all("body") if node.name == "headed" else [node], scope)
        elif partial.head is not None and node.name == "body":
            partial.nodes.append(node)
        else:
            raise
    else:
        partial.open(None, [], scope)
        partial.effects += lasting


def _is_used_at_will(node: Node, *, first: bool) -> bool:
    """After another ability, only Exhausting the card itself starts a new one."""
    names = [each.name for each in node.walk()]
    exhausts_itself = "do_exhaust" in names and any(
        name.startswith("ref_") and name != "ref_it" for name in names
    )
    return ("paid" in names and (first or exhausts_itself)) or ("may" in names and first)


def _add_to_an_interrupt(partial: PartialReading, node: Node, scope: Scope) -> None:
    if node.name == "timed":
        for part in node.children:
            if part.name != "COLON":
                _add_to_an_interrupt(partial, part, scope)
    elif node.name in ("at_once", "keepable"):
        partial.set(keepable=node.name == "keepable")
    elif node.name in ("play_when", "headed"):
        head = abilities.heading(node, scope)
        partial.set(**_timing(head))
        partial.head = {**(partial.head or {}), **head}
        partial.nodes += node.all("body")
    elif node.name == "body":
        partial.nodes.append(node)
    else:
        raise Unclear("that sentence can't be on an Interrupt")


def _timing(head: Fields) -> Fields:
    turn = {"you": "own", "rival": "rival"}.get(head.get("by", ""))
    when, during = head.get("when"), head.get("during")
    if head.keys() <= {"when", "by", "phase"} and when in ("turn", "phase", "attempt", "interrupt"):
        moments: dict[str, Fields] = {"attempt": {"during_attempt": True}, "interrupt": {}}
        moment = moments.get(when, {"phase": head.get("phase", "ready")})
        return moment | ({"turn": turn} if turn and when != "interrupt" else {})
    if head.keys() == {"during"}:
        whose = {
            "drop": "own",
            "own_attempt": "own",
            "rival_attempt": "rival",
            "rival_turn": "rival",
        }.get(during or "")
        return ({"turn": whose} if whose else {}) | (
            {"during_attempt": True} if "attempt" in (during or "") else {}
        )
    raise Unclear("an Interrupt can't wait for that moment")

"""The fixed sentences of release 0.1, one pattern to each. New wording belongs in the grammar."""

import re
from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from twisted_skies.cards import effects as fx

from . import terms
from .terms import LOSER, NOUNS, OWNER, THEY, WINNER, Voice

Match = re.Match[str]
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
VOICES = dict(takewhile(lambda each: each[0] != "them", terms.VOICES.items()))
TRIGGERS = dict(takewhile(lambda each: each[0] != "use", terms.TRIGGERS.items()))
_VOICES = (*VOICES.values(), THEY, WINNER, LOSER)
_PARTS = {
    "n": rf"(?P<n>\d{{1,4}}|{'|'.join(_NUMBERS)})",
    "by": r"(?P<by>[+-] ?\d{1,4})",
    "deck": r"(?P<deck>manifest|catalyst)",
    "roll": r"(?P<roll>personal|ship)",
    "label": r"(?P<label>[^.,:]+?)",
    "whose": f"(?P<whose>{'|'.join(dict.fromkeys(voice.whose for voice in _VOICES))})",
    "who": f"(?:(?P<who>{'|'.join(voice.subject for voice in _VOICES)}) )?",
    "own": r"(?:your|their)",
    "crew": r"(?:this crew|its bearer|(?P<yours>your) (?:(?P<crew>[^.,:]+?) )?crew)",
    "take": r"(?:the winner )?takes?",
}
_KINDS = {noun.lower(): kind for kind, noun in NOUNS.items()}


class NotUnderstood(ValueError):
    pass


def pattern(template: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{(\w+)\}", lambda found: _PARTS[found[1]], template), re.IGNORECASE)


def number(found: Match, group: str = "n") -> int:
    word = found[group].lower().replace(" ", "")
    return _NUMBERS.get(word) or int(word)


def word(found: Match, group: str) -> Any:
    return (found.groupdict().get(group) or "").lower()


def _how_many(found: Match) -> Any:
    return number(found) if found["n"] else "all"


def _find(found: Match) -> str:
    return _KINDS.get(word(found, "label"), found["label"])


def _loss(found: Match) -> Any:
    return "hand" if found["hand"] else _KINDS.get(word(found, "what"), "card")


def _crew(found: Match) -> str | None:
    return (found["crew"] or fx.ALL_CREW) if found["yours"] else None


def _table(
    rows: dict[str, Callable[[Match], Any]],
) -> list[tuple[re.Pattern[str], Callable[[Match], Any]]]:
    return [(pattern(template), build) for template, build in rows.items()]


_DEEDS = _table(
    {
        "{who}draws? {n} {deck} cards?": lambda m: fx.Draw(word(m, "deck"), number(m)),
        "{who}discards? {n} (?:cards?(?P<hand> from (?:{own} )?hand)?"
        "|(?P<what>crew|tech|personal tech|ship tech))": lambda m: fx.Discard(_loss(m), number(m)),
        "ready (?:all|{n}) of {whose} crew": lambda m: fx.Ready(_how_many(m)),
        "exhaust (?:all|{n}) of {whose} crew": lambda m: fx.Exhaust(_how_many(m)),
        "{who}returns? a crew and its tech to {own} hand": lambda m: fx.Recall(),
        "{take} a random card from {whose} hand": lambda m: fx.Steal("hand"),
        "{take} one of {whose} equipped personal tech into {own} hand": lambda m: fx.Steal(
            "personal_tech"
        ),
        "{take} one of {whose} crew, other than an emperor, aboard {own} ship": lambda m: fx.Steal(
            "crew"
        ),
        "{who}search(?:es)? the manifest deck for an? {label}(?: card)?": lambda m: fx.Search(
            _find(m)
        ),
        "{who}takes? an? {label}(?: card)? from the discard pile": lambda m: fx.Salvage(_find(m)),
        "put the next mission in the catalyst deck on the table": lambda m: fx.Scout(),
        "shuffle the {deck} discard pile into its deck": lambda m: fx.Reshuffle(word(m, "deck")),
        "drop again|{who}may make an extra drop": lambda m: fx.ExtraDrop(),
        "{who}skips? {own} next turn": lambda m: fx.SkipTurn(),
        "reverse the order of play": lambda m: fx.Reverse(),
        "the mission fails": lambda m: fx.FailMission(),
        "cancel that interrupt": lambda m: fx.Cancel(),
        "that roll gets {by}": lambda m: fx.ChangeRoll(number(m, "by")),
        "roll that die again": lambda m: fx.Reroll(),
        "{who}makes? a {roll} combat roll of {n}": lambda m: fx.Combat(word(m, "roll"), number(m)),
        "you and {who}make an opposed {roll} combat roll": lambda m: fx.Duel(word(m, "roll")),
        "{who}may pay {n} coal": lambda m: fx.Toll(number(m), ()),
    }
)
_PASSIVES = _table(
    {
        "your ship gets {by} crew rating": lambda m: fx.Berths(number(m, "by")),
        "your ship gets {by} tech rating": lambda m: fx.ShipSlots(number(m, "by")),
        "your ship gets {by} on ship combat rolls": lambda m: fx.Gunnery(number(m, "by")),
        "{crew} gains? the keyword {label}": lambda m: fx.Grant(m["label"], crew=_crew(m)),
        "{crew} gets? {by} tech rating": lambda m: fx.Slots(number(m, "by"), crew=_crew(m)),
        "{crew} gets? {by} on personal combat rolls": lambda m: fx.Prowess(
            number(m, "by"), crew=_crew(m)
        ),
        "each tech you pay with is worth {n} more coal": lambda m: fx.Thrift(number(m)),
        "your {label} missions are each worth {n} more victory points?": lambda m: fx.Renown(
            m["label"], number(m)
        ),
    }
)
_CONDITIONS = _table(
    {
        "you have {n}(?: or more)? {label} crew": lambda m: fx.HasCrew(m["label"], number(m)),
        "a rival has more victory points": lambda m: fx.Behind(),
        "you hold {n} or fewer cards": lambda m: fx.SmallHand(number(m)),
    }
)
_TRIGGERS = {
    words.format(it=it).lower(): trigger
    for trigger, words in TRIGGERS.items()
    for it in ("this Crew", "its bearer")
}
_BRANCH = pattern("(?P<lead>on a failure|on a success|if not|then),? (?P<rest>.+)")
_BRANCHES = {"on a failure": "failure", "on a success": "success", "if not": "otherwise"}


def _first(
    table: Iterable[tuple[re.Pattern[str], Callable[[Match], Any]]], text: str
) -> tuple[Any, Match] | None:
    return next(
        ((build(found), found) for form, build in table if (found := form.fullmatch(text))), None
    )


def read_sentence(sentence: str, earlier: list[fx.Effect], *, interrupt: bool) -> None:
    """Add a sentence, without its full stop, to the effects read so far."""
    if branch := _BRANCH.fullmatch(sentence):
        if not earlier:
            raise NotUnderstood("it must follow a roll or a toll")
        earlier[-1] = _with_branch(earlier[-1], word(branch, "lead"), branch["rest"], interrupt)
    elif passive := _first(_PASSIVES, sentence):
        earlier.append(passive[0])
    else:
        earlier.append(_whole_deed(sentence, VOICES["attempter"] if interrupt else OWNER))


def _whole_deed(sentence: str, voice: Voice) -> fx.AnyDeed:
    when, provided = None, None
    opening, colon, rest = sentence.partition(":")
    if colon:
        when, sentence = _TRIGGERS.get(opening.strip().lower()), rest.strip()
        if when is None:
            raise NotUnderstood(f"'{opening}' is not a trigger")
    if sentence.lower().startswith("if "):
        condition, _, sentence = sentence[3:].partition(", ")
        if not (met := _first(_CONDITIONS, condition)):
            raise NotUnderstood(f"'if {condition}' is not a condition")
        provided = met[0]
    if not (deed := _deed(sentence, voice, "")):
        raise NotUnderstood("it is not a sentence that the game knows")
    return replace(deed[0], when=when, provided=provided)


def _deed(clause: str, voice: Voice, carried: str) -> tuple[fx.AnyDeed, str] | None:
    """The deed, and its subject, which the next clause of a series may leave out."""
    found = _first(_DEEDS, clause)
    if found is None:
        return None
    deed, match = found
    subject, whose = word(match, "who"), word(match, "whose")
    if "who" in match.re.groupindex and not subject:
        # A bare order is addressed to whoever plays the card; or after a roll, to whoever rolled.
        if voice is THEY and not carried and " your " in clause.lower():
            raise NotUnderstood("say whom it falls on")
        subject = carried or ("you" if voice.own != "your" and voice is not THEY else "")
    if isinstance(deed, fx.Toll) and voice is OWNER and subject == "you":
        subject = ""
    if subject in ("", voice.subject.lower()) and whose in ("", voice.whose.lower()):
        return deed, subject
    for who, other in VOICES.items():
        if subject == other.subject.lower() or whose == other.whose.lower():
            return replace(deed, who=who), subject
    raise NotUnderstood(f"it is not clear whom '{subject or whose}' means here")


def _with_branch(contest: fx.Effect, lead: str, text: str, interrupt: bool) -> fx.Effect:
    if isinstance(contest, fx.Duel) and lead == "then":
        field = "loser" if "the loser" in text.lower() else "winner"
        voice = LOSER if field == "loser" else WINNER
    elif isinstance(contest, fx.Combat | fx.Toll) and hasattr(contest, _BRANCHES.get(lead, "?")):
        own = VOICES[contest.who] if contest.who else VOICES["attempter"] if interrupt else OWNER
        field, voice = _BRANCHES[lead], own if own.own == "your" else THEY
    else:
        raise NotUnderstood(f"'{lead}' does not fit the sentence before it")
    return replace(contest, **{field: getattr(contest, field) + _series(text, voice)})


def _series(text: str, voice: Voice) -> tuple[fx.AnyDeed, ...]:
    deeds, carried, clause = [], "", ""
    for piece in re.split(r"(?i),? and (?!its tech)", text):
        clause = f"{clause} and {piece}" if clause else piece
        if found := _deed(clause, voice, carried):
            if isinstance(found[0], fx.Combat | fx.Duel | fx.Toll):
                raise NotUnderstood(
                    "an outcome can't be another roll or toll: effects go one level deep"
                )
            deeds.append(found[0])
            carried, clause = found[1], ""
    if clause:
        raise NotUnderstood(f"'{clause}' is not something that the game can do")
    return tuple(deeds)

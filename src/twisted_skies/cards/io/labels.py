"""Keywords and factions: one spelling for each, and telling a new one from a misspelling."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import CREW_KEYWORDS, EMPEROR, TECH_KEYWORDS
from twisted_skies.cards.wording.terms import NOUNS

from .findings import Findings, closest

STANDARD = (*CREW_KEYWORDS, EMPEROR, *TECH_KEYWORDS)
BUILT_IN_FACTIONS = (
    "Admiralty",
    "Foundry",
    "Velvet Court",
    "Lantern Synod",
    "Night Office",
    "Overgrowth",
)
LONGEST = 30
MOST_LABELS = 200


class Labels:
    def __init__(self, declared: Iterable[str], findings: Findings) -> None:
        self._known = {label.casefold(): label for label in (*declared, *STANDARD)}
        self._known["emperor"] = EMPEROR
        self._findings, self._most = findings, MOST_LABELS + len(STANDARD) + 1
        self.tech: set[str] = set()
        """Those that are on Tech."""

    @property
    def names(self) -> list[str]:
        """All that a card's text may name."""
        others = (each for each in BUILT_IN_FACTIONS if each.casefold() not in self._known)
        return [*self._known.values(), *others]

    def learn(self, name: str) -> None:
        """Take an undeclared name as new, unless it looks like a known one misspelt."""
        fresh = name.casefold() not in self._known and len(self._known) < self._most
        if fresh and is_sayable(name) and not closest(name, self._known.values()):
            spelt = name.title() if name.islower() or name.isupper() else name
            self._known[name.casefold()] = spelt
            meant = closest(name, BUILT_IN_FACTIONS)
            advice = f"; did you mean {meant}?" if meant not in (None, spelt) else ""
            self._findings.warnings.append(
                f"'{spelt}' is taken to be a new keyword or faction{advice}"
            )

    def resolve(self, name: str, where: str, field: str) -> str:
        self.learn(name)
        if name.casefold() in self._known and is_sayable(name):
            return self._known[name.casefold()]
        if not is_sayable(name):
            why = (
                f"can't be a keyword or a faction: use up to {LONGEST} letters, and no punctuation"
            )
            self._findings.problem(where, field, f"'{name[:60]}' {why}")
        elif len(self._known) >= self._most:
            self._findings.problem(
                where, field, f"a set has at most {MOST_LABELS} keywords and factions"
            )
        else:
            meant = closest(name, self._known.values())
            advice = "If it is new, declare it as a Keyword or a Faction."
            self._findings.problem(where, field, f"'{name}'; did you mean {meant}? {advice}")
        return name

    def within(self, part: Any, where: str) -> Any:
        """An effect with every label in it resolved."""
        if isinstance(part, tuple):
            return tuple(self.within(each, where) for each in part)
        if not isinstance(part, Struct):
            return part
        changes = {}
        for field in part.__struct_fields__:
            resolved = self._named if field in fx.LABEL_FIELDS else self.within
            changes[field] = resolved(getattr(part, field), where)
        return replace(part, **changes)

    def _named(self, value: Any, where: str) -> Any:
        if isinstance(value, tuple):
            return tuple(self.resolve(each, where, "text") for each in value)
        is_a_label = value and value != fx.ALL_CREW and value not in NOUNS
        return self.resolve(value, where, "text") if is_a_label else value


def is_sayable(name: str) -> bool:
    """Labels stand inside sentences, which must still read back the same."""
    taken = name.casefold() in (fx.ALL_CREW, "card", *(noun.casefold() for noun in NOUNS.values()))
    return 0 < len(name) <= LONGEST and not taken and set(name).isdisjoint(".,:;/|")

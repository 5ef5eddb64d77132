"""The wording of effects that last."""

from collections.abc import Callable
from typing import Any, assert_never

from twisted_skies.cards import effects as fx
from twisted_skies.cards.wording import terms
from twisted_skies.cards.wording.terms import (
    signed,
)


def word(passive: fx.AnyPassive, it: str, whose: str, series: Callable[[Any], str]) -> str:
    match passive:
        case fx.Grant():
            return f"{_crew(passive, it, whose, 'gain')} the keyword {passive.keyword}"
        case fx.Slots():
            return f"{_crew(passive, it, whose, 'get')} {signed(passive.by)} Tech rating"
        case fx.Prowess():
            return (
                f"{_crew(passive, it, whose, 'get')} {signed(passive.by)} on Personal Combat Rolls"
            )
        case fx.Parry():
            return f"{_crew(passive, it, whose, 'get')} {signed(passive.by)} defence"
        case fx.Berths():
            return f"{whose} Ship gets {signed(passive.by)} Crew rating"
        case fx.ShipSlots():
            return f"{whose} Ship gets {signed(passive.by)} Tech rating"
        case fx.Gunnery():
            return f"{whose} Ship gets {signed(passive.by)} on Ship Combat Rolls"
        case fx.Plating():
            return f"{whose} Ship gets {signed(passive.by)} defence"
        case fx.Total():
            return f"{whose} Ship gets {signed(passive.by)} Victory Total"
        case fx.Points():
            return f"{whose} Ship gets {signed(passive.by)[0]}{terms.points(abs(passive.by))}"
        case fx.Thrift():
            return f"each Tech you pay with is worth {passive.by} more Coal"
        case fx.Renown():
            points = "Victory Point" + "s" * (passive.by > 1)
            which = "" if passive.keyword == fx.ALL_CREW else f"{passive.keyword} "
            return f"your {which}Missions are each worth {passive.by} more {points}"
        case fx.ShipKeyword(exhausts=True):
            provides = f"Exhaust this card to provide the keyword {passive.keyword}"
            return f"during your Mission Attempt: {provides}"
        case fx.ShipKeyword():
            return f"{whose} Ship gains the keyword {passive.keyword}"
        case fx.Fits():
            allowed = "can only" if passive.labels else "cannot"
            bearer = terms.some(1, " or ".join(passive.labels or passive.but))
            return f"this card {allowed} be Equipped to {bearer}"
        case fx.Protect():
            return _protection(passive, series)
    assert_never(passive)


def on_every_roll(effects: tuple[fx.AnyPassive, ...]) -> int | None:
    """The bonus, if they are the same one for the Ship and for all of its Crew."""
    by = getattr(effects[0], "by", 0)
    return by if effects == (fx.Prowess(by, crew=fx.ALL_CREW), fx.Gunnery(by)) else None


def _crew(passive: fx.CrewPassive, it: str, whose: str, verb: str) -> str:
    if passive.crew is None:
        return f"{it} {verb}s"
    label = "" if passive.crew == fx.ALL_CREW else f"{passive.crew} "
    return f"{whose} {'other ' * passive.other}{label}Crew {verb}"


def _protection(passive: fx.Protect, series: Callable[[Any], str]) -> str:
    causes = {
        "any": "",
        "combat": " by a Combat Roll",
        "interrupt": " by an Interrupt",
        "overheat": " by overheating",
    }
    what, cause = terms.target(passive.cards, terms.OWNER), causes[passive.cause]
    if not passive.costs + passive.instead:
        return f"{what} cannot be discarded{cause}"
    deeds = " to ".join(series(each) for each in (passive.costs, passive.instead) if each)
    limit = f"once a {passive.once}, " if passive.once else ""
    may = "you may " * passive.optional
    return f"{limit}if {what} would be discarded{cause}, instead {may}{deeds}"

"""The vocabulary as parts to pick from. What is picked comes out in the game's own wording."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.io import checks
from twisted_skies.cards.io.findings import MODELS
from twisted_skies.cards.model import CardType
from twisted_skies.cards.selectors import (
    Ahead,
    Behind,
    Cards,
    Condition,
    Count,
    HasCrew,
    Is,
    SmallHand,
    Who,
)
from twisted_skies.cards.wording.read.card import read_text
from twisted_skies.cards.wording.write import describe, effects_text
from twisted_skies.cards.wording.write.circumstances import condition, trigger
from twisted_skies.cards.wording.write.nouns import OneCard, player
from twisted_skies.cards.wording.write.phrasebook import capital, phrasebook
from twisted_skies.languages import ENGLISH

Maker = Callable[[int, str], fx.Effect]
"""From a number and a keyword, either of which it may ignore."""

_ALWAYS, _THEN = "always", "then"
_LOSS = (fx.Discard("crew"),)


def _for_the_turn(effect: fx.AnyPassive) -> fx.Modify:
    return fx.Modify((effect,), "turn")


_DEEDS: dict[str, Maker] = {
    "draw": lambda n, _: fx.Draw("manifest", n),
    "draw_catalyst": lambda n, _: fx.Draw("catalyst", n),
    "points": lambda n, _: fx.Modify((fx.Points(n),), "game"),
    "discard_hand": lambda n, _: fx.Discard("hand", n),
    "discard_crew": lambda n, _: fx.Discard("crew", n),
    "discard_tech": lambda n, _: fx.Discard("tech", n),
    "ready": lambda n, _: fx.Ready(n),
    "ready_all": lambda n, _: fx.Ready("all"),
    "ready_keyword": lambda n, word: fx.ReadyCards(Cards(kind="crew", count=n, labels=(word,))),
    "exhaust": lambda n, _: fx.Exhaust(n),
    "recall": lambda n, _: fx.Recall(),
    "steal": lambda n, _: fx.Steal("hand", who="rival"),
    "steal_tech": lambda n, _: fx.Steal("personal_tech", who="rival"),
    "steal_crew": lambda n, _: fx.Steal("crew", who="rival"),
    "search": lambda n, word: fx.Search(word),
    "salvage_crew": lambda n, _: fx.Salvage("crew"),
    "salvage_tech": lambda n, _: fx.Salvage("tech"),
    "scout": lambda n, _: fx.Scout(),
    "look_at_hand": lambda n, _: fx.LookAtHand(who="rival"),
    "look_at_deck": lambda n, _: fx.LookAtDeck("manifest", max(n, 2), keep=1, rest="any_order"),
    "discard_from_deck": lambda n, _: fx.DiscardFromDeck("catalyst", n),
    "reshuffle": lambda n, _: fx.Reshuffle("manifest"),
    "extra_drop": lambda n, _: fx.ExtraDrop(),
    "extra_attempt": lambda n, _: fx.ExtraPhase("mission_attempt"),
    "skip_trading": lambda n, _: fx.SkipPhase("open_trading"),
    "skip_turn": lambda n, _: fx.SkipTurn(),
    "reverse": lambda n, _: fx.Reverse(),
    "gunnery_for_the_turn": lambda n, _: _for_the_turn(fx.Gunnery(n)),
    "keyword_for_the_turn": lambda n, word: _for_the_turn(fx.ShipKeyword(word)),
    "personal_roll": lambda n, _: fx.Combat("personal", n, _LOSS),
    "ship_roll": lambda n, _: fx.Combat("ship", n, (fx.Discard("tech"),)),
    "duel": lambda n, _: fx.Duel("personal", _LOSS, who="rival"),
    "toll": lambda n, _: fx.Toll(n, _LOSS),
    "fail": lambda n, _: fx.FailMission(),
    "cancel": lambda n, _: fx.Cancel(),
    "raise_roll": lambda n, _: fx.ChangeRoll(n),
    "lower_roll": lambda n, _: fx.ChangeRoll(-n),
    "reroll": lambda n, _: fx.Reroll(),
}
_LASTING: dict[str, Maker] = {
    "grant": lambda n, word: fx.Grant(keyword=word),
    "ship_keyword": lambda n, word: fx.ShipKeyword(word),
    "prowess": lambda n, _: fx.Prowess(by=n),
    "all_prowess": lambda n, _: fx.Prowess(by=n, crew=fx.ALL_CREW),
    "keyword_prowess": lambda n, word: fx.Prowess(by=n, crew=word),
    "parry": lambda n, _: fx.Parry(by=n, crew=fx.ALL_CREW),
    "slots": lambda n, word: fx.Slots(by=n, crew=word),
    "gunnery": lambda n, _: fx.Gunnery(n),
    "plating": lambda n, _: fx.Plating(n),
    "berths": lambda n, _: fx.Berths(n),
    "ship_slots": lambda n, _: fx.ShipSlots(n),
    "thrift": lambda n, _: fx.Thrift(n),
    "renown": lambda n, word: fx.Renown(word, n),
    "lasting_points": lambda n, _: fx.Points(n),
    "total": lambda n, _: fx.Total(-n),
    "fits": lambda n, word: fx.Fits((word,)),
}
_COSTS: dict[str, fx.AnyDeed] = {
    "exhaust": fx.ExhaustCards("this"),
    "discard": fx.DiscardCards("this"),
    "card": fx.DiscardCards(Cards(where="hand")),
    **{f"coal_{coal}": fx.Pay(coal) for coal in (1, 2, 3, 4)},
}
_CONDITIONS: dict[str, Callable[[str], Condition]] = {
    "behind": lambda _: Behind(),
    "ahead": lambda _: Ahead(),
    "small_hand": lambda _: SmallHand(2),
    "has": lambda word: HasCrew(word),
    "has_two": lambda word: HasCrew(word, 2),
    "ready": lambda _: Is("this", state="ready"),
}
_SAMPLE_KEYWORD = "Gunner"


class Picked(Struct, forbid_unknown_fields=True):
    type: CardType
    when: str
    action: str
    who: Who | None = None
    cost: str = ""
    condition: str = ""
    once: Literal["turn", "game"] | None = None
    number: Count = 1
    keyword: Annotated[str, Meta(min_length=1, max_length=30)] = _SAMPLE_KEYWORD


class Part(Struct):
    id: str
    words: str
    takes_number: bool = False
    takes_keyword: bool = False


class Parts(Struct):
    """What a card of one type can be given. `lasting` goes with the moment "always"."""

    moments: list[Part]
    deeds: list[Part]
    lasting: list[Part]
    players: list[Part]
    costs: list[Part]
    conditions: list[Part]


def sentence(pick: Picked) -> str:
    """Raises `ValueError` if the parts don't go together."""
    try:
        effect = _effect(pick)
    except KeyError as error:
        raise ValueError(f"There is no part called {error}.") from None
    if pick.when != _THEN and (problem := _problem(effect, pick.type)):
        raise ValueError(f"{capital(problem)}.")
    text = effects_text((effect,), pick.type)
    if pick.when != _THEN and (problems := read_text(text, pick.type, labels=[pick.keyword])[2]):
        raise ValueError(problems[0])
    return text


def _effect(pick: Picked) -> fx.Effect:
    provided = _CONDITIONS[pick.condition](pick.keyword) if pick.condition else None
    if pick.when == _ALWAYS:
        return replace(_LASTING[pick.action](pick.number, pick.keyword), provided=provided)
    deed = _DEEDS[pick.action](pick.number, pick.keyword)
    assert not isinstance(deed, fx.Passive)
    deed = replace(deed, who=pick.who or deed.who)
    when, during = _moments()[pick.when]
    if when == "price":
        return fx.Ability(when=when, costs=(fx.spelt_out(deed),))
    if not (during or pick.cost or pick.once):
        return replace(deed, when=when, provided=provided)
    costs = (_COSTS[pick.cost],) if pick.cost else ()
    once = pick.once or ("turn" if during and not costs else None)
    return fx.Ability(
        when=when, during=during, deeds=(deed,), costs=costs, provided=provided, once=once
    )


@cache
def _moments() -> dict[str, tuple[fx.Trigger | None, fx.During | None]]:
    skipped = ("use", "phase", "exhaust")
    return {
        **{when: (when, None) for when in get_args(fx.Trigger) if when not in skipped},
        **{f"use_{during}": ("use", during) for during in get_args(fx.During)},
        "played": (None, None),
        _THEN: (None, None),
    }


def _problem(effect: fx.Effect, kind: CardType) -> str | None:
    model = MODELS[kind]
    figures = {"tech_rating": 1, "crew_rating": 1, "victory_total": 1, "victory_points": 1}
    given = figures | dict.fromkeys(("keywords", "requires"), (_SAMPLE_KEYWORD,))
    own = {name: value for name, value in given.items() if name in model.__struct_fields__}
    return next(checks.problems(model(id="card", name="Card", effects=(effect,), **own)), None)


@cache
def parts(kind: CardType) -> Parts:
    def fits(when: str, action: str) -> bool:
        return not _problem(_effect(Picked(kind, when, action)), kind)

    has_a_crew = kind in ("crew", "personal_tech")
    english = phrasebook(ENGLISH)
    it: OneCard = "bearer" if kind == "personal_tech" else "this_crew"
    headings = {
        key: "When you choose, " + english.say(f"text-during-{during}")
        if during
        else capital(trigger(english, when, it))
        if when
        else "When it is played"
        for key, (when, during) in _moments().items()
        if key != _THEN and fits(key, "discard_hand") and (when != "exhausted" or has_a_crew)
    }
    lasting = [_part(key, make, kind) for key, make in _LASTING.items() if fits(_ALWAYS, key)]
    moments = [Part(key, words) for key, words in headings.items()]
    anytime = [*headings][:1] + ["use_roll"] * ("use_roll" in headings)
    in_play = kind not in ("mission", "interrupt")
    return Parts(
        [
            *moments[:1],
            *[Part(_ALWAYS, "All the while that it is in play")] * bool(lasting),
            Part(_THEN, "After what it says already"),
            *moments[1:],
        ],
        [_part(k, make, kind) for k, make in _DEEDS.items() if any(fits(w, k) for w in anytime)],
        lasting,
        [
            Part(who, capital(player(english, who, "subject")))
            for who in get_args(Who)
            if who != "them"
        ],
        [Part(key, describe((cost,))) for key, cost in _COSTS.items() if in_play],
        [
            Part(key, f"If {words}", takes_keyword=_SAMPLE_KEYWORD in words)
            for key, make in _CONDITIONS.items()
            for words in [condition(english, make(_SAMPLE_KEYWORD))]
        ],
    )


def _part(key: str, make: Maker, kind: CardType) -> Part:
    sample = make(1, _SAMPLE_KEYWORD)
    words = effects_text((sample,), "crew" if kind == "interrupt" else kind).removesuffix(".")
    return Part(key, words, sample != make(5, _SAMPLE_KEYWORD), sample != make(1, "Thug"))

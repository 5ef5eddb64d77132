"""Putting deeds that have been read into the one form in which each is stored.

The plain deeds, such as `Discard`, carry rulings of their own (I4, K3), so they are preferred.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import EMPEROR
from twisted_skies.cards.selectors import Cards, Who
from twisted_skies.cards.wording.terms import NOUNS

from .clause import Unclear

Deeds = tuple[fx.AnyDeed, ...]
_KNOWN = (None, "you", "attempter", "them")
_SINGLE = ("rival", "player", "left", "right", "helper")
_INNER = ("failure", "success", "loser", "winner", "otherwise", "then", "deeds")
_OPEN_ENDED = (
    fx.OnCards
    | fx.Ability
    | fx.Combat
    | fx.Duel
    | fx.RollDie
    | fx.ChooseOne
    | fx.LookAtDeck
    | fx.Pay
)


def plainest(deeds: Deeds, subject: Who) -> Deeds:
    """`subject` is whom a deed that names nobody would fall on here."""
    return tuple(_settled(each, subject) for each in _lowered(deeds))


def is_plain(deed: fx.AnyDeed) -> bool:
    """Whether it stands alone: no later sentence can add to it, and it follows from none."""
    picks = isinstance(deed, fx.OnCards) or (isinstance(deed, fx.Ability) and deed.deeds)
    (deed,) = _lowered((deed,)) if picks else (deed,)
    return not (isinstance(deed, _OPEN_ENDED) or deed.provided or _uses_them(deed))


def _mapped(deed: fx.AnyDeed, change: Callable[[Deeds], Deeds]) -> fx.AnyDeed:
    inner: dict[str, Any] = {
        name: change(getattr(deed, name)) for name in _INNER if hasattr(deed, name)
    }
    if isinstance(deed, fx.ChooseOne):
        if len(deed.options) < 2:
            raise Unclear("a choice needs at least two options")
        inner["options"] = tuple(map(change, deed.options))
    if isinstance(deed, fx.RollDie):
        if not deed.results:
            raise Unclear("say what each result of the die does")
        inner["results"] = tuple(replace(each, deeds=change(each.deeds)) for each in deed.results)
    return replace(deed, **inner)


def _lowered(deeds: Deeds, *, of_a_duel: bool = False) -> Deeds:
    """In a duel's outcome, "them" is the winner or the loser, whoever else has been named."""
    deeds = _followed_up(deeds) if of_a_duel else _grouped(_followed_up(deeds))
    return tuple(
        _plain(_mapped(each, partial(_lowered, of_a_duel=isinstance(each, fx.Duel))))
        for each in deeds
    )


def _uses_it(deed: fx.AnyDeed) -> bool:
    refs = (
        getattr(deed, "cards", None),
        getattr(deed, "on", None),
        getattr(deed.provided, "card", None),
    )
    own = isinstance(deed, fx.OnCards) and isinstance(deed.cards, Cards)
    return "it" in refs or (not own and any(map(_uses_it, fx.outcomes(deed))))


def _with_follow_up(deed: fx.AnyDeed, later: fx.AnyDeed) -> fx.AnyDeed | None:
    if isinstance(deed, fx.OnCards) and isinstance(deed.cards, Cards):
        return replace(deed, then=(*deed.then, later))
    if (
        isinstance(deed, fx.Ability)
        and deed.deeds
        and (last := _with_follow_up(deed.deeds[-1], later))
    ):
        return replace(deed, deeds=(*deed.deeds[:-1], last))
    return None


def _followed_up(deeds: Deeds) -> Deeds:
    """What is done to "it" goes inside the deed that picked it."""
    done: list[fx.AnyDeed] = []
    for deed in deeds:
        if done and _uses_it(deed) and (joined := _with_follow_up(done[-1], deed)):
            done[-1] = joined
        else:
            done.append(deed)
    return tuple(done)


def _uses_them(deed: fx.AnyDeed) -> bool:
    selectors = (getattr(deed, "cards", None), deed.per, getattr(deed.provided, "cards", None))
    if deed.who == "them" or getattr(deed, "to", None) == "them":
        return True
    inside = deed.who in _KNOWN and any(map(_uses_them, fx.outcomes(deed)))
    return inside or any(getattr(each, "whose", None) == "theirs" for each in selectors)


def _grouped(deeds: Deeds) -> Deeds:
    """What falls on "that player" goes with the deed that singled them out."""
    for at, deed in enumerate(deeds):
        uses = [_uses_them(each) for each in deeds[at + 1 :]]
        if deed.who in _KNOWN or not any(uses):
            continue
        span = (
            len(uses) - uses[::-1].index(True)
            if deed.who in _SINGLE
            else [*uses, False].index(False)
        )
        if span:
            is_group = deed == fx.Ability(getattr(deed, "deeds", ()), who=deed.who)
            first = fx.outcomes(deed) if is_group else (replace(deed, who="them"),)
            group = fx.Ability((*first, *deeds[at + 1 : at + 1 + span]), who=deed.who)
            return (*deeds[:at], group, *_grouped(deeds[at + 1 + span :]))
    return deeds


def _plain(deed: fx.AnyDeed) -> fx.AnyDeed:
    if isinstance(deed, fx.OnCards) and isinstance(deed.cards, Cards) and not deed.then:
        plain = _plain_pick(deed, deed.cards)
        return replace(plain, provided=deed.provided, per=deed.per) if plain else deed
    if not isinstance(deed, fx.Ability):
        return deed
    if not (deed.deeds or deed.costs):
        raise Unclear("a player is chosen, but nothing happens to them")
    toll = fx.Ability(costs=deed.costs[:1], otherwise=deed.otherwise, who=deed.who, when=deed.when)
    if deed == toll and deed.otherwise and isinstance(pay := deed.costs[0], fx.Pay):
        return fx.Toll(pay.coal, deed.otherwise, who=deed.who, when=deed.when)
    group = fx.Ability(deed.deeds[:1], who=deed.who, provided=deed.provided)
    alone = deed == group and deed.who not in _KNOWN and _without_its_group(deed.deeds[0], deed.who)
    if alone and not (deed.provided and alone.provided):
        return replace(alone, provided=deed.provided or alone.provided)
    return deed


def _without_its_group(deed: fx.AnyDeed, who: Who | None) -> fx.AnyDeed | None:
    if deed.who == "them" and not (deed.provided or deed.per):
        return replace(deed, who=who)
    if (
        isinstance(deed, fx.OnCards)
        and isinstance(cards := deed.cards, Cards)
        and cards.where == "table"
    ):
        pools: dict[Any, Any] = {
            ("rival", 1): "rivals",
            ("rivals", "all"): "rivals",
            ("player", 1): "anyone",
            ("everyone", "all"): "anyone",
        }
        if cards.whose == "theirs" and (pool := pools.get((who, cards.count))):
            return replace(deed, cards=replace(cards, whose=pool))
    return None


def _plain_pick(deed: fx.OnCards, cards: Cards) -> fx.AnyDeed | None:
    kind, count, who = cards.kind, cards.count, deed.who or "you"
    owners: dict[str, Who | None] = {
        "own": who,
        "yours": "you",
        "theirs": "them",
        "attempter": "attempter",
    }
    owner = owners.get(cards.whose)
    bare = Cards(kind=kind, count=count, where=cards.where, whose=cards.whose)
    theft = who == "you" and owner not in (None, "you") and count == 1
    match deed, cards.where:
        case fx.DiscardCards(), "hand" | "table_or_hand" if (
            cards == bare and cards.whose == "own" and count != "all"
        ):
            what: str = {("card", "hand"): "hand"}.get(
                (kind, cards.where), kind * (cards.where != "hand")
            )
            return (
                fx.Discard(cast(fx.Loss, what), count, who=who)
                if what in ("hand", "card", *NOUNS) and what != "interrupt"
                else None
            )
        case fx.ReadyCards() | fx.ExhaustCards(), "table" if (
            kind == "crew" and who == "you" and owner
        ):
            readies = isinstance(deed, fx.ReadyCards)
            if cards in (bare, replace(bare, state="exhausted" if readies else "ready")):
                return fx.Ready(count, who=owner) if readies else fx.Exhaust(count, who=owner)
        case fx.TakeCards(), "hand" if theft and cards == replace(
            bare, kind="card", at_random=True
        ):
            return fx.Steal("hand", who=owner)
        case fx.TakeCards(), "table" if theft and cards == replace(bare, kind="personal_tech"):
            return fx.Steal("personal_tech", who=owner)
        case fx.PlayCards(), "table" if (
            theft and kind == "crew" and cards in (bare, replace(bare, but=(EMPEROR,)))
        ):
            return fx.Steal("crew", who=owner)
        case fx.ReturnCards() | fx.TakeCards(), "table" if cards == Cards(kind="crew"):
            return fx.Recall(who=who)
        case fx.TakeCards(), "deck" | "discard" if count == 1:
            find: str | None = kind if cards == bare and kind in NOUNS else None
            if kind == "card" and cards == replace(bare, labels=cards.labels[:1]) and cards.labels:
                find = cards.labels[0]
            if find and cards.where == "discard":
                return fx.Salvage(find, who=who)
            return fx.Search(find, who=who) if find and find != "interrupt" else None
    return None


def _settled(deed: fx.AnyDeed, subject: Who) -> fx.AnyDeed:
    who = deed.who or subject
    inner: Who = who if who in ("you", "attempter") and not isinstance(deed, fx.Duel) else "them"
    deed = _mapped(deed, lambda deeds: tuple(_settled(each, inner) for each in deeds))
    if isinstance(deed, fx.Ability):
        deed = replace(deed, costs=tuple(_settled(each, inner) for each in deed.costs))
    return replace(deed, who=None if who == subject else who)

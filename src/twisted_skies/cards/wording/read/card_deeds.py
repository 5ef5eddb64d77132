"""The phrases of the deeds that are done to picked cards."""

from typing import Any

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards import selectors as sel
from twisted_skies.cards.selectors import Cards, Who
from twisted_skies.cards.wording import terms

from . import pointing
from .clause import Clause, Node, Unclear, phrase


def on_cards(
    clause: Clause, kind: type[fx.CardsDeed], where: sel.Where | None = None
) -> fx.AnyDeed:
    """`where` is the place that the verb implies."""
    node, scope, actor = clause.node, clause.scope, clause.actor
    if one := node.get("ref_"):
        card = scope.it = pointing.ref(one, scope)
        if card == "this" and scope.card_type in ("interrupt", "mission"):
            raise Unclear("this card does not stay in play")
        return kind(card, who=actor)
    found = pointing.pointed(node.all("cards")[0], scope, actor)
    cards, owner = found.cards, found.owner
    if where and found.where not in (None, where):
        raise Unclear("it gives two different places")
    if not clause.stated and owner and actor != "you":
        if owner == "you" and kind is fx.DiscardCards:
            raise Unclear("it could mean whoever rolled, or the card's player; say who discards")
        actor = actor if owner == actor and kind is fx.DiscardCards else "you"
    place = found.where or where or _usual_place(clause._replace(actor=actor), kind, cards, owner)
    if not found.counted and not (owner and place != "hand"):
        raise Unclear("say how many")
    if not found.counted and (owner in ("rival", "player") or kind is fx.ChooseCards):
        raise Unclear("it could mean one of those cards, or all; say 'one of' or 'all of'")
    if chooser := node.all("cards")[0].get("of_choice"):
        _check_whose(chooser, actor, "whoever does it chooses the cards, so say who does it")
    scope.it, scope.unseen = "it", False
    if place == "completed":
        raise Unclear("a completed Mission stays where it is")
    if place in ("deck", "discard") or cards.kind == "mission":
        return kind(replace(cards, where=place), who=actor)
    owner = owner or _usual_owner(clause, kind, found, place)
    if place == "hand" and owner != actor and not cards.at_random and not _has_looked(clause):
        raise Unclear("say whether the card is taken at random, or the hand is looked at first")
    pools: dict[Who, sel.Whose] = {"rival": "rivals", "player": "anyone"}
    if theirs := pools.get(owner) if found.pooled else pointing.whose(owner, actor):
        return kind(replace(cards, where=place, whose=theirs), who=actor)
    if actor != "you":
        raise Unclear("only the card's own player can pick among another's cards")
    return fx.Ability((kind(replace(cards, where=place, whose="theirs"), who="you"),), who=owner)


def _check_whose(node: Node, actor: Who | None, why: str) -> None:
    """Whether it says "your" or "their", it must mean whoever acts."""
    if node.has("theirs" if actor == "you" else "yours"):
        raise Unclear(why)


def _doer(deed: fx.AnyDeed) -> Who | None:
    return deed.deeds[0].who if isinstance(deed, fx.Ability) else deed.who


def _has_looked(clause: Clause) -> bool:
    return any(isinstance(each, fx.LookAtHand) for each in fx.within(tuple(clause.done)))


def _usual_place(
    clause: Clause, kind: type[fx.CardsDeed], cards: Cards, owner: Who | None
) -> sel.Where:
    from_hand = cards.kind in ("card", "manifest", "catalyst", "interrupt")
    own = owner in (None, clause.actor)
    plain = Cards(kind=cards.kind, count=cards.count) == cards and cards.count != "all"
    if kind is fx.DiscardCards and owner is None and plain and not clause.scope.cost:
        return (
            "table_or_hand"
            if cards.kind in (*terms.NOUNS, "card") and cards.kind != "interrupt"
            else "hand"
            if from_hand
            else "table"
        )
    if kind is fx.DiscardCards and owner is None and clause.scope.cost and "tech" in cards.kind:
        return "table_or_hand"
    return "hand" if from_hand or (kind is fx.PlayCards and own) else "table"


def _usual_owner(
    clause: Clause, kind: type[fx.CardsDeed], found: pointing.Pointed, place: sel.Where
) -> Who:
    if "hand" in place or clause.scope.cost or clause.actor != "you":
        return clause.actor
    if place == "party":
        return "attempter" if clause.scope.card_type == "interrupt" else "you"
    if found.cards.count == "all" and not clause.stated:
        return "everyone"
    if kind in (fx.ReadyCards, fx.DiscardCards, fx.ReturnCards) and not found.on_the_table:
        return "you"
    if clause.stated and kind is fx.DiscardCards:
        return "you"
    raise Unclear("it could mean your own cards, or anyone's; say whose")


@phrase(
    "discard <_target> <_with_tech>?",
    "discard <ref> from (your ship | play | table)",
    "(discard | lose) (<cards> and)? <cards>",
)
def _discard(clause: Clause) -> fx.AnyDeed:
    parts = (clause._replace(node=Node("", (each,))) for each in clause.node.all("cards", "ref_"))
    *first, last = (on_cards(part, fx.DiscardCards) for part in parts)
    clause.done.extend(first)
    return last


@phrase("<_target> is discarded")
def _is_discarded(clause: Clause) -> fx.AnyDeed:
    return on_cards(clause, fx.DiscardCards)


@phrase("discard <owner> (whole | entire)? hand")
def _discard_hand(clause: Clause) -> fx.AnyDeed:
    if (
        pointing.player(pointing.said_who(clause.node) or "", clause.scope, clause.actor)
        != clause.actor
    ):
        raise Unclear("say who discards")
    return fx.DiscardCards(Cards(count="all", where="hand"), who=clause.actor)


@phrase("ready <_target>")
def _ready(clause: Clause) -> fx.AnyDeed:
    return on_cards(clause, fx.ReadyCards)


@phrase("exhaust <_target>")
def _exhaust(clause: Clause) -> fx.AnyDeed:
    return on_cards(clause, fx.ExhaustCards)


@phrase("(choose | pick | select) <cards>")
def _choose(clause: Clause) -> fx.AnyDeed:
    return on_cards(clause, fx.ChooseCards)


@phrase(
    "(return | send | put | place | move) <_target> <_with_tech>? back? (to | into | in) "
    "(its | their) owner 's hand"
)
def _return(clause: Clause) -> fx.AnyDeed:
    return on_cards(clause, fx.ReturnCards)


@phrase(
    "(take | steal | retrieve | recover) <_target> <_with_tech>? (back? <_to_hand>)?",
    "(return | put | add | place | move) <_target> <_with_tech>? back? <_to_hand>",
)
def _take(clause: Clause) -> fx.AnyDeed | None:
    node = clause.node
    if node.has("theirs") and not (clause.stated and clause.actor != "you"):
        return on_cards(clause, fx.ReturnCards)
    if node.has("ref_it") and _last_pick(clause, fx.TakeCards | fx.ChooseCards):
        _instead(clause, fx.TakeCards)
        return None
    noun = node.get("cards")
    unplaced = noun and not noun.has(
        "at_", "who_", "owned_by", "controlled", "of_rivals", "whichever"
    )
    deed = on_cards(clause, fx.ReturnCards if unplaced else fx.TakeCards)
    _check_whose(node, _doer(deed), "a player takes cards only into their own hand; say 'give'")
    return deed


@phrase("<_search> <cards>", "look through <deck>? deck for <cards>")
def _search(clause: Clause) -> fx.AnyDeed:
    return on_cards(_found_in(clause, "at_deck"), fx.TakeCards)


@phrase("(search | look through) (your | <deck>)? discard pile for <cards>")
def _search_discards(clause: Clause) -> fx.AnyDeed:
    return on_cards(_found_in(clause, "at_discard"), fx.TakeCards)


def _found_in(clause: Clause, place: str) -> Clause:
    noun = clause.node.all("cards")[0]
    placed = noun._replace(children=(*noun.children, Node(place, tuple(clause.node.all("deck_")))))
    return clause._replace(node=Node("", (placed,)))


@phrase(
    "(drop | play | equip) <_target> <_to_ship>? <_free>",
    "(put | take | steal | move | place | bring | add) <_target> <_with_tech>? <_to_ship> <_free>",
    "(take | gain) control of <_target>",
)
def _play(clause: Clause) -> fx.AnyDeed | None:
    if clause.node.has("ref_it") and _last_pick(clause, fx.TakeCards | fx.ChooseCards):
        _instead(clause, fx.PlayCards)
        return None
    deed = on_cards(clause, fx.PlayCards)
    _check_whose(clause.node, _doer(deed), "a player puts cards only on their own Ship")
    return deed


@phrase("shuffle <_target> back? into (its | <deck>)? deck")
def _shuffle_in(clause: Clause) -> fx.AnyDeed:
    return on_cards(clause, fx.ShuffleCards)


@phrase("(give | pass | hand) <_target> to <player>", "(give | pass | hand) <player> <cards>")
def _give(clause: Clause) -> fx.AnyDeed:
    to = pointing.player(pointing.said_who(clause.node) or "", clause.scope)
    for side in clause.node.all("who_left", "who_right"):
        _check_whose(side, clause.actor, "a player passes cards only to their own left or right")
    deed = on_cards(clause._replace(stated=True), fx.GiveCards)
    if not isinstance(deed, fx.GiveCards):
        raise Unclear("a player can give only their own cards")
    if to in ("you", "them", "attempter", "left", "right"):
        return replace(deed, to=to)
    if clause.actor != "you":
        raise Unclear("say exactly who gets the cards")
    return fx.Ability((replace(deed, to="them"),), who=to)


@phrase("pass <cards> to? (your | their)? (left | <right>)")
def _pass_along(clause: Clause) -> fx.AnyDeed:
    side = Node("who_right" if clause.node.has("right") else "who_left")
    return _give(clause._replace(node=Node("", (*clause.node.all("cards"), side))))


@phrase(
    "shuffle (<deck>? deck | it)?",
    "(reveal | show) it (to (all players | everyone | all? rivals))?",
)
def _after_a_search(clause: Clause) -> None:
    """A search always shows its card, and shuffles."""
    picks = (each.cards for each in fx.within(tuple(clause.done)) if isinstance(each, fx.OnCards))
    if not any(isinstance(cards, Cards) and cards.where == "deck" for cards in picks):
        raise Unclear("it can only follow a search of a deck")


def _last_pick(clause: Clause, kind: Any) -> bool:
    inside = list(fx.within(tuple(clause.done[-1:])))
    picker = getattr(inside[-1], "who", None) if inside else None
    own = picker is not None and (picker == "you") == (clause.actor == "you")
    return own and isinstance(inside[-1], kind) and clause.scope.it == "it"


def _instead(clause: Clause, kind: type[fx.CardsDeed]) -> None:
    """To take a Tech and Equip it is one deed, done to the card that was picked."""

    def changed(deed: fx.AnyDeed) -> fx.AnyDeed:
        if isinstance(deed, fx.Ability):
            return replace(deed, deeds=(*deed.deeds[:-1], changed(deed.deeds[-1])))
        assert isinstance(deed, fx.OnCards)
        return kind(deed.cards, who=deed.who, provided=deed.provided, per=deed.per)

    _check_whose(clause.node, clause.actor, "it is not clear where the card goes")
    clause.done[-1] = changed(clause.done[-1])


@phrase(
    "(prevent | ignore | cancel) (it | that | (that | this)? (discard | loss))",
    "(keep | save) it (in play)?",
)
def _prevent(clause: Clause) -> None:
    if not clause.scope.saving:
        raise Unclear("it can only follow 'If … would be discarded'")

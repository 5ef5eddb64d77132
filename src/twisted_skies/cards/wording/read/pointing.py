"""Reading the phrases that point at things: players, cards and conditions."""

from dataclasses import replace as with_scope
from typing import Any, NamedTuple, cast, get_args

from msgspec.structs import replace

from twisted_skies.cards import selectors as sel
from twisted_skies.cards.selectors import Cards, Ref, Who

from .clause import Node, Scope, Unclear

_ALIASES = {"any_rival": "rival", "any_player": "player", "winner": "you", "loser": "them"}
_PLACES = {"ship": "table", "that_hand": "hand"}
_BOUNDS = ("at_least", "more_than", "at_most", "fewer_than", "exactly", "none")


def said_who(node: Node) -> str | None:
    """The player that a phrase names directly, or as an owner."""
    return (node.get("owned_by") or node).which("who_")


def player(said: str, scope: Scope, actor: Who = "you") -> Who:
    if said == "their" and actor != "you":
        return actor
    if said in ("them", "their"):
        if scope.they is None:
            raise Unclear("it is not clear which player is meant")
        return scope.they
    return cast(Who, _ALIASES.get(said, said))


def ref(node: Node, scope: Scope) -> Ref:
    said, card_type = node.name.removeprefix("ref_"), scope.card_type
    if said == "it" and scope.unseen:
        raise Unclear("the game can't point at a card that has just come off a deck")
    said = scope.it if said == "it" else said
    if said in ("this_crew", "bearer") and card_type not in ("crew", "personal_tech"):
        raise Unclear("this card is no Crew, and no Crew bears it")
    if said in ("this_crew", "bearer"):
        return "this" if card_type == "crew" else "bearer"
    return "ship" if said == "this" and card_type == "ship" else cast(Ref, said)


class Pointed(NamedTuple):
    """A selector as it was said: what it leaves open is None, for its verb to settle."""

    cards: Cards
    where: sel.Where | None
    owner: Who | None
    pooled: bool
    """Whether the cards may be of several owners: "any rival's"."""
    counted: bool
    on_the_table: bool


def _one(values: list[Any], what: str) -> Any:
    if len(set(values)) > 1:
        raise Unclear(f"it gives two different {what}")
    return values[0] if values else None


def pointed(node: Node, scope: Scope, actor: Who, *, bounded: bool = False) -> Pointed:
    if node.has(*_BOUNDS) and not bounded:
        raise Unclear("say exactly how many")
    places = node.all("at_")
    places = [each for each in places if each.name not in ("at_random", "at_least", "at_most")]
    holders = [node, *places, *node.all("controlled", "have_completed")]
    owners = [said for each in holders if (said := said_who(each))]
    owners += ["any_rival"] * node.has("of_rivals") + ["them"] * node.has("at_that_hand")
    owners += ["any_player" for each in places if each.has("a_ship")]
    owners += [
        "you" for each in places if each.name == "at_ship" and not each.children and not owners
    ]
    wheres = [_PLACES.get(each.name[3:], each.name[3:]) for each in places]
    wheres += ["party"] * node.has("attempting")
    wheres += ["table"] * node.has("equipped") + ["completed"] * node.has(
        "completed", "have_completed"
    )
    labels = tuple(label for each in node.all("labels", "with_") for label in each.labels())
    kind = node.which("kind_") or "card"
    where = _one(wheres, "places")
    if deck := next(filter(None, (each.which("deck_") for each in places)), None):
        is_catalyst = kind in ("mission", "interrupt", "catalyst")
        if kind != "card" and is_catalyst != (deck == "catalyst"):
            raise Unclear("that deck holds no such cards")
        kind = deck if kind == "card" and not labels else kind
    if kind == "card" and labels and where not in ("deck", "discard", "hand"):
        kind = _one(["tech" if each in scope.tech_labels else "crew" for each in labels], "kinds")
    if kind == "crew" and node.has("equipped"):
        raise Unclear("a Crew is not Equipped")
    rank = node.get("highest", "lowest")
    if rank and not kind.endswith(rank.which("figure_") or ""):
        raise Unclear("those cards do not have that figure")
    if any(ref(each.children[0], scope) not in ("this", "bearer") for each in node.all("besides")):
        raise Unclear("it is not clear which card is left out")
    states = [each.name for each in node.walk() if each.name in ("ready", "exhausted")]
    counter = node.get("number", "up_to")
    counted = node.has("number", "up_to", "whichever", "another")
    if node.has("whichever") and not owners and where in (None, "table") and not scope.cost:
        owners = ["any_player"]
    cards = Cards(
        kind=cast(sel.Kind, kind),
        count=counter.number() if counter else 1 if counted else "all",
        labels=labels,
        but=tuple(label for each in node.all("except_", "non") for label in each.labels()),
        state=_one(states, "states"),
        rank=cast(Any, rank and rank.name),
        other=node.has("other", "another", "besides"),
        up_to=node.has("up_to", "any_number"),
        at_random=node.has("random", "at_random"),
    )
    counted |= node.has("every", "any_number")
    if rank and not counted:
        cards, counted = replace(cards, count=1), True
    owner = _one([player(each, scope, actor) for each in owners], "owners")
    pooled = any(each.startswith("any_") for each in owners)
    return Pointed(cards, where, owner, pooled, counted, node.has("at_table"))


def whose(owner: Who, actor: Who) -> sel.Whose | None:
    """None for an owner who has to be singled out first."""
    if owner == actor:
        return "own"
    known: dict[Who, sel.Whose] = {"you": "yours", "them": "theirs", "attempter": "attempter"}
    return known.get(owner)


def counted(node: Node, scope: Scope, holder: Who | None = None, *, bounded: bool = False) -> Cards:
    """Cards that are counted, not picked. They are seen from the side of the card's owner."""
    found = pointed(node, with_scope(scope, cost=True), "you", bounded=bounded)
    owner = _one([each for each in (found.owner, holder) if each], "owners")
    if owner is None and found.cards.kind != "mission" and found.where not in ("discard", "party"):
        if not found.on_the_table:
            raise Unclear("say whose cards are counted")
        owner = "everyone"
    pools: dict[Who, sel.Whose] = {
        "rivals": "rivals",
        "rival": "rivals",
        "everyone": "anyone",
        "player": "anyone",
    }
    theirs = pools.get(owner or "you") or whose(owner or "you", "you")
    if theirs is None or found.where == "deck" or found.cards.at_random or found.cards.up_to:
        raise Unclear("the game can't count those")
    where = found.where or ("hand" if found.cards.kind in ("card", "interrupt") else "table")
    if where == "hand" and theirs != "own" and (found.cards.labels or found.cards.kind != "card"):
        raise Unclear("the game does not look into a rival's hand to count")
    shared = where == "discard" or (found.cards.kind == "mission" and where == "table")
    theirs = "own" if shared else "anyone" if where == "party" and not owner else theirs
    return replace(
        found.cards,
        count="all",
        where=where,
        whose="yours" if theirs == "own" and not shared else theirs,
    )


def condition(node: Node, scope: Scope) -> sel.Condition:
    match node.name:
        case "behind":
            return sel.Behind()
        case "ahead":
            return sel.Ahead()
        case "is_not":
            return negated(condition(node.children[0], scope))
        case "when_borne":
            return condition(node.children[0], scope)
        case "borne_by":
            return sel.Is(ref(Node("ref_bearer"), scope), node.labels())
        case "is_":
            state = node.get("ready", "exhausted", "in_party")
            met = sel.Is(
                ref(node.children[0], scope), node.labels(), cast(Any, state and state.name)
            )
            return sel.Not(met) if node.has("not_") else met
    return _there_are(node, scope)


def negated(met: sel.Condition) -> sel.Condition:
    return met.condition if isinstance(met, sel.Not) else sel.Not(met)


def _there_are(node: Node, scope: Scope) -> sel.Condition:
    said, noun = said_who(node), node.all("cards")[0]
    more = [*node.all("at_"), *[Node("completed")] * (node.name == "has_completed")]
    more += [Node("at_table")] * (node.name == "there_is" and not more and not noun.has("at_"))
    noun = noun._replace(children=(*noun.children, *more))
    cards = counted(noun, scope, player(said, scope) if said else None, bounded=True)
    bound = noun.get(*_BOUNDS, "number")
    count = bound.number() if bound else 1
    least, most = {
        "more_than": (count + 1, None),
        "at_most": (0, count),
        "fewer_than": (0, count - 1),
        "exactly": (count, count),
        "none": (0, 0),
    }.get(bound.name if bound else "", (count, None))
    if said in ("rival", "any_rival", "player", "any_player", "rivals", "everyone") and (
        least,
        most,
    ) != (1, None):
        raise Unclear("the game counts the cards of one known player, or of all together")
    met: sel.Condition = sel.ThereAre(cards, least, most)
    own = Cards(count="all", whose="yours")
    if most is None and cards == replace(own, kind="crew", labels=cards.labels[:1] or ("",)):
        met = sel.HasCrew(cards.labels[0], least)
    elif most and not least and cards == replace(own, where="hand"):
        met = sel.SmallHand(most)
    if bound and bound.name == "number" and count > 1 and not isinstance(met, sel.HasCrew):
        raise Unclear(f"say 'at least {count}' or 'exactly {count}'")
    return negated(met) if node.name == "has_not" else met


def phase(node: Node) -> sel.Phase | None:
    said = node.which("phase_")
    return next((each for each in get_args(sel.Phase) if each == said), None)

"""Reading what an ability does: its clauses in order, and the words that govern them.

Every deed leaves here with whom it falls on spelt out. `plainest` then puts it in its stored form.
"""

from collections.abc import Callable
from dataclasses import replace as with_scope
from typing import Any

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.selectors import Who

from . import pointing
from .clause import PHRASES, Clause, Node, NotACost, Scope, Unclear
from .plainest import is_plain

Deeds = tuple[fx.AnyDeed, ...]
_COSTS = fx.Pay | fx.DiscardCards | fx.ExhaustCards | fx.ReturnCards | fx.GiveCards
_ORDERS = ("do_ready", "do_exhaust", "do_play", "do_take")
_FREE_TO_DECLINE = fx.ExtraDrop | fx.ExtraPhase


def deeds_of(nodes: list[Node], scope: Scope, before: Deeds = ()) -> Deeds:
    done = list(before)
    for node in nodes:
        _read(node, scope, done)
    return tuple(done[len(before) :])


def _read(node: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    match node.name:
        case "body" if node.has("sequel") and done and isinstance(done[-1], fx.Duel):
            _outcome_of_a_duel(node, scope, done)
        case "body" | "steps" | "simple":
            if node.has("paid") and any(_is_a_cost(each, scope) for each in node.children[-2:-1]):
                raise Unclear("all that comes before 'to' is the cost")
            followed = node.children if node.name == "simple" else node.children[:-1]
            if any(each.has("do_choose_one") for each in followed):
                raise Unclear("put 'or' between the options")
            before = scope.bare, scope.carried, scope.duelling
            for child in node.children:
                _read(child, scope, done)
            scope.bare, scope.carried, scope.duelling = before
        case "block":
            for sentence in scope.block(node.children[0].value):
                _read(sentence, scope, done)
        case "any_of":
            _read_the_one_that_fits(node, scope, done)
        case "clause":
            _clause(node, scope, done)
        case "branch" | "result" | "option":
            if not done:
                raise Unclear("it has nothing before it to follow from")
            done[-1] = _followed(done[-1], node, scope)
        case "COLON" | "sequel":
            pass
        case _:
            _GOVERNING[node.name](node, scope, done)


def _read_the_one_that_fits(parses: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    """A sentence inside square brackets."""
    fitting: dict[Deeds, Node] = {}
    errors = []
    for parse in parses.children:
        try:
            _read(parse, with_scope(scope, unnamed=[*scope.unnamed]), trial := [*done])
            fitting[tuple(trial)] = parse
        except Unclear as error:
            errors.append(error)
    if len(fitting) != 1:
        raise Unclear("a sentence in its brackets has two readings") if fitting else errors[0]
    _read(fitting.popitem()[1], scope, done)


def _actor(node: Node, scope: Scope) -> Who:
    said = pointing.said_who(node)
    return pointing.player(said, scope) if said else scope.bare


def _pronoun(actor: Who) -> Who:
    return actor if actor in ("you", "attempter") else "them"


def _inside(scope: Scope, actor: Who, **changes: Any) -> Scope:
    who = _pronoun(actor)
    return with_scope(scope, bare=who, they=scope.they if who == "you" else who, **changes)


def _clause(node: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    if scope.duelling and not node.has("who_"):
        node = node._replace(children=(Node(scope.duelling), *node.children))
    phrase, actor = node.all("do_")[0], _actor(node, scope)
    if any(each.name in ("who_winner", "who_loser") for each in node.walk()):
        _after_a_duel(node, scope, done)
        return
    stated = node.has("who_") or (
        actor in scope.carried and not (scope.after_they and _is_an_order(phrase))
    )
    deed = PHRASES[phrase.name][1](Clause(phrase, scope, actor, stated, done))
    if node.has("who_"):
        scope.bare, scope.carried = _pronoun(actor), (_pronoun(actor),)
        scope.after_they = node.has("who_them")
    if deed is None:
        if node.has("per", "instead"):
            raise Unclear("that part can't be repeated or replaced")
        return
    scope.unseen |= isinstance(deed, fx.Draw | fx.LookAtDeck | fx.DiscardFromDeck | fx.Scout)
    if deed.who not in (None, "you"):
        scope.they = _pronoun(deed.who)
    if per := node.get("per"):
        deed = replace(deed, per=pointing.counted(per.children[0], scope))
    done.append(deed)


def _is_an_order(phrase: Node) -> bool:
    """After "they", an order about someone's Crew is still one to the card's player."""
    owned = any(each.has("who_their", "owned_by", "random") for each in phrase.all("cards"))
    return phrase.name in _ORDERS and (owned or phrase.has("yours"))


def _after_a_duel(node: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    if not done or not isinstance(duel := done[-1], fx.Duel):
        raise Unclear("a winner and a loser can only follow an opposed roll")
    of_loser = any(each.name == "who_loser" for each in node.walk())
    side = {"who_loser": "who_them", "who_winner": "who_you" if of_loser else "who_them"}
    if of_loser and node.has("who_winner"):  # "The winner takes the loser's Tech into their hand."
        side |= {"theirs": "yours", "who_their": "who_you"}

    def renamed(part: Node) -> Node:
        return Node(side.get(part.name, part.name), tuple(map(renamed, part.children)), part.value)

    deeds = deeds_of([renamed(node)], with_scope(scope, bare="them", they="them", duelling=""))
    field = "loser" if of_loser else "winner"
    done[-1] = replace(duel, **{field: getattr(duel, field) + deeds})
    scope.duelling = "who_loser" if node.has("who_loser") else "who_winner"


def _outcome_of_a_duel(body: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    """What comes "then" needs a winner, even if it names none. On a tie it does not happen (K5)."""
    side = "loser" if any(each.name == "who_loser" for each in body.walk()) else "winner"
    before, count = (scope.bare, scope.carried, scope.duelling), len(done)
    for part in body.all("steps")[0].children:
        _read(part, scope, done)
        duel, after = done[count - 1], tuple(done[count:])
        if after and all(map(is_plain, after)):
            done[count - 1 :] = [replace(duel, **{side: getattr(duel, side) + after})]
            scope.duelling, scope.unseen = "", True
    scope.bare, scope.carried, scope.duelling = before
    for part in body.all("branch", "result", "option"):
        _read(part, scope, done)


def as_costs(node: Node, scope: Scope) -> Deeds:
    paying = with_scope(scope, cost=True, standing=False)
    costs = deeds_of([node], paying)
    if not costs or not all(isinstance(each, _COSTS) and not each.per for each in costs):
        raise NotACost
    scope.it = paying.it if paying.it != "it" else scope.it
    return costs


def _is_a_cost(node: Node, scope: Scope) -> bool:
    try:
        return bool(as_costs(node, with_scope(scope, unnamed=[])))
    except Unclear:
        return False


def _one_actor(costs: Deeds) -> Who:
    return costs[0].who or "you"


def _may(node: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    actor = _actor(node, scope)
    inner = _inside(scope, actor, carried=(_pronoun(actor),))
    part = node.all("steps", "block")[0]
    deeds = deeds_of([part], inner, tuple(done))
    if not deeds:
        raise Unclear("that part can't be optional")
    scope.it, scope.they, scope.unseen = inner.it, inner.they, inner.unseen
    if (len(deeds) == 1 and isinstance(only := deeds[0], _FREE_TO_DECLINE)) or (
        len(deeds) == 1 and isinstance(only := deeds[0], fx.Ability) and only.costs
    ):
        done.append(replace(only, who=actor))
    else:
        done.append(fx.Ability(deeds, optional=True, who=actor))
        if part.name == "steps":
            scope.offered = (part, _inside(scope, actor))


def _paid(node: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    costs = as_costs(node.children[0], scope)
    actor = _one_actor(costs)
    deeds = deeds_of([node.children[1]], _inside(scope, actor))
    done.append(fx.Ability(deeds, _by(costs, actor), who=actor))


def _by(deeds: Deeds, actor: Who) -> Deeds:
    """Deeds that were read outside what now holds them."""
    return tuple(
        replace(each, who=_pronoun(actor)) if each.who == actor else each for each in deeds
    )


def _if(node: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    test = next(each for each in node.children if each.name not in ("steps", "simple"))
    met, part = pointing.condition(test, scope), node.all("steps", "simple")[0]
    deeds = deeds_of([part], scope, tuple(done))
    if not deeds:
        raise Unclear("that part can't have a condition")
    if any(each.name == "instead" for each in part.walk()):
        if not done:
            raise Unclear("it is not clear what this is instead of")
        done[-1] = fx.Ability(deeds, otherwise=(done[-1],), provided=met)
    elif len(deeds) == 1 and not deeds[0].provided:
        done.append(replace(deeds[0], provided=met))
    else:
        done.append(fx.Ability(deeds, provided=met))


def _either(node: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    parts = node.all("simple")
    leader = node if node.has("who_") else parts[0].children[0]
    actor = _actor(leader, scope)
    options = [
        _by(
            deeds_of(
                [part], _inside(scope, actor, carried=(_pronoun(actor),) * leader.has("who_"))
            ),
            actor,
        )
        for part in parts
    ]
    if not all(options):
        raise Unclear("one of its options does nothing")
    first, *_ = options[0]
    if len(options) == 2 and len(options[0]) == 1 and not node.has("COLON"):
        if isinstance(first, fx.Combat):
            done.append(replace(first, failure=options[1], who=actor))
            return
        if isinstance(first, fx.Pay) or any(
            isinstance(each, fx.FailMission) for each in options[1]
        ):
            costs = _by(as_costs(parts[0], _inside(scope, actor)), actor)
            done.append(fx.Ability(costs=costs, otherwise=options[1], who=actor))
            return
    done.append(fx.ChooseOne(tuple(options), who=actor))


def _unless(node: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    penalty = deeds_of([node.children[0]], scope)
    test = deeds_of([node.children[1]], with_scope(scope))
    if not (penalty and test):
        raise Unclear("one of its parts does nothing")
    actor = penalty[0].who if test[0].who == "them" and penalty[0].who else _one_actor(test)
    if len(test) == 1 and isinstance(roll := test[0], fx.Combat):
        done.append(replace(roll, failure=_by(penalty, actor), who=actor))
    else:
        costs = _by(as_costs(node.children[1], scope), actor)
        done.append(fx.Ability(costs=costs, otherwise=_by(penalty, actor), who=actor))


def _for_each(node: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    per = pointing.counted(node.children[0].children[0], scope)
    deeds = deeds_of([node.children[1]], scope)
    single = len(deeds) == 1 and not (deeds[0].per or deeds[0].provided)
    done.append(replace(deeds[0], per=per) if single else fx.Ability(deeds, per=per))


def _for_player(node: Node, scope: Scope, done: list[fx.AnyDeed]) -> None:
    actor = _actor(node, scope)
    done.append(
        fx.Ability(
            deeds_of(node.all("block"), with_scope(_inside(scope, actor), bare="you")), who=actor
        )
    )


_GOVERNING: dict[str, Callable[[Node, Scope, list[fx.AnyDeed]], None]] = {
    "may": _may,
    "paid": _paid,
    "if_": _if,
    "either": _either,
    "unless": _unless,
    "for_each": _for_each,
    "for_player": _for_player,
}


def _followed(deed: fx.AnyDeed, node: Node, scope: Scope) -> fx.AnyDeed:
    """A deed with one more of its outcomes."""
    lead = node.which("lead_")
    wrapped = isinstance(deed, fx.Ability) and deed.deeds and not deed.otherwise
    if isinstance(deed, fx.Ability) and wrapped and lead not in ("did", "not"):
        return replace(deed, deeds=(*deed.deeds[:-1], _followed(deed.deeds[-1], node, scope)))
    actor = deed.who or "you"
    it = "roller" if isinstance(deed, fx.Combat) and deed.roll == "personal" else scope.it
    deeds = deeds_of(node.all("steps"), _inside(scope, actor, it=it, carried=()))
    toll = _toll(deed) if lead == "not" and not node.children[0].has("otherwise") else None
    if toll and deeds:
        return replace(toll, otherwise=deeds)
    deeds = deeds if isinstance(deed, fx.Combat) else _by(deeds, actor)
    match deed, lead or node.name:
        case fx.Combat(), "failure" | "not" if lead == "failure" or deed.success:
            return replace(deed, failure=deed.failure + deeds)
        case fx.Combat(), "success" | "not" if lead == "success" or deed.failure:
            return replace(deed, success=deed.success + deeds)
        case fx.RollDie(), "result":
            return replace(deed, results=(*deed.results, _result(node, deeds, deed)))
        case fx.RollDie(), "not":
            taken = {die for each in deed.results for die in range(each.least, each.most + 1)}
            rest = (fx.Result(die, die, deeds) for die in range(1, 7) if die not in taken)
            return replace(deed, results=(*deed.results, *rest))
        case fx.ChooseOne(), "option":
            return replace(deed, options=(*deed.options, deeds))
        case fx.Ability(optional=True), "did" | "not":
            deed = _with_costs(deed, scope)
            return (
                replace(deed, deeds=deed.deeds + deeds)
                if lead == "did"
                else replace(deed, otherwise=deeds)
            )
        case fx.Ability(otherwise=()), "not" if deed.costs or deed.provided:
            return replace(deed, otherwise=deeds)
        case fx.Ability(deeds=()), "did" if deed.costs:
            return replace(deed, deeds=deeds)
        case fx.Pay(), "not":
            return fx.Ability(costs=_by((deed,), actor), otherwise=deeds, who=actor)
        case _, "not" if deed.provided:
            otherwise = deeds_of(node.all("steps"), scope)
            return fx.Ability(
                (replace(deed, provided=None),), otherwise=otherwise, provided=deed.provided
            )
    raise Unclear("it does not fit the sentence before it")


def _toll(offer: fx.AnyDeed) -> fx.Toll | None:
    """In "If you are ahead, you may pay 2 Coal. If not, …", only the Coal is in question."""
    match offer:
        case fx.Ability(
            deeds=(fx.Pay(per=None, provided=None) as pay,), optional=True, otherwise=()
        ):
            return fx.Toll(pay.coal, (), who=offer.who, provided=offer.provided)
    return None


def _with_costs(offer: fx.Ability, scope: Scope) -> fx.Ability:
    """In "You may discard a card. If you do, …", the discard has to be possible."""
    if scope.offered and all(isinstance(each, _COSTS) for each in offer.deeds):
        return replace(offer, costs=as_costs(*scope.offered), deeds=(), optional=False)
    return offer


def _result(node: Node, deeds: Deeds, roll: fx.RollDie) -> fx.Result:
    numbers = [int(each.value) for each in node.all("NUM")]
    least = 1 if node.has("or_less") else numbers[0]
    most = 6 if node.has("or_more") else numbers[-1]
    overlaps = any(each.least <= most and least <= each.most for each in roll.results)
    if overlaps or not 1 <= least <= most <= 6:
        raise Unclear("each result must be a different part of 1 to 6")
    if node.has("either_die") and most != least + 1:
        raise Unclear("give each of those results a sentence of its own")
    return fx.Result(least, most, deeds)

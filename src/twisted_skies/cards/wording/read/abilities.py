"""Reading an ability's heading, and effects that last while their card is in play."""

from dataclasses import replace as with_scope
from typing import Any, cast

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards import selectors as sel

from . import pointing
from .clause import Node, Scope, Unclear
from .plainest import plainest
from .steps import as_costs, deeds_of

_BY = {"you": "you", "rival": "rival", "any_rival": "rival", "rivals": "rival"}
_ANYONE = ("player", "any_player", "everyone")
_OF_A_CREW = ("party", "sent", "lent", "exhausted")
_OF_A_CARD = ("crew_dropped", "tech_dropped", "crew_lost", "tech_lost")


def trigger(node: Node, scope: Scope) -> dict[str, Any]:
    """The fields of an `Ability` that a trigger sets."""
    when, said = node.name.removeprefix("on_"), pointing.said_who(node)
    said = "everyone" if node.has("everyones") else said
    fields: dict[str, Any] = {"phase": pointing.phase(node)}
    if one := node.get("ref_"):
        own = ("this", "bearer") if when in _OF_A_CREW else ("this",)
        if pointing.ref(one, scope) not in own:
            raise Unclear("that trigger can only be about this card")
    if noun := node.get("cards"):
        found = pointing.pointed(noun, with_scope(scope, cost=True), "you")
        cards, said = found.cards, said or found.owner
        if said is None or cards.kind not in ("crew", "tech") or cards.count != 1 or cards.but:
            raise Unclear("say whose Crew, or whose Tech")
        if cards != sel.Cards(kind=cards.kind, labels=cards.labels):
            raise Unclear("a trigger can tell cards apart only by their keywords and factions")
        when = f"{cards.kind}_{when}"
        fields["provided"] = sel.Is("it", cards.labels) if cards.labels else None
    if kind := node.get("personal", "ship_roll"):
        when = when.replace("combat", kind.name.removesuffix("_roll"))
    if when == "rolled":
        when = {1: "rolled_one", 6: "rolled_six"}.get(node.number()) or ""
    by = "anyone" if said in _ANYONE else _BY.get(said or "you")
    if by is None or not when:
        raise Unclear("the game has no such trigger")
    return {**fields, "when": when, "by": by}


def heading(node: Node, scope: Scope) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for part in node.children:
        name = part.name
        if name.startswith("on_"):
            if (
                name == "on_phase"
                and pointing.phase(part) in ("mission_attempt", "first_drop", "second_drop")
                and not part.has("starts")
            ):
                raise Unclear("say 'at the start of' that phase")
            found = trigger(part, scope)
        elif name.startswith("once_"):
            found = {"once": name.removeprefix("once_")}
        elif name.startswith("during_"):
            during = name.removeprefix("during_")
            # In a rival's turn, an ability's moment is their attempt.
            at_attempt = during == "rival_turn" and scope.card_type != "interrupt"
            found = {"during": "rival_attempt" if at_attempt else during}
        elif name == "cost_head":
            found = {
                "costs": as_costs(part.children[0], scope),
                "in_a_drop": part.has("drop_phase"),
            }
        elif name == "while_":
            found = {"provided": pointing.condition(part.children[0], scope)}
        else:
            continue
        found = {key: value for key, value in found.items() if value}
        if fields.keys() & found.keys():
            raise Unclear("its heading says the same kind of thing twice")
        fields |= found
    return fields


def ability(head: dict[str, Any], nodes: list[Node], scope: Scope) -> fx.Effect:
    """With no trigger, it is one that its player uses at will."""
    head, during = dict(head), head.get("during")
    in_a_drop, when = head.pop("in_a_drop", False), head.setdefault("when", "use")
    if during and when != "use":
        raise Unclear("it has both a trigger and a time at which it is used")
    others = head.get("by", "you") != "you" or during in ("rival_attempt", "attempt")
    scope = with_scope(scope, they="them" if others else None, rolling=during == "roll", unnamed=[])
    scope.it = "it" if when in _OF_A_CARD else scope.it
    if when in _OF_A_CREW and scope.card_type == "personal_tech":
        scope.it = "bearer"
    deeds = deeds_of(nodes, scope)
    if scope.unnamed or not deeds:
        raise Unclear("it has no effect")
    head["costs"] = _own(head.get("costs", ()))
    return _in_one_piece(fx.Ability(plainest(deeds, "you"), **head), in_a_drop=in_a_drop)


def stored(effect: fx.Effect) -> fx.Effect:
    """The one form that is kept of all those that do the same, for a card in play."""
    if isinstance(effect, fx.Passive):
        return effect
    if not isinstance(effect, fx.Ability):
        effect = fx.Ability((replace(effect, when=None),), when=effect.when)
    return _in_one_piece(replace(effect, deeds=plainest(effect.deeds, "you")), in_a_drop=False)


def _in_one_piece(whole: fx.Ability, *, in_a_drop: bool) -> fx.Effect:
    whole, when = _merged(whole), whole.when
    if when == "use":
        return _at_will(whole, in_a_drop=in_a_drop)
    alone = fx.Ability(whole.deeds[:1], when=when, provided=whole.provided)
    if whole == alone and not (whole.provided and whole.deeds[0].provided):
        deed = whole.deeds[0]
        return replace(deed, when=when, provided=whole.provided or deed.provided)
    return whole


def _own(costs: tuple[fx.AnyDeed, ...]) -> tuple[fx.AnyDeed, ...]:
    if any(each.who not in (None, "you") for each in costs):
        raise Unclear("only the card's own player pays its cost")
    return tuple(replace(each, who=None) for each in costs)


def _merged(whole: fx.Ability) -> fx.Ability:
    """A heading takes in a lone "you may", so that declining does not use the ability up."""
    inner = whole.deeds[0]
    if not isinstance(inner, fx.Ability) or inner.who or inner.per:
        return whole
    if (whole.costs and inner.costs) or (whole.provided and inner.provided):
        return whole
    if whole.deeds[1:] and (whole.when != "use" or inner.otherwise or inner.provided):
        return whole
    return replace(
        whole,
        deeds=inner.deeds + whole.deeds[1:],
        costs=whole.costs + inner.costs,
        optional=inner.optional,
        otherwise=inner.otherwise,
        provided=whole.provided or inner.provided,
    )


def _at_will(whole: fx.Ability, *, in_a_drop: bool) -> fx.Effect:
    first = fx.leading(whole)
    tired = [each.cards for each in whole.costs if isinstance(each, fx.ExhaustCards)]
    if (
        in_a_drop
        and len(whole.deeds) == 1
        and tired in (["this"], ["bearer"])
        and len(whole.costs) == 1
    ):
        return replace(
            whole.deeds[0], when="exhaust", provided=whole.provided or whole.deeds[0].provided
        )
    supplies = isinstance(first, fx.Modify) and first.effects[0]
    plain = whole == fx.Ability(whole.deeds[:1], whole.costs, when="use", during=whole.during)
    in_time = whole.during in (None, "own_attempt", "attempt")
    if isinstance(supplies, fx.ShipKeyword) and plain and in_time and tired in (["ship"], ["this"]):
        return replace(supplies, exhausts=True)
    if not (whole.costs or whole.once):
        raise Unclear("it could be used without end; give it a cost, or say 'once per turn'")
    during = whole.during or "drop"
    if isinstance(first, fx.ChangeRoll | fx.Reroll | fx.Cancel):
        during = "interrupt" if isinstance(first, fx.Cancel) else "roll"
        if whole.during not in (None, during, "any_time"):
            whose = {"rival_attempt": "rivals", "own_attempt": "yours", "drop": "yours"}.get(
                whole.during or ""
            )
            if isinstance(first, fx.Cancel) or not whose or first is not whole.deeds[0]:
                raise Unclear("that can be used only as a die lands, or an Interrupt is played")
            whole = replace(whole, deeds=(replace(first, whose=whose), *whole.deeds[1:]))
    gives = (e for each in whole.deeds if isinstance(each, fx.Modify) for e in each.effects)
    names = any(isinstance(each, fx.NameKeyword) for each in fx.within(whole.deeds))
    if during == "own_attempt" and (
        names or any(isinstance(e, fx.Grant | fx.ShipKeyword) for e in gives)
    ):
        during = "drop"  # A party must have its keywords before it sets out.
    return replace(whole, during=during, optional=False)


def standing(node: Node, scope: Scope) -> list[fx.Effect]:
    head = heading(node, scope) if node.name == "headed" else {}
    if head.keys() - {"provided"}:
        raise Unclear("say when it happens")
    nodes = node.all("body") if node.name == "headed" else [node]
    deeds = deeds_of(nodes, with_scope(scope, standing=True, they=None, it="this", unnamed=[]))
    found = _passives(deeds, head.get("provided"))
    if not found:
        raise Unclear("it has no effect")
    return found


def _passives(deeds: tuple[fx.AnyDeed, ...], provided: sel.Condition | None) -> list[fx.Effect]:
    found: list[fx.Effect] = []
    for deed in deeds:
        if provided and deed.provided:
            raise Unclear("a lasting effect can have one condition")
        met = provided or deed.provided
        if isinstance(deed, fx.Ability) and deed == fx.Ability(
            deed.deeds, otherwise=deed.otherwise, provided=deed.provided
        ):
            found += _passives(deed.deeds, met)
            found += _passives(deed.otherwise, met and pointing.negated(met))
        elif (
            isinstance(deed, fx.Modify)
            and deed.who == "you"
            and deed.on in (None, "this", "bearer")
        ):
            found += [replace(each, provided=met, per=deed.per) for each in deed.effects]
        else:
            raise Unclear("say when it happens, such as 'At Drop:'")
    return found


def protection(node: Node, scope: Scope) -> fx.Protect:
    guarded: sel.Target
    if one := node.get("ref_"):
        guarded = pointing.ref(one, scope)
    else:
        found = pointing.pointed(node.all("cards")[0], with_scope(scope, cost=True), "you")
        if found.owner != "you" or found.where not in (None, "table", "party"):
            raise Unclear("a card can protect only your own cards in play")
        guarded = replace(found.cards, count=1, where=found.where or "table")
    if any(each.name == "six" and each.number() != 6 for each in node.walk()):
        raise Unclear("only a 6 makes Tech overheat")
    cause = "overheat" if node.has("overheat") else node.which("cause_") or "any"
    effect = fx.Protect(guarded, cast(Any, cause), once=cast(Any, node.which("once_")))
    if not (steps := node.get("steps")):
        return effect
    scope, offer = with_scope(scope, it="it", they=None), steps.children[0]
    if optional := offer.name == "may" and len(steps.children) == 1:
        steps = offer.all("steps")[0] if offer.has("steps") else steps
    if steps.children[0].name == "paid":
        costs = as_costs(steps.children[0].children[0], scope)
        rest = [steps.children[0].children[1]]
    elif any(each.name == "ref_it" for each in steps.walk()):
        costs, rest = (), [steps]
    else:
        costs, rest = as_costs(steps, scope), []
    instead = plainest(deeds_of(rest, with_scope(scope, it="it", saving=True)), "you")
    return replace(effect, costs=_own(costs), instead=instead, optional=optional)

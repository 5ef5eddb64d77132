"""A Mission's sentences: its requirements, its Bounty and the price of failure."""

from dataclasses import replace as with_scope

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.selectors import Cards

from . import abilities
from .clause import Node, Scope, Unclear
from .partial import PartialReading
from .plainest import plainest
from .steps import as_costs, deeds_of


def add_to_a_mission(partial: PartialReading, node: Node, scope: Scope) -> None:
    if node.name == "bounty":
        _add_bounty(partial, node, scope)
    elif node.name == "headed" and abilities.heading(node, scope) == {
        "when": "bounty",
        "by": "you",
    }:
        partial.open({"when": "bounty"}, node.all("body"), scope)
    elif node.name == "requirement" and not node.has("body", "steps"):
        kind = "personal" if node.has("personal") else "ship" if node.has("ship_roll") else None
        partial.set(
            **(
                {"combat": {"roll": kind, "number": node.number()}}
                if kind
                else {"coal": node.number()}
            )
        )
    elif node.name in ("body", "requirement"):
        body = node.get("body") or node
        for part in body.all("steps"):
            if node.name == "requirement" or _is_a_requirement(part):
                _add_requirements(partial, part, scope)
            elif partial.head is not None:
                partial.nodes.append(part)
            elif partial.after_bounty:
                partial.open({"when": "bounty"}, [part], scope)
            else:
                _add_requirements(partial, part, scope)
        for part in body.all("branch", "result", "option"):
            _add_outcome(partial, part, scope)
    else:
        raise Unclear("that sentence can't be on a Mission")


def _is_a_requirement(steps: Node) -> bool:
    return any(each.has("do_combat", "do_pay") for each in steps.children)


def _add_bounty(partial: PartialReading, node: Node, scope: Scope) -> None:
    """Its first plain cards are the Bounty that can be shared with a helper."""
    draws = [Node("clause", (Node("do_draw", each.children),)) for each in node.all("prize")]
    body = node.get("body") or node
    parts = [
        *draws,
        *(each for steps in body.all("steps") for each in steps.children),
        *body.all("branch", "result", "option"),
    ]
    opening = (
        deeds_of(parts[:1], with_scope(scope)) if parts[0].has("do_draw", "do_draw_both") else ()
    )
    if (
        opening
        and isinstance(first := opening[0], fx.Draw)
        and first == fx.Draw(first.deck, first.count, who="you")
    ):
        partial.set(bounty=first.count, bounty_deck=first.deck)
        rest = [
            Node("clause", (Node("do_draw", each.children),))
            for each in parts[0].walk()
            if each.name == "prize"
        ]
        parts = [*rest, *parts[1:]]
    partial.open(
        {"when": "bounty"} if parts else None, [Node("steps", tuple(parts))] if parts else [], scope
    )
    partial.after_bounty = True


def _add_requirements(partial: PartialReading, steps: Node, scope: Scope) -> None:
    partial.open(None, [], scope)
    for part in steps.children:
        deeds = deeds_of([part], with_scope(scope, cost=True))
        for deed in deeds:
            if deed.who != "you" or deed.provided or deed.per:
                raise Unclear("a requirement is a roll, Coal, or cards to discard")
            if isinstance(deed, fx.Combat) and not deed.success:
                partial.set(combat={"roll": deed.roll, "number": deed.number})
                _add_failure(partial, plainest(deed.failure, "you"))
            elif isinstance(deed, fx.Pay):
                partial.set(coal=deed.coal)
            elif (
                isinstance(deed, fx.ExhaustCards)
                and isinstance(crew := deed.cards, Cards)
                and crew == Cards(kind="crew", count=crew.count)
            ):
                partial.set(crew=crew.count)
            else:
                costs = tuple(replace(each, who=None) for each in as_costs(part, with_scope(scope)))
                partial.effects.append(
                    fx.Ability(costs=costs, otherwise=(fx.FailMission(),), when="price")
                )


def _add_failure(partial: PartialReading, deeds: tuple[fx.AnyDeed, ...]) -> None:
    partial.effects += [
        replace(each, when="roll_failed") for each in deeds if not isinstance(each, fx.FailMission)
    ]


def _add_outcome(partial: PartialReading, node: Node, scope: Scope) -> None:
    lead = node.which("lead_")
    own_roll = partial.head is not None and any(
        each.name == "do_combat" for part in partial.nodes for each in part.walk()
    )
    if own_roll or lead not in ("failure", "success", "mission_failed"):
        if partial.head is None:
            raise Unclear("it has nothing before it to follow from")
        partial.nodes.append(node)
    elif lead == "failure" and "combat" in partial.fields:
        partial.open(None, [], scope)
        _add_failure(
            partial, plainest(deeds_of(node.all("steps"), with_scope(scope, it="roller")), "you")
        )
    else:
        partial.open(
            {"when": "bounty" if lead == "success" else "mission_failed"}, node.all("steps"), scope
        )

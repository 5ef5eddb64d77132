"""A reading of a card's text that is still being put together."""

from dataclasses import dataclass, field
from dataclasses import replace as with_scope
from typing import Any

from twisted_skies.cards import effects as fx

from . import abilities
from .clause import Node, Scope, Unclear
from .plainest import plainest
from .steps import deeds_of

Fields = dict[str, Any]


@dataclass
class PartialReading:
    """One way of reading the sentences so far. Later ones can add to its last ability."""

    fields: Fields = field(default_factory=dict)
    effects: list[fx.Effect] = field(default_factory=list)
    head: Fields | None = None
    nodes: list[Node] = field(default_factory=list)
    after_bounty: bool = False

    def copy(self) -> "PartialReading":
        return with_scope(
            self, fields={**self.fields}, effects=[*self.effects], nodes=[*self.nodes]
        )

    def set(self, **values: Any) -> None:
        if any(self.fields.get(name, value) != value for name, value in values.items()):
            raise Unclear("it contradicts an earlier sentence")
        self.fields |= values

    def open(self, head: Fields | None, nodes: list[Node], scope: Scope) -> None:
        self.effects, self.head, self.nodes = self.whole(scope)[1], head, nodes

    def whole(self, scope: Scope) -> tuple[Fields, list[fx.Effect]]:
        if self.head is None:
            return self.fields, list(self.effects)
        if scope.card_type != "interrupt":
            return self.fields, [
                *self.effects,
                abilities.ability(self.head, self.nodes, with_scope(scope)),
            ]
        rolling = self.head.get("during") == "roll"
        scope = with_scope(scope, they="attempter", rolling=rolling, unnamed=[])
        deeds = deeds_of(self.nodes, scope)
        if scope.unnamed:
            raise Unclear("a keyword is named, but nothing gains it")
        return self.fields, [*self.effects, *plainest(deeds, "attempter")]

"""The phrases of effects that last, for good or for a while."""

from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.selectors import Cards, Ref, Who

from . import pointing
from .clause import Clause, Node, Unclear, phrase


class Holder(NamedTuple):
    """Who gets an effect: a Ship, one Crew, some of a seat's Crew, or with none of these a seat."""

    who: Who
    ship: bool = False
    one: Ref | None = None
    crew: str | None = None
    other: bool = False
    picked: Cards | None = None


def _holder(node: Node | None, clause: Clause) -> Holder:
    scope, actor = clause.scope, clause.actor
    node = node and (node.get("holder", "whose_card", "made_by") or node)
    if node and (one := node.get("ref_") or (Node("ref_it") if node.has("its") else None)):
        card = pointing.ref(one, scope)
        if card == "ship" or (card == "this" and scope.card_type == "ship_tech"):
            return Holder("you", ship=True)
        if card == "this" and scope.card_type in ("mission", "interrupt"):
            raise Unclear("this card does not stay in play")
        return Holder(
            "you", one="bearer" if card == "this" and scope.card_type == "personal_tech" else card
        )
    if node and (noun := node.get("cards")):
        return _some_crew(noun, clause)
    said = node and pointing.said_who(node)
    who = pointing.player(said, scope, actor) if said else actor
    return Holder(who, ship=bool(node and node.name == "holder"))


def _some_crew(noun: Node, clause: Clause) -> Holder:
    found = pointing.pointed(noun, clause.scope, clause.actor)
    cards, owner = found.cards, found.owner
    if cards.kind != "crew" or found.where not in (None, "table", "party"):
        raise Unclear("only Crew in play can get that")
    if owner is None and (cards.count == "all" or found.on_the_table):
        raise Unclear("it could mean your own Crew, or everyone's; say whose")
    if cards.count != "all":
        pools: dict[Who, Any] = {"rival": "rivals", "player": "anyone"}
        if theirs := pools.get(owner or "you") or pointing.whose(owner or "you", "you"):
            picked = replace(cards, where=found.where or "table", whose=theirs)
            return Holder("you", one="it", picked=picked)
    plain = Cards(kind="crew", count="all", labels=cards.labels[:1], other=cards.other)
    if cards != plain or found.where == "party" or owner is None:
        raise Unclear("a lasting effect can be for all of a player's Crew, or those of one keyword")
    return Holder(owner, crew=(*cards.labels, fx.ALL_CREW)[0], other=cards.other)


def _lasting(
    clause: Clause, holder: Holder, *effects: fx.AnyPassive, usually: fx.Until | None = None
) -> fx.AnyDeed:
    said = cast(fx.Until | None, clause.node.which("until_"))
    theirs = holder.who != "you" or holder.one == "it"
    if theirs and any(each.has("yours") for each in clause.node.all("until_next_turn")):
        raise Unclear("on another's cards, an effect can last only until their next turn")
    if clause.scope.standing:
        if said not in (None, "game") or usually not in (None, "game") or holder.picked:
            raise Unclear("say when it happens")
    elif not (said or usually):
        raise Unclear("say for how long, such as 'until the end of the turn'")
    until = "roll_this_turn" if (usually, said) == ("roll", "turn") else said or usually or "game"
    if usually == "roll" and said not in (None, "turn"):
        raise Unclear("it says for how long in two ways")
    aimed = (
        replace(e, crew=holder.crew, other=holder.other) if isinstance(e, fx.CrewPassive) else e
        for e in effects
    )
    deed = fx.Modify(tuple(aimed), until, holder.one, who=holder.who)
    return fx.ChooseCards(holder.picked, (deed,), who="you") if holder.picked else deed


def _amount(node: Node) -> int:
    return node.number() * (-1 if node.has("less") else 1)


@phrase(
    "<holder>? (<_gets> | give | provide) <_bonus> <_on> <rolls> <until>?",
    "give (<holder> | <player>) <_bonus> <_on> <rolls> <until>?",
    "<_bonus> <_on> <rolls> <until>?",
    "<rolls> (get | gain | have | receive | is at) <_bonus> <until>?",
    "add a? extra? NUM to <rolls> <until>?",
    "<subtract> NUM from <rolls> <until>?",
    "(<more> | <less>) <rolls> by NUM <until>?",
    "<rolls> is (<more> | <less>) by NUM <until>?",
)
def _roll_bonus(clause: Clause) -> fx.AnyDeed:
    node, scope, rolls = clause.node, clause.scope, clause.node.all("rolls")[0]
    by = _amount(node) * (-1 if node.has("subtract") else 1)
    kind: fx.RollKind | None = (
        "personal" if rolls.has("personal") else "ship" if rolls.has("ship_roll") else None
    )
    named = node.has("holder", "who_")
    if named and rolls.has("whose_card", "made_by", "owned_by"):
        giver = _holder(node, clause)
        if not (giver.ship or giver.one in ("this", "bearer")):
            raise Unclear("it names two who get it")
    of_rolls = rolls.has("whose_card", "made_by", "owned_by", "who_you") or (
        rolls.has("its", "who_their") and not named
    )
    holder = _holder(rolls if of_rolls else node, clause)
    timed = node.has("until_") or rolls.has("next_")
    single = rolls.has("one_roll", "that_roll", "in_progress") and not (
        scope.standing and not rolls.has("that_roll")
    )
    if (
        not timed
        and not rolls.has("all_rolls")
        and (single or scope.rolling or scope.card_type == "interrupt")
    ):
        if scope.standing:
            raise Unclear("say when it happens")
        return fx.ChangeRoll(by, roll_of(holder, said=named or of_rolls or clause.stated), kind)
    if (
        not (named or of_rolls or clause.stated)
        and scope.card_type in ("crew", "personal_tech")
        and kind != "ship"
    ):
        holder = _holder(Node("", (Node("ref_this"),)), clause)
    if (
        not (named or of_rolls or clause.stated)
        and scope.card_type in ("ship", "ship_tech")
        and kind is None
    ):
        holder = holder._replace(ship=True)
    of_crew = bool(holder.one or holder.crew)
    if (holder.ship and kind == "personal") or (of_crew and kind == "ship"):
        if holder.crew or holder.one not in (None, "this", "bearer"):
            raise Unclear("a Crew makes only Personal rolls")
        holder, of_crew = Holder(holder.who), False
    effects: list[fx.AnyPassive] = []
    if not holder.ship and kind != "ship":
        effects.append(fx.Prowess(by))
    if not of_crew and kind != "personal":
        effects.append(fx.Gunnery(by))
    holder = holder if of_crew else holder._replace(crew=fx.ALL_CREW)
    return _lasting(clause, holder, *effects, usually="roll" if rolls.has("next_") else None)


@phrase("<ref>? (<_gets> | give | provide) <_bonus> offence?", "<_bonus> offence?")
def _offence(clause: Clause) -> fx.AnyDeed:
    """A bare figure with a plus is offence, as it is when printed on Tech."""
    holder, by = _holder(Node("", (Node("ref_this"),)), clause), clause.node.number()
    if (
        "tech" not in clause.scope.card_type
        or by < 0
        or clause.node.which("ref_") not in (None, "this")
    ):
        raise Unclear("say what the figure is added to")
    return _lasting(clause, holder, fx.Gunnery(by) if holder.ship else fx.Prowess(by))


def roll_of(holder: Holder, *, said: bool) -> fx.RollOf:
    if holder.one in ("this", "bearer"):
        return "this"
    if holder.one or holder.crew not in (None, fx.ALL_CREW):
        raise Unclear("the game can't tell which roll that is")
    if not said or holder.who in ("player", "everyone"):
        return "anyone"
    return "yours" if holder.who == "you" else "rivals"


@phrase(
    "reroll <rolls>",
    "reroll (it | die | that die | (a | 1 | any 1?) die)",
    "roll that die again",
    "make <rolls> again",
    "force <player> to reroll (<rolls> | it | die)",
)
def _reroll(clause: Clause) -> fx.AnyDeed:
    rolls = clause.node.get("rolls") or Node("rolls")
    if rolls.has("all_rolls", "next_"):
        raise Unclear("only the die that has just landed can be rolled again")
    kind: fx.RollKind | None = (
        "personal" if rolls.has("personal") else "ship" if rolls.has("ship_roll") else None
    )
    source = clause.node if clause.node.has("who_") else rolls
    said = source.has("whose_card", "made_by", "owned_by", "who_", "its") or clause.actor != "you"
    return fx.Reroll(roll_of(_holder(source, clause), said=said), kind)


@phrase("<holder> <_gets> SIGNED defence <until>?")
def _defence(clause: Clause) -> fx.AnyDeed:
    holder, by = _holder(clause.node, clause), clause.node.number()
    if by < 0:
        raise Unclear("defence is printed with a minus, so that could help or harm")
    return _lasting(clause, holder, fx.Plating(by) if holder.ship else fx.Parry(by))


@phrase(
    "<holder>? <_gets> <_bonus> (to | on)? (its | their | your)? <stat> <until>?",
    "(add | give) SIGNED to <_stat_of> <until>?",
    "SIGNED (to? <stat> | to <_stat_of>) <until>?",
    "<_stat_of> is (<more> | <less>) by NUM <until>?",
    "<_stat_of> is NUM (<higher> | <less>) <until>?",
    "<_stat_of> (<more> | <less>) by NUM <until>?",
    "(<more> | <less>) <_stat_of> by NUM <until>?",
)
def _rating(clause: Clause) -> fx.AnyDeed:
    node, by = clause.node, _amount(clause.node)
    holder, stat = _holder(node, clause), node.which("stat_")
    unnamed = not (
        clause.stated
        or node.has("holder", "whose_card", "who_", "owned_by", "its", "ref_", "cards")
    )
    if stat == "tech" and unnamed and clause.scope.card_type in ("crew", "personal_tech"):
        holder = _holder(Node("", (Node("ref_this"),)), clause)
    if holder.one or holder.crew:
        if stat != "tech":
            raise Unclear("only a Ship has that figure")
        return _lasting(clause, holder, fx.Slots(by))
    if stat == "total":
        return _lasting(clause, holder, fx.Total(by), usually="game")
    return _lasting(clause, holder, fx.Berths(by) if stat == "crew" else fx.ShipSlots(by))


@phrase(
    "<holder>? (may | can) (have | hold | carry | equip | bear) <number> (extra | more) "
    "<kind> (in play | aboard)?"
)
def _room(clause: Clause) -> fx.AnyDeed:
    holder = _holder(clause.node, clause)
    kind = clause.node.which("kind_")
    by = clause.node.number()
    if holder.one or holder.crew:
        if kind in ("tech", "personal_tech"):
            return _lasting(clause, holder, fx.Slots(by))
    elif kind in ("crew", "ship_tech") or (holder.ship and kind == "tech"):
        return _lasting(clause, holder, fx.Berths(by) if kind == "crew" else fx.ShipSlots(by))
    raise Unclear("it is not clear which rating that raises")


@phrase(
    "(gain | score | get | earn | <less> | <lose>) (NUM | a) extra? vp",
    "<holder> get SIGNED vp <until>?",
)
def _points(clause: Clause) -> fx.AnyDeed:
    node = clause.node
    if clause.scope.standing and not node.has("holder"):
        raise Unclear("say when it happens")
    by = node.number() * (-1 if node.has("lose", "less") else 1)
    return _lasting(clause, Holder(_holder(node, clause).who), fx.Points(by), usually="game")


@phrase(
    "<holder> (gain | have | get) <_keyword> <_for_missions>? <until>?",
    "<holder> gain LABEL <until>?",
    "<holder> (count as | is treated as | is considered | is) (a | 1 | having)? LABEL "
    "keyword? (as well | too)? <_for_missions>? <until>?",
    "<holder>? (provide | supply | grant) (<_keyword> | (a | 1) LABEL keyword?) "
    "<_for_missions>? <until>?",
    "count as (a | 1) LABEL <_for_missions>? <until>?",
    "(give | grant) <holder> <_keyword> <until>?",
)
def _grant(clause: Clause) -> fx.AnyDeed:
    node, keyword = clause.node, clause.node.all("LABEL")[0].value
    source = node if node.has("holder") else Node("", (Node("ref_this"),))
    holder = (
        Holder("you", ship=True)
        if clause.scope.card_type == "interrupt" and source is not node
        else _holder(source, clause)
    )
    effect = fx.ShipKeyword(keyword) if holder.ship else fx.Grant(keyword)
    supplies = not clause.scope.standing and holder.ship
    return _lasting(clause, holder, effect, usually="turn" if supplies else None)


@phrase("(name | choose | pick) (a | any 1? | 1) crew? keyword <except_>?")
def _name_keyword(clause: Clause) -> None:
    clause.scope.unnamed.append(clause.node.labels())


@phrase(
    "<holder> (gain | have | get | provide | count as having) (it | (that | chosen | "
    "named) keyword) <_for_missions>? <until>?",
    "<holder> (gain | have | get | provide) (a | any 1? | 1) crew? keyword <of_choice> "
    "<except_>? <until>?",
)
def _gain_named(clause: Clause) -> fx.AnyDeed:
    node, unnamed = clause.node, clause.scope.unnamed
    if not (unnamed or node.has("of_choice")) or clause.scope.standing:
        raise Unclear("say when the keyword is named")
    but = (node.get("except_") or Node("")).labels() if node.has("of_choice") else unnamed.pop()
    holder, until = _holder(node, clause), cast(fx.Until, node.which("until_") or "game")
    if not (holder.one or (holder.ship and holder.who == "you")):
        raise Unclear("a named keyword goes to one Crew, or to your Ship")
    deed = fx.NameKeyword(holder.one or "ship", until, but, who="you")
    return fx.ChooseCards(holder.picked, (deed,), who="you") if holder.picked else deed


@phrase(
    "(each | your) tech (you (pay with | cash out | discard for coal))? is worth (NUM "
    "(more | extra) | a extra NUM | SIGNED) coal <until>?"
)
def _thrift(clause: Clause) -> fx.AnyDeed:
    return _lasting(clause, Holder("you"), fx.Thrift(clause.node.number()))


@phrase(
    "(your LABEL? mission | each? LABEL? mission you complete) is each? worth (NUM (more "
    "| extra) | a extra NUM | SIGNED) vp"
)
def _renown(clause: Clause) -> fx.AnyDeed:
    keyword = (*clause.node.labels(), fx.ALL_CREW)[0]
    return _lasting(clause, Holder("you"), fx.Renown(keyword, clause.node.number()))

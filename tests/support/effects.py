"""Playing a card out on a set table, and saying in a few words what it did."""

from msgspec.structs import replace

from tests.support.rulebook import CARDS, Seat, attempting, seated
from twisted_skies.cards.files import FIRST_EDITION, built_in
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.model.box import box_of

BOX = box_of(CARDS)
DRAW, CATALYST, SCOUT = "you draw manifest", "table draw mission", "table search mission"
READY, AGAIN = "you ready crew", "you drop crew"

PILES = {
    "manifest_discard": [
        "bunting",
        "medic",
        "regulation-sabre",
        "stoker-unit-nine",
        "trinket",
        "creeping-ivy",
        "magic-bean",
    ],
    "catalyst_discard": ["windfall"],
}
_AT_REST = ("drop", "open_trading", "mission", "pirate_trading", None)


def facts(events):
    """Who did what to which card, for the events of one phase."""
    names, found = {0: "you", 1: "rival", -1: "table"}, []
    for event, following in zip(events, [*events[1:], None], strict=True):
        if isinstance(event, ev.PhaseBegan):
            break
        if isinstance(event, ev.CrewTurned):
            verb = "exhaust" if event.exhausted else "ready"
            found += [(names[event.seat], verb, card) for card in event.cards]
        elif isinstance(event, ev.Moved) and event.why not in ("play", "resolved", "with_bearer"):
            place = event.source if event.target.zone == "discard" else event.target
            found.append((names[place.seat], event.why, event.card or following.card))
    return found


def assert_happened(found, expected):
    assert len(found) == len(expected), found
    for (who, why, card), words in zip(found, expected, strict=True):
        kind = words.removeprefix(f"{who} {why} ")
        assert BOX.is_a(card, kind) or BOX.cards[card].deck == kind, (found, words)


def carry_out(table):
    """Take the first real option of each question, until the turn itself is asking."""
    while table.topic not in _AT_REST:
        actions = [each for each in table.game.legal_actions() if each != PASS]
        idle = table.topic in ("chance", "keywords", "play_or_keep") or not actions
        table.apply(PASS if idle else actions[0])


def with_card(card, seat, cards=CARDS):
    kind = box_of(cards).cards[card].type
    if kind == "ship":
        seat.ship = card
    elif kind == "crew":
        seat.crew.insert(0, card)
    elif kind == "ship_tech":
        seat.ship_tech.append(card)
    else:
        seat.crew[0] = (seat.crew[0], card)
    return seat


def roomy(card, card_set=CARDS):
    """Ships are given berths for the whole test crew."""
    cards = (
        replace(c, crew_rating=9) if c.id == card and c.type == "ship" else c
        for c in card_set.cards
    )
    return replace(card_set, cards=tuple(cards))


def bring_about(moment, card, cards=CARDS):
    you = Seat(
        crew=["bombardier", "pilot", "courtier"],
        exhausted=["deckhand", "deckhand", "sprig"],
        hand=["skipper"],
    )
    rival = Seat(crew=["medic", "mechanic"], hand=["chaplain"], completed=["salvo"])
    setting = {**PILES, "cards": roomy(card, cards)}
    if moment == "drop":
        you.hand.append(card)
        table = seated(you, rival, **setting)
        table.you.drops(card)
        return table
    with_card(card, you, cards)
    if moment in ("mission", "failure", "combat_won", "combat_lost"):
        mission, die = (
            ("errand", 5) if moment == "mission" else ("brawl", 1 + 4 * (moment == "combat_won"))
        )
        return attempting(you, rival, mission=mission, dice=[die], **setting)
    if moment == "aid":
        table = seated(
            you, rival, attempter=1, phase="mission_attempt", missions=["rescue"], **setting
        )
        table.rival.attempts("rescue", call=True)
        table.you.aids(["bombardier"])
        table.rival.does("accept", seat=0)
    elif moment == "trade":
        table = seated(you, rival, phase="open_trading", **setting)
        table.you.offers(table.rival, ["skipper"], ("any",))
        table.rival.gives("chaplain")
    elif moment == "pirate_trade":
        table = seated(you, rival, phase="pirate_trading", **setting)
        table.you.pirates(["skipper"])
        table.rival.gives("chaplain")
        table.you.does("accept", seat=1)
    elif moment in ("interrupt", "discarded"):
        played = "leviathan-rising" if moment == "discarded" else "windfall"
        you.hand.append(played)
        table = seated(you, rival, attempter=int(moment == "interrupt"), dice=[2], **setting)
        table.you.interrupts(played)
        if moment == "discarded":
            table.you.picks(card)
    else:
        table = seated(you, rival, phase="ready" if moment == "turn" else "first_drop", **setting)
        if moment == "exhaust":
            table.you.does("use", card)
    return table


def first_edition_cards():
    return [card for name in FIRST_EDITION for card in built_in(name).cards]

"""A situation in which a card applies: the middle of a bots' game, just as it can be played.

The card is planted in one such game after another. Each is played on for a round, and the first in
which all of its abilities are set off is chosen.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from twisted_skies.bots import make_bot
from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import Card, CardSet, Interrupt, Mission, Ship
from twisted_skies.cards.refusals import NoSituation
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import Action
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting, set_positions
from twisted_skies.engine.model.box import Box, box_of
from twisted_skies.refusals import RefusalError
from twisted_skies.table.model.occasions import CardPlace, TryingACard
from twisted_skies.table.model.record import Chair, Preferences, Scenario, Settings
from twisted_skies.table.play import scenarios
from twisted_skies.table.table import Table

SEATS = 3
_TRIES = 40
_MOST_DECISIONS = 1500
_PLAYING = ("drop", "interrupt", "attempt")

Position = dict[str, Any]


class Situation(NamedTuple):
    game: bytes
    playable: bool
    fired: int
    """How many different triggers of the card came up within a round."""


def situation(cards: CardSet, key: str, seed: str = "") -> Situation:
    card, found = box_of(cards).cards[key], list[Situation]()
    triggers = {each.when for each in card.effects if isinstance(each, fx.Deed) and each.when}
    if isinstance(card, Mission):
        triggers = set()  # Which of them come up is for the player and the dice to decide.
    for number in range(_TRIES):
        for position in _planted(
            _middle_of_a_game(cards, f"{seed}:{number}", 2 + number % 3), card, box_of(cards)
        ):
            with suppress(ValueError):  # It breaks a table rule.
                found.append(_played_on(set_positions.packed(position, cards, seed), cards, card))
                break
        if found and found[-1].playable and found[-1].fired >= len(triggers):
            break
    if not found:
        raise RefusalError(NoSituation(card.id, card.name))
    return max(found, key=lambda each: (each.playable, each.fired))


def _middle_of_a_game(cards: CardSet, seed: str, round_: int) -> Position:
    game, bot = Game.new(SEATS, seed, cards=cards), make_bot("standard", "")
    position = game.position()
    for _ in range(_MOST_DECISIONS):
        if game.to_act is None or game.look(0).round > round_:
            break
        if hosting.status(game).topic == "open_trading":
            position = game.position()
        game.apply(bot.choose(game.look(game.to_act), game.legal_actions()))
    return position


def _planted(position: Position, card: Card, box: Box) -> Iterator[Position]:
    """Seat 0 gets the card; then, in case that is impossible, the same with less aboard."""
    _take_out(position, card.id)
    you, phase, attempter = position["seats"][0], "first_drop", 0
    for member in you["crew"]:
        member["exhausted"] = False
    if isinstance(card, Ship):
        for seat in position["seats"]:
            seat["ship"] = you["ship"] if seat["ship"] == card.id else seat["ship"]
        you["ship"], phase = card.id, "ready"
    elif isinstance(card, Mission):
        position["missions"], phase = [card.id, *position["missions"][:5]], "mission_attempt"
        _fit_out(position, card, box)
    elif isinstance(card, Interrupt) and not card.keepable:
        position["catalyst_deck"].insert(0, card.id)
        phase = "open_trading"
    else:
        you["hand"].append(card.id)
        if isinstance(card, Interrupt) and card.turn != "own":
            attempter, phase = SEATS - 1, "ready" if card.phase else "mission_attempt"
    position |= {"attempter": attempter, "phase": phase}
    if card.type == "crew":
        del you["crew"][box.ships[you["ship"]].crew_rating - 1 :]
    yield position
    you["crew"], you["ship_tech"] = [{"card": each["card"]} for each in you["crew"][:2]], []
    yield position


def _take_out(position: Position, card: str) -> None:
    """Every copy goes back among the cards that the position does not name."""
    for holder in (position, *position["seats"]):
        if "crew" in holder:
            holder["crew"] = [member for member in holder["crew"] if member["card"] != card]
        for each in (holder, *holder.get("crew", ())):
            each.update(
                {k: [c for c in v if c != card] for k, v in each.items() if isinstance(v, list)}
            )


def _fit_out(position: Position, mission: Mission, box: Box) -> None:
    """Give seat 0 a Crew that brings what the Mission needs, and Tech to burn for its Coal."""
    you, lacking = position["seats"][0], Counter(mission.needs)
    free = [key for key in box.crew if key not in box.emperors]
    crew: list[Position] = []
    while free and (best := max(free, key=lambda key: len(set(box.brings[key]) & set(lacking)))):
        if not (brought := set(box.brings[best]) & set(lacking)):
            break
        lacking -= Counter(brought)
        free.remove(best)
        _take_out(position, best)
        crew.append({"card": best})
    you["crew"] = [*crew, *you["crew"]][: max(box.ships[you["ship"]].crew_rating, len(crew))]
    fuel = sorted(box.tech.values(), key=lambda tech: -tech.coal)[: (mission.coal + 1) // 2]
    for tech in fuel:
        _take_out(position, tech.id)
        you["hand"].append(tech.id)
    for tech in [each for each in box.tech.values() if mission.tech in each.keywords][:1]:
        _take_out(position, tech.id)
        if tech.type == "ship_tech" or not you["crew"]:
            you["ship_tech"] = [tech.id]
        else:
            you["crew"][0]["tech"] = [tech.id]


def _played_on(packed: bytes, cards: CardSet, card: Card) -> Situation:
    """Seat 0 plays the card as soon as it can, and the situation is that moment."""
    game, bot = hosting.unpack(packed, cards), make_bot("standard", "")
    held = not isinstance(card, Ship) and getattr(card, "keepable", True)
    start, playable, events = packed, not held, list(game.last_events)
    for _ in range(_MOST_DECISIONS):
        if (seat := game.to_act) is None or game.look(0).turn > SEATS:
            break
        actions = game.legal_actions()
        own = [a for a in actions if not seat and a.card == card.id and _uses(a, playable=playable)]
        if own and not playable:
            start, playable = hosting.pack(game), True
        events += game.apply(own[0] if own else bot.choose(game.look(seat), actions))
    fired = {e.when for e in events if isinstance(e, ev.Triggered) and e.card == card.id}
    return Situation(start, playable, len(fired))


def _uses(action: Action, *, playable: bool) -> bool:
    return action.kind in (("use", "activate") if playable else _PLAYING)


def open_table(
    found: Situation, cards: CardSet, key: str, back: str, owner: str, name: str, now: float
) -> Table:
    card = box_of(cards).cards[key]
    place = _place_of(card)
    player = Chair(name, owner)
    if place == "hand_with_stops":
        player = Chair(name, owner, preferences=Preferences(asks="always"))
    occasion = TryingACard(card.name, place, found.playable)
    scenario = Scenario("try_out", key, "", back=back, occasion=occasion)
    return scenarios.open_at(found.game, cards, Settings(SEATS), scenario, player, now)


def _place_of(card: Card) -> CardPlace:
    if isinstance(card, Ship):
        return "ship"
    if isinstance(card, Mission):
        return "missions"
    if isinstance(card, Interrupt):
        return "hand_with_stops" if card.keepable else "deck"
    return "hand"

"""Set positions for looking at the table."""

from twisted_skies import Game
from twisted_skies.bots import make_bot
from twisted_skies.cards.files import built_in


def late_game(players, missions, hand, seed=3):
    """Six rounds of a bot game, crowded to so many Missions and cards in seat 0's hand."""
    game = Game.new(players, seed, cards=built_in("imperial"))
    bots = [make_bot("standard", "") for _ in range(players)]
    while game.look(0).round < 6:
        seat = game.to_act
        game.apply(bots[seat].choose(game.look(seat), game.legal_actions()))
    position, box = game.position(), game.look(0).box
    you = position["seats"][0]
    spare = [card for card in position["catalyst_deck"] if card in box.missions]
    for seat in position["seats"][1:]:
        while len(position["missions"] + spare) < missions and len(seat["completed"]) > 1:
            spare.append(seat["completed"].pop())
    position["missions"] = (position["missions"] + spare)[:missions]
    for pile in (position["manifest_deck"], *(seat["hand"] for seat in position["seats"][1:])):
        while len(you["hand"]) < hand and len(pile) > 2:
            you["hand"].append(pile.pop())
    you["hand"] = you["hand"][:hand]
    for member in you["crew"]:
        member["exhausted"] = False
    position.update(attempter=0, phase="mission_attempt", manifest_deck=[], catalyst_deck=[])

    return position

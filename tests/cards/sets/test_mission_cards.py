"""Each first-edition Mission can be completed by just what it prints, and by nothing less."""

import pytest
from msgspec.structs import replace

from tests.support.effects import first_edition_cards
from tests.support.rulebook import CARDS, Seat, seated
from twisted_skies import IllegalAction
from twisted_skies.cards.model import Crew, PersonalTech
from twisted_skies.engine import events as ev

MISSIONS = [card for card in first_edition_cards() if card.type == "mission"]
COAL = PersonalTech(id="coal", name="Coal", copies=9, coal=1)
CHARM = PersonalTech(id="charm", name="Charm", offense=3)


def table_for(mission):
    """One Crew for each need. The last is the rival's, since a Ship has only one Captain."""
    crew = [
        Crew(id=f"crew-{n}", name=need, keywords=(need,), tech_rating=1)
        for n, need in enumerate(sorted(mission.needs, key=lambda need: need == "Captain"))
    ]
    ids = [each.id for each in crew]
    own, lent = ids[:-1] or ids, ids[len(ids[:-1] or ids) :]
    you = Seat(
        crew=[(own[0], "charm"), *own[1:]], hand=["coal"] * 9, ship_tech=["broadside-battery"]
    )
    cards = replace(CARDS, cards=(*CARDS.cards, *crew, COAL, CHARM))
    setting = {"phase": "mission_attempt", "missions": [mission.id], "dice": [4], "cards": cards}
    return seated(you, Seat(crew=lent), **setting), lent


@pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.id)
def test_a_mission(mission):
    table, lent = table_for(mission)
    if lent and mission.tech != "Weapon":
        with pytest.raises(IllegalAction, match="still needs"):
            table.you.attempts(mission.id)
    table.you.attempts(mission.id, call=bool(lent))
    if lent:
        table.rival.aids()
        table.you.does("accept", seat=1)
    for _ in range(mission.coal):
        table.you.does("pay", "coal")
    if table.topic == "roller":
        table.you.picks("crew-0")
    rolled = [(s.roll.kind, s.roll.number) for e in table.told(ev.CombatSettled) for s in e.scores]
    bounty = [move.back for move in table.told(ev.Moved) if move.why == "bounty"]
    assert table.you.victory_points == mission.victory_points
    assert rolled == ([(mission.combat.roll, mission.combat.number)] if mission.combat else [])
    assert bounty == [mission.bounty_deck] * mission.bounty

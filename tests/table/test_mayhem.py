"""Whatever people ask for, a table refuses or carries on, and its game still verifies."""

import os
from contextlib import suppress
from random import Random

import pytest

from tests.support.company import Company, last_frame
from twisted_skies.cards.files import SECOND_EDITION, load_mixed
from twisted_skies.engine.host.corrections import DealCard, MoveCard, TurnCard, destinations
from twisted_skies.engine.model.places import Place
from twisted_skies.table.history import archive
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import StandIn, TakeBack


def correction(company, seat, random):
    view = company.scene(seat).view
    lying = [(card, Place("hand", seat)) for card in view.hand]
    lying += [(card, Place("missions")) for row in view.mission_rows for card in row]
    lying += [(card, Place("discard")) for pile in view.piles for card in pile.discards[:2]]
    for number, cards in enumerate(view.seats):
        lying += [(card, Place("ship_tech", number)) for card in cards.ship_tech]
        lying += [(card, Place("completed", number)) for card in cards.completed]
        for member in cards.crew:
            lying.append((member.card, Place("crew", number, member.serial)))
            lying += [(card, Place("tech", number, member.serial)) for card in member.tech]
    card, source = random.choice(lying or [("", Place("deck"))])
    return MoveCard(card, source, random.choice(destinations(company.table.game, card) or [source]))


def mischief(company, seat, random):
    other = random.randrange(-1, 5)
    return random.choice(
        [
            *(intents.Ask(correction(company, seat, random)) for _ in range(4)),
            intents.Ask(MoveCard("", Place("hand", other), Place("hand", seat))),
            intents.Ask(DealCard(other, random.choice(["manifest", "catalyst"]))),
            intents.Ask(TurnCard(other, random.randrange(12), random.random() < 0.5)),
            intents.Ask(random.choice([TakeBack(), TakeBack(), StandIn(other)])),
            intents.SetAway(away=random.random() < 0.2),
            intents.Claim(random.choice(["chance", "floor"])),
            intents.Want(random.choice(["any", "keyword:Doctor", None])),
            intents.SetPreference("shuns", other, on=random.random() < 0.5),
            intents.Hint(),
            intents.Preview(intents.Embark("nothing", (other,))),
        ]
    )


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ", "6"))))
def test_a_table_survives_its_players(seed):
    random, people = Random(seed), 1 + seed % 3
    settings = {
        "bot": random.choice(["random", "easy", "standard"]),
        "fast_start": True,
        "seats": 3,
        "sets": SECOND_EDITION,
    }
    if seed % 6 < 2:
        settings |= {"variant": "retribution", "seats": 2}
    cards = load_mixed([*SECOND_EDITION, *["imperial"] * (seed % 6 == 5)])
    company = Company(people, settings=settings, seed=str(seed), cards=cards)

    def meddle():
        seat = random.randrange(people)
        if company.table.playing and random.random() < 0.3:
            with suppress(Refused):
                company.send(seat, mischief(company, seat, random))

    company.play_out(seed, meddle)
    file = archive.file_of(company.table, company.log)
    assert archive.faults(file) == []
    assert last_frame(file).view.seats == company.scene(0).view.seats

from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.support.marks import few_when_quick
from tests.support.modes import ADA, finished, run
from twisted_skies import languages
from twisted_skies.engine.events import GameEnded
from twisted_skies.engine.host import hosting
from twisted_skies.modes.campaign import setup, voyages
from twisted_skies.modes.campaign.trial import trial
from twisted_skies.table.history import archive
from twisted_skies.table.model.log import Remarked
from twisted_skies.table.model.occasions import BuiltInVoyage

CAMPAIGN = voyages.campaign()
FIRST = (voyages.BUILT_IN / "01-port-meridian.toml").read_text("utf-8")


def table_for(voyage, carried=(), seed="1"):
    return setup.open_table(
        "key", voyage, setup.opening(voyage, seed, carried), ADA, "instant", 0.0, seed
    )


@pytest.mark.parametrize("key", few_when_quick(CAMPAIGN, 2))
def test_each_voyage_can_be_won_and_its_game_verified(key):
    tables = (table_for(CAMPAIGN[key], seed=str(seed)) for seed in range(40))
    won = next(table for table in tables if finished(table).seats[0].place == 1)
    assert archive.faults(archive.file_of(won, won.unstored)) == []


@pytest.mark.slow
def test_the_last_voyage_is_much_harder_than_the_first():
    first, *_, last = CAMPAIGN.values()
    assert trial(first, 12)["wins"] >= trial(last, 12)["wins"] + 6


def test_a_built_in_voyages_table_holds_the_id_of_its_words_and_no_prose():
    voyage = CAMPAIGN["port-meridian"]
    scenario = table_for(voyage).scenario
    assert (scenario.title, scenario.brief, scenario.harder) == ("", (), "")
    assert (scenario.occasion, voyage.name) == (BuiltInVoyage("port-meridian"), "Port Meridian")


def test_every_built_in_voyage_has_its_own_words():
    for key, voyage in CAMPAIGN.items():
        parts = ("story", "twist", "harder", "ending")
        assert voyage.words == key and all(languages.find("en", f"voyage-{key}.{p}") for p in parts)


def test_a_designers_prose_is_kept_though_the_voyage_has_a_built_in_ones_name():
    voyage = voyages.read((Path(__file__).parents[1] / "samples" / "voyage-1.toml").read_bytes())
    scenario = table_for(voyage).scenario
    assert (scenario.title, scenario.brief, scenario.harder, scenario.occasion) == (
        "The Five Emperors",
        (voyage.twist,),
        "win with a grand Mission, and no broken promise.",
        None,
    )


def test_a_voyage_is_lost_as_its_last_round_ends():
    table = table_for(replace(CAMPAIGN["the-closing-door"], last_round=2))
    result = finished(table)
    assert (result.seats[0].place > 1, table.status.turn) == (True, 4)
    (ended,) = (each for each in table.unstored if isinstance(each, GameEnded))
    assert (ended.ending, table.game.view(0)["ending"]) == ("out_of_time", "out_of_time")
    assert archive.faults(archive.file_of(table, table.unstored)) == []


def test_an_ability_at_the_start_of_the_game_happens_in_a_voyage():
    table = table_for(CAMPAIGN["the-cold-furnace"])
    assert (table.game.look(0).me.ship, table.status.topic) == ("old-clinker", "search")


def test_an_ally_turns_once_when_the_player_nears_the_win():
    voyage = CAMPAIGN["the-quiet-hospital"]
    assert run(table_for(voyage)).record.memories[1].regard[0] == 3
    table = run(table_for(replace(voyage, you=replace(voyage.you, total=6))))
    said = [e for e in table.unstored if isinstance(e, Remarked) and e.subject == "betraying"]
    assert (table.record.memories[1].regard[0], [each.captain for each in said]) == (-3, ["sallow"])


def test_a_crew_is_carried_over_but_for_an_emperor_and_those_needed_elsewhere():
    carried = [
        "the-emperor-in-brass",
        "mister-tock",
        "brother-cudgel",
        "no-such-card",
        "latchkey-lil",
        "novice-wick",
    ]
    view = hosting.public_view(table_for(CAMPAIGN["the-five-emperors"], carried).game)
    assert [member.card for member in view.seats[0].crew] == ["brother-cudgel", "latchkey-lil"]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("format = 1", "format = 2", "needs the line 'format = 1'"),
        ("rounds = 3", "runds = 3", "'runds'"),
        ('"grubb"', '"nemo"', "'nemo'"),
        ("[harder]", 'crew_from = "later"\n[harder]', "no earlier voyage"),
        ('"canon-erasmus-dust"', '"heavy-armor"', "The voyage mine: Heavy Armor"),
        ("[you]", "[you", "line"),
        ('"port-meridian"', '"port-nowhere"', "no built-in voyage"),
        ('words = "port-meridian"', 'name = "Mine"', "needs its `story`"),
        ("[harder]", '[harder]\ntext = "win."', "has its own `harder.text`"),
    ],
)
def test_a_designers_mistake_is_named(tmp_path, old, new, reason):
    (tmp_path / "1-mine.toml").write_text(FIRST.replace(old, new), "utf-8-sig")
    with pytest.raises(ValueError, match=reason):
        setup.check("mine", voyages.campaign(tmp_path)["mine"])

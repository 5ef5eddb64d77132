"""Sheets as owners keep them: cells written as on the printed card, notes, and their own words."""

import pytest
from typer.testing import CliRunner

from twisted_skies.cards.export import SUFFIXES, export
from twisted_skies.cards.files import built_in, built_in_names, read
from twisted_skies.cards.io.findings import SetError
from twisted_skies.cards.io.labels import BUILT_IN_FACTIONS
from twisted_skies.cards.listing import face
from twisted_skies.cards.model import LOGOS
from twisted_skies.cli import app
from twisted_skies.printing.art import design

CREW = "Type,Name,Copies,Keywords,Tech rating"
ANN = f'{CREW}\nCrew,Ann,2,"Thug, Priest",1\n'
GUN = "Type,Name,Offense,Defense\nShip Tech,Gun,{},{}"
JOB = "Type,Name,Keywords,Victory points,{}\nMission,Job,Thug,2,{}"
DRAWS = "At Drop: draw a Manifest card."


def reading(text, name="mine.csv"):
    return read(text.encode(), name)


def problem(text):
    with pytest.raises(SetError) as raised:
        reading(text)
    return str(raised.value)


@pytest.mark.parametrize(
    ("kept", "clean"),
    [
        (ANN.replace(",2,", ",x2,"), ANN),
        (ANN.replace(",2,", ",2 ×,"), ANN),
        (ANN.replace("Thug, Priest", "Thug and Priest"), ANN),
        (ANN.replace("Thug, Priest", "Thug, and Priest, etc."), ANN),
        (GUN.format("U", ""), GUN.format(0, 0)),
        (GUN.format("+3/−1", ""), GUN.format(3, 1)),
        ("Type,Name,Combat Modifier\nShip Tech,Gun,-2", GUN.format(0, 2)),
        ("Type,Name,Combat Modifier\nShip Tech,Gun,+3 / -1", GUN.format(3, 1)),
        (JOB.format("Bounty", "a Catalyst card"), JOB.format("Text", "Bounty: a Catalyst card.")),
        (JOB.format("Special Effect", "Pay 2 Coal."), JOB.format("Text", "Pay 2 Coal.")),
    ],
)
def test_a_cell_written_as_on_the_card(kept, clean):
    assert reading(kept).cards == reading(clean).cards


@pytest.mark.parametrize("row", ["Crew,Bob,0,Thug,1", "Total,,2", ",TOTAL,2", "TODO: more Priests"])
def test_a_row_that_is_no_card_is_left_out_with_a_warning(row):
    cards, warnings = reading(ANN + row)
    assert cards == reading(ANN).cards and "row 3 is left out" in warnings[0]


@pytest.mark.parametrize("flavour", ['"Duck," she said.', '"Duck, she said.'])
def test_quotation_marks_are_never_lost(flavour):
    sheet = f"{CREW},Flavour\nCrew,Ann,1,Thug,1,FLAVOUR\nCrew,Bob,1,Thug,1,Ow.\n"
    tabbed = reading(sheet.replace(",", "\t").replace("FLAVOUR", flavour))
    assert [card.flavour for card in tabbed.cards.cards] == [flavour, "Ow."]
    assert "from row 2 on" in problem(sheet.replace("FLAVOUR", flavour))


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        ("Faction,Guild,,,,gren", "did you mean green?"),
        ("Interrupt,Fog,1,,,,Foundry", "their Faction is ignored"),
        ("Faction,Guild", "no Logo, so it is blue"),
        ("Crew,Bob,1,Thug,1,,Foundery", "did you mean Foundry?"),
    ],
)
def test_a_doubtful_faction_gets_a_warning(row, warning):
    assert warning in str(reading(f"{CREW},Logo,Faction\nCrew,Ann,1,Thug,1\n{row}").warnings)


def test_the_known_logos_and_factions_are_those_in_use():
    factions = {each.name for name in built_in_names() for each in built_in(name).factions}
    assert (factions, set(LOGOS)) == (set(BUILT_IN_FACTIONS), set(design()["logos"]))


def test_a_card_shows_its_owners_words_and_keeps_them_through_an_export():
    cards = reading(
        f"{CREW},Text,Plays as\n"
        "Crew,Ann Lee,1,Thug,1,When you Drop Ann draw one Manifest Card.\n"
        f"Crew,Bob,1,Thug,1,Help yourself!,{DRAWS}\n"
        f"Crew,Cy,1,Thug,1,{DRAWS}\n"
    ).cards
    typed = ["When you Drop Ann draw one Manifest Card.", "Help yourself!", DRAWS]
    assert [(face(c).text, face(c).plays_as) for c in cards.cards] == [(t, DRAWS) for t in typed]
    assert export(cards, ".csv").decode().count(DRAWS) == 2
    for suffix in SUFFIXES:
        assert read(export(cards, suffix), f"mine{suffix}").cards == cards


def test_typed_text_gains_the_rules_that_only_a_column_gave():
    (job,) = reading(JOB.format("Coal,Text", "3,Reward: draw two Manifest cards.")).cards.cards
    assert face(job).text == "Pay 3 Coal. Reward: draw two Manifest cards."


def test_a_manual_mission_does_not_claim_to_have_no_bounty():
    (job,) = reading(JOB.format("Manual,Text", "yes,Bounty: a biscuit.")).cards.cards
    assert face(job).text == "Manual: Bounty: a biscuit."


def test_text_that_repeats_the_offence_is_not_counted_twice():
    sheet = (
        "Type,Name,Offense,Text\nPersonal Tech,Axe,2,The Equipped Crew gets {}+2 on Combat Rolls."
    )
    assert "+2 in all, or +2 twice" in problem(sheet.format(""))
    assert reading(sheet.format("an additional ")).cards.cards[0].effects[0].by == 2


def run(*arguments):
    return CliRunner().invoke(app, [str(each) for each in arguments])


def test_no_command_destroys_a_designers_file(tmp_path):
    mine = tmp_path / "mine.csv"
    mine.write_text(ANN)
    for command in ("export", "print"):
        assert run("cards", command, "--set", mine, "--out", mine).exit_code == 2
    assert mine.read_text() == ANN
    assert run("cards", "export", "--out", mine).exit_code == 0
    assert (tmp_path / "mine.csv.bak").read_text() == ANN


def test_listing_a_file_gives_its_warnings(tmp_path):
    (tmp_path / "mine.csv").write_text(f"{ANN}Total,,2")
    assert "row 3 is left out" in run("cards", "list", "--set", tmp_path / "mine.csv").stderr


@pytest.mark.slow
def test_checking_names_the_cards_in_a_loop(tmp_path):
    text = "At Drop: return this card to your hand. Then Drop again."
    (tmp_path / "mine.csv").write_text(f"{CREW},Text\nCrew,Yo-yo,40,Thug,1,{text}")
    assert "Yo-yo can go on for ever" in run("cards", "check", tmp_path / "mine.csv").stdout

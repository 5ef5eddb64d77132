import io
import zipfile

import pytest

from tests.support.drawings import two_colours
from twisted_skies.cards.files import SetError, built_in, built_in_names, read
from twisted_skies.workshop import documents, sheets
from twisted_skies.workshop.documents import Deck, Edit, Row, Sheet

HEAD = "Type,Name,Keywords,Tech rating,Text,Picture\n"


def crew(name, key=None, **cells):
    return Row(
        {"type": "Crew", "name": name, "keywords": "Thug", "tech_rating": "1", **cells}, key or name
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", built_in_names())
def test_a_built_in_set_is_the_same_after_going_through_the_editors_rows(name):
    cards, check = sheets.compiled(sheets.sheet_of(built_in(name)))
    assert (cards, check.mistakes) == (built_in(name), {})
    assert sheets.replaced_sets(cards)[0] == name


def test_a_row_with_a_mistake_is_left_out_and_told_by_its_column():
    rows = [
        crew("Ada"),
        crew("Bram", tech_rating="x"),
        crew("Ada", "twin"),
        crew("Cleo", text="Sing."),
    ]
    cards, check = sheets.compiled(Sheet(name="Mine", rows=[*rows, Row({"type": "Crew"})]))
    assert ([card.name for card in cards.cards], check.ids) == (["Ada"], {"Ada": "ada"})
    columns = {key: [each.column for each in found] for key, found in check.mistakes.items()}
    assert columns == {"Bram": ["tech_rating"], "twin": ["name"], "Cleo": ["text"]}


def test_too_many_copies_leave_no_cards_and_say_why():
    rows = [crew(f"Crew {n}", copies="99") for n in range(60)]
    cards, check = sheets.compiled(Sheet(name="Mine", rows=rows))
    assert (cards.cards, check.warnings) == (
        (),
        ["a set holds at most 5,000 cards, copies included"],
    )


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".zip"])
def test_unfinished_rows_survive_a_round_trip_through_a_file(suffix):
    rows = [
        crew("=Ada", text="Sing.", copies="0"),
        crew("Bram", tech_rating="many"),
        Row({"type": "Mission", "name": "Raid", "bounty": "a Manifest card"}),
    ]
    back = sheets.imported(sheets.exported(Sheet(name="Mine", rows=rows), suffix, {}), f"a{suffix}")
    assert (back.sheet.name, [row.cells for row in back.sheet.rows]) == (
        "Mine",
        [r.cells for r in rows],
    )
    assert "row 4, Tech rating: 'many'" in back.problems[0]


def test_a_file_gives_the_editor_the_cards_that_it_gives_the_command_line():
    data = (
        b"Kind;Card;Combat Modifier;Coal;Required;VP;Bounty\n"
        b"personal tech;Sabre;+2/-1;2;;;\nMissions;Raid;;;Thug x2;3;2 Manifest cards\nTotal;;;2\n"
    )
    assert sheets.compiled(sheets.imported(data, "a.csv").sheet)[0] == read(data, "a.csv").cards


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"Type,Name,Keywrds\nCrew,Ada,Thug", "did you mean Keywords"),
        (b"\0\1", "not a text file"),
        (b"Dear diary", "header"),
        (b"Type,Name", "no cards"),
    ],
)
def test_a_file_whose_cells_would_be_lost_is_refused(data, reason):
    with pytest.raises(SetError, match=reason):
        sheets.imported(data, "a.csv")


def test_a_folder_zipped_by_hand_brings_its_pictures():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(
            "Mine/cards.csv", f"{HEAD}Crew,Ada,Thug,1,,art\\Ada.PNG\nCrew,Bram,Thug,1,,gone.png"
        )
        archive.writestr("Mine/art/ada.png", two_colours())
        archive.writestr("__MACOSX/Mine/._cards.csv", b"\0")
    found = sheets.imported(packed.getvalue(), "Mine.zip")
    assert [row.cells["picture"] for row in found.sheet.rows] == [*found.pictures, "gone.png"]
    assert "the picture 'gone.png' is missing, so its card shows an emblem" in found.warnings


def test_an_edit_sent_twice_changes_nothing_more():
    edit = Edit(rows=[crew("Cleo"), Row({"text": "x"}, "Ada")], removed=["Bram"])
    once = documents.edited(Sheet(name="Mine", rows=[crew("Ada"), crew("Bram")]), edit)
    assert once.rows == [crew("Ada", text="x"), crew("Cleo")]
    assert documents.edited(once, edit) == once


def test_a_decks_name_and_its_list_agree():
    deck = documents.edited(Deck(name="Old", text="1 Ada\n"), Edit(name=r"New \1"))
    assert deck.text == "Deck: New \\1\n1 Ada\n"
    assert documents.edited(deck, Edit(text="deck: Typed")).name == "Typed"
    assert documents.named_apart(deck, {r"new \1", r"New \1 2"}).name == r"New \1 3"

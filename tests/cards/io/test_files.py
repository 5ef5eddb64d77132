import io
import zipfile
from hashlib import sha256
from pathlib import Path

import openpyxl
import pytest

from twisted_skies.cards.export import SUFFIXES, export
from twisted_skies.cards.files import built_in, load, load_mixed, mixed, read, read_file
from twisted_skies.cards.io.findings import SetError
from twisted_skies.cards.wording.write import rules_text

CLEAN = """\
Type,Name,Copies,Keywords,Tech rating,Defense,Text
Crew,Zoë's Café Médecin,2,"Doctor, Priest",3,,At Drop: draw a Manifest card.
Ship Tech,Plating,1,Armor,,3,
Interrupt,Jinx,1,,,,Play after a Combat Roll's die lands. That roll gets -2.
"""
CREW = '[[crew]]\nname = "Ann"\nkeywords = ["Doctor"]\ntech_rating = 1\n'


def cards(text, name="mine.csv"):
    return read(text if isinstance(text, bytes) else text.encode(), name).cards


def problems(text, name="mine.csv"):
    with pytest.raises(SetError) as raised:
        cards(text, name)
    return list(raised.value.problems)


def workbook(**sheets):
    book, packed = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(packed)
    return packed.getvalue()


def test_a_clean_sheet():
    crew, plating, jinx = cards(CLEAN).cards
    assert (crew.id, crew.copies, crew.keywords, crew.tech_rating) == (
        "zoes-cafe-medecin",
        2,
        ("Doctor", "Priest"),
        3,
    )
    assert (plating.defense, jinx.effects[0].by) == (3, -2)


def delimited(by):
    return CLEAN.replace(",", by).replace(f"Doctor{by} ", "Doctor, ")


AS_SAVED = {
    "semicolons": delimited(";"),
    "tabs": delimited("\t"),
    "sep line": "sep=;\n" + delimited(";"),
    "bom": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("'", "’").replace("\n", "\r\n").encode("cp1252"),
    "returns alone": CLEAN.replace("\n", "\r"),
    "utf-16": delimited("\t").encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "upper case": CLEAN.replace("Type,Name", "TYPE,NAME")
    .replace("Doctor", "DOCTOR")
    .replace("At Drop: draw", "AT DROP: DRAW"),
    "lower case": CLEAN.replace("Ship Tech", "ship tech")
    .replace("Armor", "armor")
    .replace("Manifest", "manifest"),
    "stray spaces": CLEAN.replace(",", " ,  ").replace("At Drop", "At\u00a0 Drop"),
    "empty rows": CLEAN.replace("\n", "\n\n,,,,\n"),
    "a title": "My cards, 2nd draft\n\n" + CLEAN,
    "an extra column": "".join(
        f"{n or 'No.'},{line}\n" for n, line in enumerate(CLEAN.splitlines())
    ),
    "3.0": CLEAN.replace(",3,", ",3.0,"),
    "3E+00": CLEAN.replace(",3,", ",3.00E+00,"),
    "+3": CLEAN.replace(",3,", ",+3,"),
    "a typographic minus": CLEAN.replace("Armor,,3", "Armor,,−3").replace("-2", "−2"),
    "curly quotes": CLEAN.replace("'", "’"),
    "no full stop": CLEAN.replace("card.", "card"),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_gives_the_same_cards(way):
    assert cards(AS_SAVED[way]) == cards(CLEAN)


def test_columns_come_in_any_order_and_an_id_is_not_a_number_of_copies():
    (card,) = cards("ID,Tech Rating,Keywords,Card name,Card type\n7,1,Thug,Ann,Crew").cards
    assert (card.id, card.copies, card.name) == ("7", 1, "Ann")


def test_a_workbook_may_have_a_sheet_for_each_type():
    data = workbook(
        Crew=[["Name", "Keywords", "Tech rating"], ["Ann", "Thug", 1.0]],
        Missions=[["Name", "Requires", "VP"], ["Job", "2 Thug", 3]],
    )
    ann, job = cards(data, "mine.xlsx").cards
    assert (ann.tech_rating, job.requires) == (1, ("Thug", "Thug"))


AWKWARD = """\
Type,Name,Keywords,Tech rating,Faction,Text,Manual,Flavour,Victory points,Coal
Keyword,Runner
Crew,=1+1,Runner,1,Guild,@everyone sings.,yes,-ish
Crew,'=quoted,Gunner,1,Guild,At Drop: Drop again. Manual: Then bow.,,+1
Mission,名前,Runner,,Guild,Bounty: a Catalyst card.,,,2,3
"""


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    "card_set",
    [
        built_in("imperial"),
        built_in("overgrowth"),
        built_in("imperial-2"),
        built_in("overgrowth-2"),
        cards(AWKWARD),
    ],
    ids=lambda each: each.name,
)
def test_every_format_round_trips(card_set, suffix):
    again = cards(export(card_set, suffix), f"other{suffix}")
    assert (again.name, again.factions, set(again.cards)) == (
        card_set.name,
        card_set.factions,
        set(card_set.cards),
    )


def test_exported_cells_never_become_formulas():
    sheet = openpyxl.load_workbook(io.BytesIO(export(cards(AWKWARD), ".xlsx"))).active
    texts = [cell.value for row in sheet for cell in row if isinstance(cell.value, str)]
    assert "'=1+1" in texts and not any(text[0] in "=+-@" for text in texts if text)
    assert ",'=1+1," in export(cards(AWKWARD), ".csv").decode()


def test_manual_text_is_kept_and_said_to_be_ignored():
    card_set, warnings = read(AWKWARD.encode(), "mine.csv")
    assert [rules_text(card) for card in card_set.cards[:2]] == [
        "Manual: @everyone sings.",
        "At Drop: Drop again. Manual: Then bow.",
    ]
    assert "bots ignore their text: =1+1, =quoted" in warnings[-1]


def test_every_problem_is_reported_at_once_with_row_column_and_a_suggestion():
    found = problems(
        "Type,Name,Keywords,Tech rating,Text,Offense\n"
        "Crew,Ann,Navigater,one,At Drop: draw a Manifst card.\n"
        "Misson,Job,Thug\n"
        "Crew,Bob,Thug,,,2\n"
        "Crew,Cy,Thug,1,Draw a Manifest card.\n"
        "Ship Tech,Gun,Weapon,,+2 to your Ship Combat Rolls.,3\n"
        "Crew,Di,Thug,1\nCrew,Di,Thug,1\n"
    )
    expected = [
        "row 2, Tech rating: 'one' is not a whole number",
        "row 2, Text: 'At Drop: draw a Manifst card': the game does not know the word",
        "row 2, Keywords: 'Navigater'; did you mean Navigator?",
        "row 3, Type: 'Misson'; did you mean Mission?",
        "row 3, Victory points: a Mission needs this",
        "row 4, Offense: a Crew has none",
        "row 4, Tech rating: a Crew needs this",
        "row 5, Text: 'Draw a Manifest card': say when it happens",
        "row 6, Offense: says 3, but the text says 2",
        "row 8, Name: row 7 has the id 'di' too",
    ]
    assert [
        problem[: len(start)] for problem, start in zip(found, expected, strict=True)
    ] == expected


def test_it_warns_of_missions_nobody_can_meet_and_of_too_few_points():
    sheet = (
        "Type,Name,Copies,Keywords,Tech rating,Crew rating,Victory total,Victory points\n"
        "Ship,Tub,2,,1,3,9\nCrew,Ann,1,Thug,1\n"
        'Mission,Brawl,1,"Thug, Thug",,,,9\nMission,Nudge,1,Thug,,,,2'
    )
    assert read(sheet.encode(), "mine.csv").warnings == [
        "no crew can meet Brawl: the set has too few Thug cards",
        "its Missions hold too few points for anyone to win: 2 of 9",
    ]


def bomb():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 31_000_000)
    return packed.getvalue()


HEADER = "Type,Name,Copies,Keywords,Tech rating,Text\n"
REFUSED = {
    "larger than 5 MB": ("a.csv", "x" * 5_000_001),
    "at most 5,000 cards": (
        "a.csv",
        HEADER + "".join(f"Crew,C{n},1,Thug,1\n" for n in range(5001)),
    ),
    "copies included": ("a.csv", HEADER + "".join(f"Crew,C{n},99,Thug,1\n" for n in range(51))),
    "more than 20,000 rows": ("a.csv", HEADER + "\n" * 20_001),
    "unpacks to more than 30 MB": ("a.xlsx", bomb()),
    "more than 4 deep": ("a.csv", f"{HEADER}Interrupt,I,1,,,{'[' * 5}Drop again{']' * 5}"),
    "more than 8 parts": ("a.csv", f"{HEADER}Interrupt,I,1,,,{'Reverse the order of play. ' * 9}"),
    "longer than 1000": ("a.csv", f"{HEADER}Interrupt,I,1,,,{'x' * 1001}"),
    "not an XLSX workbook": ("a.xlsx", b"PK\x03\x04 and no more"),
    "'=2*2' in C2 was never worked out": (
        "a.xlsx",
        workbook(Crew=[["Name", "Keywords", "Tech rating"], ["Ann", "Thug", "=2*2"]]),
    ),
    "no header row": ("a.csv", "just some words"),
    "did you mean Keywords": ("a.csv", "Type,Name,Keywrds\n"),
    "more cells than the header": ("a.csv", "Type,Name,Keywords\nCrew,Ann,Thug,Doctor"),
    "holds no cards": ("a.toml", ""),
    "not valid TOML": ("a.toml", "[[crew"),
    "nested too deeply": ("a.toml", "x = " + "[" * 5000),
    "format 1 only": ("a.toml", "format = 2\n" + CREW),
    "unknown section 'crews'": ("a.toml", CREW.replace("crew", "crews")),
    "explode": ("a.toml", CREW + 'effects = [{ when = "drop", do = "explode" }]'),
    "needs a cost": (
        "a.toml",
        CREW + 'effects = [{ do = "protect", cards = "this", once = "turn" }]',
    ),
    "did you mean Doctor": (
        "a.toml",
        CREW + 'effects = [{ when = "drop", do = "search", find = "Docter" }]',
    ),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_bad_set_is_refused_with_its_cause(reason):
    name, data = REFUSED[reason]
    assert reason in " ".join(problems(data, name))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SetError, match=r"lost\.toml: no such file"):
        load(tmp_path / "lost.toml")


def test_g3_cards_with_one_id_in_two_sets_do_not_collide():
    twice = load_mixed(["imperial", "imperial"]).cards
    assert len({card.id for card in twice}) == len(twice) == 2 * len(built_in("imperial").cards)


def test_g3_each_card_knows_its_set_and_a_borrowed_faction_keeps_its_logo():
    both = mixed(
        [
            cards("Type,Name,Keywords,Tech rating,Faction\nCrew,Ann,Thug,1,admiralty"),
            built_in("imperial"),
        ]
    )
    assert {card.origin for card in both.cards} == {"mine", "Imperial Edition"}
    assert set(both.factions) == set(built_in("imperial").factions)


SPREADSHEETS = Path(__file__).parents[2] / "samples" / "spreadsheets"


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])
def test_a_workbook_that_libreoffice_saved(suffix):
    """It has formulas, one of them empty, a hidden sheet, and a Faction merged downward."""
    saved, warnings = read_file(SPREADSHEETS / f"libreoffice{suffix}")
    odile, hob = load(SPREADSHEETS / "clean.csv").cards
    assert "the sheet 'Drafts' is hidden, and is left out" in warnings
    assert saved.cards == (odile, hob)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Łucja Żółć", "Błażej Świątek"]),
        ("cp1250", ["Jiří Dvořák"]),
        ("cp1251", ["Иван Петров", "Капитан Немо"]),
        ("cp1252", ["José Muñoz", "Søren Ærø"]),
        ("cp1252", ["Captain – Retired…"]),
        ("cp1253", ["Οδυσσέας"]),
        ("cp932", ["山田太郎"]),
        ("utf-8", ["Deck − One"]),
    ],
)
def test_a_few_names_among_much_english_are_read_as_they_were_typed(encoding, names):
    sheet = "Type,Name,Keywords,Tech rating,Text\r\n" + "".join(
        f"Crew,{name},Doctor,1,At Drop: draw a Manifest card.\r\n"
        for name in [*names, *(f"Deckhand {number}" for number in range(30))]
    )
    assert [card.name for card in cards(sheet.encode(encoding)).cards][: len(names)] == names


def test_the_limit_on_keywords_counts_only_a_sets_own():
    def sheet(count):
        words = (sha256(b"%d" % number).hexdigest()[:12] for number in range(count))
        rows = "".join(f"Crew,Crew {word},K{word},1\n" for word in words)
        return f"Type,Name,Keywords,Tech rating\n{rows}".encode()

    assert len(read(sheet(200), "a.csv").cards.cards) == 200
    with pytest.raises(SetError, match="at most 200 keywords"):
        read(sheet(201), "a.csv")

"""With a little German, and a "Polish" in which every letter of the English is a Ж."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pypdfium2 as pdfium
import pytest
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

from twisted_skies import languages

GERMAN = {
    "name": """
name-set-the-overgrowth = Die Wucherung
name-label-overgrowth = Wucherung
name-label-sprout = Spross
name-card-the-great-dandelion = Die Große Pusteblume
    .flavour = Fliegt mit dem Wind.
""",
    "text": """
text-when-drop = beim Ausspielen
text-player-helper = { $role ->
    [owner] des Helfers
    [recipient] dem Helfer
   *[subject] der Helfer
}
text-cards = { $count ->
    [one] { $role ->
        [object] einen Matrosen
       *[subject] ein Matrose
    }
   *[other] { $count } Matrosen
}
text-discard = { $form ->
    [statement] { $who } wirft { $cards } ab
    [may] { $cards } abwerfen
    [purpose] { $cards } abzuwerfen
   *[imperative] wirf { $cards } ab
}
text-pay = { $count } Kohle zahlen
text-may = du darfst { $costs }
text-to = { $costs }, um { $deeds }
text-all-crew = deine { $labels }-Matrosen
text-grant = { $crew } werden { $keyword }
text-reverse = { $misspelt }
""",
    "common": "common-type-ship = Schiff",
    "print": "print-turn-order = Zugfolge\nprint-sheet-footer = In 100 % drucken.",
}
DANDELION = {
    "name": "Die Große Pusteblume",
    "text": "Deine Spross-Matrosen werden Navigator.",
    "flavour": "Fliegt mit dem Wind.",
}


class Blot(Visitor):
    def visit_TextElement(self, node):
        node.value = re.sub("[A-Za-z]", "Ж", node.value)


@pytest.fixture(scope="module")
def variables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    shutil.copytree(languages.FOLDER / "en", folder / "en")
    for tag in ("de", "pl"):
        (folder / tag).mkdir()
    for file, messages in GERMAN.items():
        (folder / "de" / f"{file}.ftl").write_text(messages, "utf-8")
    for file in ("text.ftl", "name.ftl"):
        Blot().visit(messages := parse((folder / "en" / file).read_text("utf-8")))
        (folder / "pl" / file).write_text(serialize(messages), "utf-8")
    return {"TWISTED_SKIES_LOCALES": str(folder)}


@pytest.fixture
def python(variables):
    return lambda *arguments: subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=os.environ | variables | {"PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )


@pytest.fixture
def cards(python):
    return lambda *arguments: python("-m", "twisted_skies", "cards", *arguments)


def own_cards(folder, *rows):
    path = folder / "own.csv"
    path.write_text("\n".join(["Type,Name,Keywords,Tech rating,Flavour,Text", *rows]), "utf-8")
    return path


def test_a_translation_can_inflect_and_put_words_in_its_own_order(cards, tmp_path):
    meant = {
        "At Drop: discard a Crew.": "Beim Ausspielen: wirf einen Matrosen ab.",
        "At Drop: the helper discards 2 Crew.": "Beim Ausspielen: der Helfer wirft 2 Matrosen ab.",
        "At Drop: you may pay 2 Coal to discard a Crew.": (
            "Beim Ausspielen: du darfst 2 Kohle zahlen, um einen Matrosen abzuwerfen."
        ),
        "When this card is Dropped: discard one Crew card.": (
            "Beim Ausspielen: wirf einen Matrosen ab."
        ),
        "At Drop: reverse the order of play.": "Beim Ausspielen: reverse the order of play.",
    }
    sheet = own_cards(tmp_path, *(f"Crew,No {n},Thug,1,,{text}" for n, text in enumerate(meant)))
    listed = json.loads(cards("list", "--set", sheet, "--json", "--language", "de").stdout)
    assert [each["text"] for each in listed] == [*meant.values()]


def test_no_word_of_a_card_comes_from_the_code(python):
    program = """
from tests.cards.wording.test_sentences import examples_as_a_set
from twisted_skies.app.protocol.messages import catalogue_of
from twisted_skies.cards import files
built_in = catalogue_of(files.load_mixed(files.built_in_names()), "pl")
print(*built_in.labels.values(), *built_in.marks)
print(*(each.name + each.flavour for each in built_in.faces))
for catalogue in (built_in, catalogue_of(examples_as_a_set(), "pl")):
    print(*(each.text for each in catalogue.faces if not each.manual), *catalogue.offers.values())
    print(*(each.sacrifice + each.reward for each in catalogue.prices.values()))
"""
    words = python("-c", program).stdout
    assert len(words) > 20_000 and re.findall("[A-Za-z]+", words) == []


def test_scripts_get_three_fields_translated(cards):
    english, german = (
        json.loads(cards("list", "--set", "overgrowth", "--json", "--language", tag).stdout)[1]
        for tag in ("en", "de")
    )
    assert german == english | DANDELION


def test_an_owners_card_with_a_built_in_id_keeps_its_own_words(cards, tmp_path):
    sheet = own_cards(tmp_path, "Crew,The great dandelion,Thug,1,Mine.")
    (card,) = json.loads(cards("list", "--set", sheet, "--json", "--language", "de").stdout)
    assert [card[field] for field in ("id", "name", "flavour")] == [
        "the-great-dandelion",
        "The great dandelion",
        "Mine.",
    ]


@pytest.mark.parametrize("command", ["list", "print", "images", "tabletop"])
def test_an_unknown_language_is_refused_with_the_known_ones(cards, command, tmp_path):
    out = [] if command == "list" else ["--out", tmp_path / "out"]
    refused = cards(command, *out, "--language", "xx")
    assert refused.returncode == 2 and "de, en, pl" in refused.stderr


def test_sheets_are_printed_in_the_language(cards, tmp_path):
    out = tmp_path / "cards.pdf"
    assert cards("print", "--set", "overgrowth", "--language", "de", "--out", out).returncode == 0
    pages = (page.get_textpage().get_text_range() for page in pdfium.PdfDocument(out))
    printed = " ".join(" ".join(pages).split())
    for words in (*DANDELION.values(), "Schiff · Wucherung", "Zugfolge", "In 100 % drucken."):
        assert words in printed


@pytest.mark.slow
def test_the_server_gives_cards_in_the_language_that_is_asked_for(serve, variables):
    server = serve(variables=variables)
    english, german, unknown = (
        server.call("GET", f"/api/cards/overgrowth+overgrowth-2?language={tag}").json()
        for tag in ("en", "de", "../de")
    )
    assert unknown == english and english["labels"]["Sprout"] == "Sprout"
    assert german["labels"]["Sprout"] == "Spross" and german["glossary"] == english["glossary"]
    first, second = (each for each in german["faces"] if each["name"] == DANDELION["name"])
    assert (first["id"], second["id"]) == ("the-great-dandelion", "the-great-dandelion-2")
    assert first["plays_as"] == first["text"] == DANDELION["text"]
    assert german["marks"][first["origin"]] == english["marks"]["The Overgrowth"]
    output = "/api/cards/overgrowth/output?language=de"
    with zipfile.ZipFile(
        io.BytesIO(server.call("POST", output, json={"format": "tabletop"}, timeout=60).content)
    ) as files:
        saved = json.loads(files.read("the-overgrowth.json"))
    assert saved["SaveName"] == "Die Wucherung"
    assert DANDELION["name"] in [
        card["Nickname"] for card in saved["ObjectStates"][-1]["ContainedObjects"]
    ]


def test_a_game_between_bots_does_not_load_fluent(python):
    program = """
import sys
from twisted_skies import Game
from twisted_skies.bots import make_bot
game, bot = Game.new(2, 1), make_bot("standard", "1")
while not game.over:
    game.apply(bot.choose(game.look(game.to_act), game.legal_actions()))
print([name for name in sys.modules if name.startswith(("fluent", "babel"))])
"""
    assert python("-c", program).stdout == "[]\n"

"""Whatever a file holds, it gives a `SetError` or a set that round-trips and can be played."""

import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.headings import SUBJECTS, TRIGGERS
from twisted_skies import Game
from twisted_skies.bots import make_bot
from twisted_skies.cards.decks import read_deck, starters
from twisted_skies.cards.export import export
from twisted_skies.cards.files import built_in, load_mixed, mixed, read
from twisted_skies.cards.io.findings import SetError
from twisted_skies.cards.wording.write import rules_text

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ", "40")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
POOL = load_mixed(["imperial", "overgrowth"])
SMALL = read(
    export(built_in("overgrowth"), ".toml")[:1500].rpartition(b"[[")[0], "small.toml"
).cards
SENTENCES = sorted(
    {each.strip() for card in POOL.cards for each in rules_text(card).replace(":", ".").split(".")}
    - {""}
)
OPENINGS = [
    "",
    *(f"{words}: " for words in TRIGGERS.values()),
    "On a failure, ",
    "If not, ",
    "Then ",
]


def holds_up(data, name):
    with suppress(SetError):
        cards = read(data, name).cards
        for suffix in (".csv", ".toml"):
            try:
                again = read(export(cards, suffix), f"again{suffix}").cards
            except SetError as error:
                raise AssertionError(error) from None
            assert sorted(map(rules_text, again.cards)) == sorted(map(rules_text, cards.cards))
            assert {card.name for card in again.cards} == {card.name for card in cards.cards}
        return cards
    return None


def mangled(data, edits):
    for place, length, insert in edits:
        at = int(place * len(data))
        data = data[:at] + insert + data[at + length :]
    return data


junk = st.one_of(
    st.binary(max_size=3),
    st.text(max_size=4).map(str.encode),
    st.sampled_from([b'"', b",", b"\n", b"-1", b"=", b"[]", b"99999"]),
)
edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), junk), min_size=1, max_size=4)


@fuzz
@given(st.sampled_from([".csv", ".toml", ".xlsx"]), edits)
def test_a_mangled_file(suffix, changes):
    holds_up(mangled(export(SMALL, suffix), changes), f"mangled{suffix}")


@pytest.mark.slow
@fuzz
@given(st.randoms(use_true_random=True))
def test_sentences_shuffled_into_new_cards(random):
    def sentence(opening):
        return (opening + random.choice(SENTENCES)).replace(
            "The Attempter", random.choice(SUBJECTS)
        ) + "."

    rows = []
    for number in range(15):
        kind = random.choice(["Crew", "Interrupt", "Personal Tech", "Ship Tech"])
        text = " ".join(
            sentence(random.choice(OPENINGS) if n or kind != "Interrupt" else "")
            for n in range(random.randint(1, 2))
        )
        row = f'{kind},C{number},3,{"Thug,1" if kind == "Crew" else ","},"{text}"\n'
        if holds_up(f"Type,Name,Copies,Keywords,Tech rating,Text\n{row}".encode(), "one.csv"):
            rows.append(row)
    if rows and random.random() < 0.15:
        invented = read(
            f"Type,Name,Copies,Keywords,Tech rating,Text\n{''.join(rows)}".encode(), "all.csv"
        ).cards
        game = Game.new(2, 0, cards=mixed([invented, built_in("overgrowth")]))
        bots = [make_bot(name, "") for name in ("standard", "random")]
        for _ in range(50_000):
            if not game.over:
                game.apply(bots[game.to_act].choose(game.look(game.to_act), game.legal_actions()))
        assert game.over


@fuzz
@given(edits)
def test_a_mangled_deck_list(changes):
    deck = read_deck(
        mangled(starters(["imperial", "overgrowth"])[0].encode(), changes).decode(errors="replace"),
        POOL,
    )
    assert deck.problems or sum(deck.cards.values()) == 40

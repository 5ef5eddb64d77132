import pytest

from twisted_skies.cards.files import SetError, load, load_mixed, parse

CREW = '[[crew]]\nname = "Ann"\nkeywords = ["Doctor"]\ntech_rating = 1\n'


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[[crew", "not valid TOML"),
        ("", "holds no cards"),
        ("format = 2\n" + CREW, "format 1 only"),
        (CREW * 2, "2 cards have the id 'ann'"),
        (CREW + 'faction = "Nobody"', "Ann: there is no faction 'Nobody'"),
        (CREW + 'effects = [{ do = "draw" }]', "say when the effect happens"),
        (CREW + 'effects = [{ when = "drop", do = "explode" }]', "explode"),
        (
            CREW + 'effects = [{ when = "drop", do = "search", find = "Docter" }]',
            "did you mean Doctor",
        ),
        (CREW.replace("crew", "crews"), "unknown section 'crews'"),
    ],
)
def test_a_bad_set_is_refused_with_its_cause(text, reason):
    with pytest.raises(SetError, match=reason):
        parse(text, "mine.toml")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SetError, match=r"lost\.toml: no such file"):
        load(tmp_path / "lost.toml")


def test_cards_with_one_id_in_two_sets_do_not_collide():
    cards = load_mixed(["imperial", "imperial"]).cards
    assert len({card.id for card in cards}) == len(cards) == 2 * len(load("imperial").cards)

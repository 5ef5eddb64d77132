from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import Crew
from twisted_skies.cards.wording.glossary import terms_in


def test_a_card_uses_the_terms_of_its_meaning_and_of_its_own_words():
    draws = (fx.Draw(when="drop"),)
    card = Crew(id="a", name="A", keywords=(), tech_rating=0, effects=draws, typed="Burn no Coal.")
    assert terms_in(card) == ["at_drop", "coal", "manifest"]

"""The game's English for each trigger on a Crew, and for each player as a subject."""

from typing import get_args

from twisted_skies.cards.effects import Trigger
from twisted_skies.cards.selectors import Who
from twisted_skies.cards.wording.write.circumstances import trigger
from twisted_skies.cards.wording.write.nouns import player
from twisted_skies.cards.wording.write.phrasebook import capital, phrasebook

_ENGLISH = phrasebook("en")
TRIGGERS = {
    when: capital(trigger(_ENGLISH, when, "this_crew", phase="open_trading"))
    for when in get_args(Trigger)
}
SUBJECTS = [player(_ENGLISH, who, "subject") for who in get_args(Who)]

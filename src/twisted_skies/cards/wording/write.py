"""Rules text, generated from a card's effects so that the two cannot disagree."""

from typing import NamedTuple, assert_never

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import Card, Crew, Interrupt, Mission, PersonalTech, Ship, Tech


class Voice(NamedTuple):
    """How a sentence refers to the seat that a deed falls on."""

    subject: str
    whose: str
    singular: bool = True
    taker: str = ""

    def does(self, verb: str) -> str:
        if self.singular:
            verb += "es" if verb.endswith("ch") else "s"
        return f"{self.subject} {verb}".strip()

    @property
    def own(self) -> str:
        return "your" if self.whose == "your" else "their"


OWNER = Voice("", "your", singular=False)
THEY = Voice("they", "their", singular=False)
WINNER = Voice("the winner", "the winner's")
LOSER = Voice("the loser", "the loser's", taker="the winner")
VOICES: dict[fx.Who, Voice] = {
    "you": Voice("you", "your", singular=False),
    "attempter": Voice("the Attempter", "the Attempter's"),
    "rival": Voice("a rival of your choice", "a rival's"),
    "rivals": Voice("each rival", "each rival's"),
    "everyone": Voice("every player", "every player's"),
    "leaders": Voice("whoever is closest to winning", "the leader's"),
}
TRIGGERS: dict[fx.Trigger, str] = {
    "drop": "At Drop",
    "turn": "At the start of your turn",
    "exhaust": "Exhaust {it} in a Drop phase",
    "discarded": "When discarded from the table",
    "mission": "When you complete a Mission",
    "party": "When {it} is in a party that succeeds",
    "aid": "When a Mission you aid succeeds",
    "failure": "When your Mission Attempt fails",
    "trade": "After your first Open trade in a turn",
    "pirate_trade": "After your first Pirate trade in a turn",
    "combat_won": "When you win a Combat Roll",
    "combat_lost": "When you lose a Combat Roll",
    "interrupt": "When you play an Interrupt from hand",
}
NOUNS = {
    "crew": "Crew",
    "tech": "Tech",
    "personal_tech": "Personal Tech",
    "ship_tech": "Ship Tech",
    "interrupt": "Interrupt",
}
TIMINGS = {
    "any": "",
    "attempt": "Play during a Mission Attempt.",
    "roll": "Play after a Combat Roll's die lands.",
    "interrupt": "Play in answer to an Interrupt.",
}
EMPEROR_TEXT = "Choose up to three more keywords for him when played."
WILL_TEXT = (
    "Needs no slot and never overheats. Only an Emperor can bear other Tech beside it, and he "
    "may Exhaust to play a Crew from the discard pile. Low rolls and Emperors draw it away."
)


def rules_text(card: Card) -> str:
    voice = VOICES["attempter"] if isinstance(card, Interrupt) else OWNER
    it = "its bearer" if isinstance(card, PersonalTech) else "this Crew"
    sentences = _printed(card) + [_sentence(effect, voice, it) for effect in card.effects]
    return " ".join(filter(None, [*sentences, card.manual and f"Manual: {card.manual}"]))


def _printed(card: Card) -> list[str]:
    """Sentences for what a card says through its fields and traits."""
    match card:
        case Ship():
            return []
        case Crew():
            return [EMPEROR_TEXT] if card.is_emperor else []
        case Mission():
            return _mission(card)
        case Interrupt():
            return [TIMINGS[card.timing] if card.keepable else "Play at once."]
    return _tech(card)


def _tech(card: Tech) -> list[str]:
    personal = isinstance(card, PersonalTech)
    rolls = "its bearer's Combat Rolls" if personal else "your Ship Combat Rolls"
    return [
        f"+{card.offense} to {rolls}." if card.offense else "",
        f"−{card.defense} to the opposing number in {rolls}." if card.defense else "",
        WILL_TEXT if isinstance(card, PersonalTech) and card.trait == "will" else "",
    ]


def _mission(card: Mission) -> list[str]:
    combat = card.combat
    return [
        f"The party needs {_some(1, f'{card.faction} Crew')}." if card.faction else "",
        f"The party or your Ship needs {_some(1, f'{card.tech} Tech')}." if card.tech else "",
        f"Pay {card.coal} Coal." if card.coal else "",
        f"Pass a {combat.roll.title()} Combat Roll of {combat.number}." if combat else "",
        f"Bounty: {_cards(card.bounty, card.bounty_deck)}." if card.bounty else "No Bounty.",
    ]


def _sentence(effect: fx.Effect, voice: Voice, it: str) -> str:
    if isinstance(effect, fx.Passive):
        return _capital(_passive(effect, it)) + "."
    text = _deed(effect, voice)
    if effect.provided:
        text = f"if {_condition(effect.provided)}, {text}"
    if effect.when:
        text = f"{TRIGGERS[effect.when].format(it=it)}: {text}"
    return _capital(text) + "."


def _condition(condition: fx.Condition) -> str:
    match condition:
        case fx.HasCrew(crew=crew, count=1):
            return f"you have {_some(1, f'{crew} Crew')}"
        case fx.HasCrew(crew=crew, count=count):
            return f"you have {count} or more {crew} Crew"
        case fx.Behind():
            return "a rival has more Victory Points"
        case fx.SmallHand(count=count):
            return f"you hold {count} or fewer cards"
    assert_never(condition)


def _deed(deed: fx.AnyDeed, voice: Voice) -> str:
    if deed.who:
        voice = VOICES[deed.who]
    match deed:
        case fx.Draw():
            return f"{voice.does('draw')} {_cards(deed.count, deed.deck)}"
        case fx.Discard():
            return f"{voice.does('discard')} {_loss(deed)}"
        case fx.Ready() | fx.Exhaust():
            how_many = "one" if deed.count == 1 else deed.count
            return f"{type(deed).__name__} {how_many} of {voice.whose} Crew"
        case fx.Recall():
            return f"{voice.does('return')} a Crew and its Tech to {voice.own} hand"
        case fx.Steal():
            return _theft(deed, voice)
        case fx.Search():
            return f"{voice.does('search')} the Manifest deck for {_find(deed.find)}"
        case fx.Salvage():
            return f"{voice.does('take')} {_find(deed.find)} from the discard pile"
        case fx.Scout():
            return "put the next Mission in the Catalyst deck on the table"
        case fx.Reshuffle():
            return f"shuffle the {deed.deck.title()} discard pile into its deck"
        case fx.ExtraDrop():
            return f"{voice.subject} may make an extra Drop" if voice.subject else "Drop again"
        case fx.SkipTurn():
            return f"{voice.does('skip')} {voice.own} next turn"
        case fx.Reverse():
            return "reverse the order of play"
        case fx.FailMission():
            return "the Mission fails"
        case fx.Cancel():
            return "cancel that Interrupt"
        case fx.ChangeRoll():
            return f"that roll gets {_signed(deed.by)}"
        case fx.Reroll():
            return "roll that die again"
        case fx.Combat() | fx.Duel() | fx.Toll():
            return _contest(deed, voice)
    assert_never(deed)


def _contest(deed: fx.Combat | fx.Duel | fx.Toll, voice: Voice) -> str:
    after = voice if voice.own == "your" else THEY
    match deed:
        case fx.Combat():
            opening = f"{voice.does('make')} a {deed.roll.title()} Combat Roll of {deed.number}"
            branches = [
                ("On a failure, ", deed.failure, after),
                ("On a success, ", deed.success, after),
            ]
        case fx.Duel():
            opening = f"you and {voice.subject} make an opposed {deed.roll.title()} Combat Roll"
            branches = [("Then ", deed.loser, LOSER), ("Then ", deed.winner, WINNER)]
        case fx.Toll():
            opening = (
                f"{voice.subject} may pay {deed.coal} Coal"
                if voice.subject
                else f"you may pay {deed.coal} Coal"
            )
            branches = [("If not, ", deed.otherwise, after)]
    sentences = [lead + _series(deeds, actor) for lead, deeds, actor in branches if deeds]
    return ". ".join([opening, *sentences])


def _series(deeds: tuple[fx.Outcome, ...], voice: Voice) -> str:
    """Join outcomes with "and", naming their subject once."""
    clauses = [_deed(deed, voice) for deed in deeds]
    subject = f"{voice.subject} "
    shortened = [
        clause.removeprefix(subject) if before.startswith(subject) else clause
        for before, clause in zip(["", *clauses], clauses, strict=False)
    ]
    return " and ".join(shortened)


def _theft(deed: fx.Steal, voice: Voice) -> str:
    take = f"{voice.taker} takes" if voice.taker else "take"
    own = "their" if voice.taker else "your"
    match deed.what:
        case "hand":
            return f"{take} a random card from {voice.whose} hand"
        case "personal_tech":
            return f"{take} one of {voice.whose} Equipped Personal Tech into {own} hand"
        case "crew":
            return f"{take} one of {voice.whose} Crew, other than an Emperor, aboard {own} Ship"
    assert_never(deed.what)


def _passive(passive: fx.AnyPassive, it: str) -> str:
    match passive:
        case fx.Grant():
            return f"{_crew(passive, it, 'gain')} the keyword {passive.keyword}"
        case fx.Slots():
            return f"{_crew(passive, it, 'get')} {_signed(passive.by)} Tech rating"
        case fx.Prowess():
            return f"{_crew(passive, it, 'get')} {_signed(passive.by)} on Personal Combat Rolls"
        case fx.Berths():
            return f"your Ship gets {_signed(passive.by)} Crew rating"
        case fx.ShipSlots():
            return f"your Ship gets {_signed(passive.by)} Tech rating"
        case fx.Gunnery():
            return f"your Ship gets {_signed(passive.by)} on Ship Combat Rolls"
        case fx.Thrift():
            return f"each Tech you pay with is worth {passive.by} more Coal"
        case fx.Renown():
            points = "Victory Point" + "s" * (passive.by > 1)
            return f"your {passive.keyword} Missions are each worth {passive.by} more {points}"
    assert_never(passive)


def _crew(passive: fx.CrewPassive, it: str, verb: str) -> str:
    if passive.crew is None:
        return f"{it} {verb}s"
    return (
        f"your Crew {verb}" if passive.crew == fx.ALL_CREW else f"your {passive.crew} Crew {verb}"
    )


def _loss(deed: fx.Discard) -> str:
    if deed.what in NOUNS:
        return _some(deed.count, NOUNS[deed.what])
    return _cards(deed.count) + (" from hand" if deed.what == "hand" else "")


def _find(find: str) -> str:
    return _some(1, NOUNS.get(find, f"{find} card"))


def _cards(count: int, deck: str = "") -> str:
    return _some(count, f"{deck.title()} card{'s' * (count > 1)}".strip())


def _some(count: int, noun: str) -> str:
    if count > 1:
        return f"{count} {noun}"
    return f"an {noun}" if noun[0] in "AEIOU" else f"a {noun}"


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]

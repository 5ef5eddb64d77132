"""The game's own words for players, cards, triggers and conditions."""

from typing import NamedTuple, assert_never

from twisted_skies.cards import effects as fx
from twisted_skies.cards import selectors as sel
from twisted_skies.cards.model import EMPEROR


class Voice(NamedTuple):
    """How a sentence refers to the seat that a deed falls on."""

    subject: str
    whose: str
    singular: bool = True
    taker: str = ""

    def does(self, verb: str) -> str:
        if self.singular:
            verb += "es" if verb.endswith("ch") else "s"
            verb = verb.replace("Readys", "Readies")
        return f"{self.subject} {verb}".strip()

    @property
    def own(self) -> str:
        return "your" if self.whose == "your" else "their"


OWNER = Voice("", "your", singular=False)
THEY = Voice("they", "their", singular=False)
WINNER = Voice("the winner", "the winner's")
LOSER = Voice("the loser", "the loser's", taker="the winner")
_OTHERS: dict[sel.Who, str] = {
    "trailers": "the player furthest from winning",
    "left": "the player on your left",
    "right": "the player on your right",
    "neighbours": "each neighbour",
    "helper": "the helper",
    "most_cards": "the player with the most cards",
    "most_crew": "the player with the most Crew",
    "most_points": "the player with the most Victory Points",
    "fewest_points": "the player with the fewest Victory Points",
}
VOICES: dict[sel.Who, Voice] = {
    "you": Voice("you", "your", singular=False),
    "attempter": Voice("the Attempter", "the Attempter's"),
    "rival": Voice("a rival of your choice", "a rival's"),
    "rivals": Voice("each rival", "each rival's"),
    "everyone": Voice("every player", "every player's"),
    "leaders": Voice("whoever is closest to winning", "the leader's"),
    "them": Voice("that player", "that player's"),
    "player": Voice("a player of your choice", "a player's"),
    **{who: Voice(subject, f"{subject}'s") for who, subject in _OTHERS.items()},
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
    "use": "",
    "game_start": "At the start of the game",
    "turn_end": "At the end of your turn",
    "phase": "At the start of your {phase}",
    "attempt": "When you attempt a Mission",
    "sent": "When {it} joins a Mission Attempt",
    "gives_aid": "When you give aid",
    "gets_aid": "When you receive aid",
    "any_trade": "When you make a trade",
    "open_trade": "When you make an Open trade",
    "any_pirate_trade": "When you make a Pirate trade",
    "crew_dropped": "When you Drop a Crew",
    "tech_dropped": "When you Equip a Tech",
    "crew_lost": "When one of your Crew is discarded",
    "tech_lost": "When one of your Tech is discarded",
    "exhausted": "When {it} becomes Exhausted",
    "rolled_one": "When you roll a 1 in a Combat Roll",
    "rolled_six": "When you roll a 6 in a Combat Roll",
    "paid_coal": "When you pay Coal",
    "burned": "When this card is burned for Coal",
    "lent": "When {it} gives aid",
    "personal_won": "When you win a Personal Combat Roll",
    "personal_lost": "When you lose a Personal Combat Roll",
    "ship_won": "When you win a Ship Combat Roll",
    "ship_lost": "When you lose a Ship Combat Roll",
    "price": "To complete this Mission",
    "bounty": "When you complete this Mission",
    "roll_failed": "If the roll fails",
    "mission_failed": "If this Mission fails",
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
NO_EFFECT = "No effect."
EMPEROR_TEXT = "Choose up to three more keywords for him when played."
WILL_TEXT = (
    "Needs no slot and never overheats. Only an Emperor can bear other Tech beside it, and he "
    "may Exhaust to play a Crew from the discard pile. Low rolls and Emperors draw it away."
)


DURING: dict[fx.During, str] = {
    "drop": "in your Drop phase",
    "own_attempt": "during your Mission Attempt",
    "rival_attempt": "during a rival's Mission Attempt",
    "attempt": "during any Mission Attempt",
    "roll": "after a Combat Roll's die lands",
    "interrupt": "in answer to an Interrupt",
    "any_time": "at any time",
}
UNTIL: dict[fx.Until, str] = {
    "turn": "until the end of the turn",
    "attempt": "for this Mission Attempt",
    "roll": "until the next Combat Roll is settled",
    "roll_this_turn": "until the next Combat Roll this turn is settled",
    "next_turn": "until the start of their next turn",
    "game": "for the rest of the game",
}
REFS: dict[sel.Ref, str] = {
    "this": "this card",
    "bearer": "its bearer",
    "ship": "your Ship",
    "it": "that card",
    "roller": "the Crew that rolled",
}
FIGURES = {"crew": "Tech rating", "mission": "Victory Points"}


def phase_name(phase: sel.Phase) -> str:
    return f"{phase.replace('_', ' ').title()} phase"


def trigger(deed: fx.AnyDeed, it: str) -> str:
    assert deed.when
    ability = deed if isinstance(deed, fx.Ability) else fx.Ability()
    words = TRIGGERS[deed.when].format(it=it, phase=phase_name(ability.phase or "ready"))
    if ability.by == "you":
        return words
    who = "a rival" if ability.by == "rival" else "any player"
    before, _, after = words.partition(" you ")
    if not after:
        return words.replace("your", f"{who}'s")
    verb, _, rest = after.partition(" ")
    return f"{before} {Voice(who, '').does(verb)} {rest}"


def target(what: sel.Target, voice: Voice) -> str:
    if isinstance(what, str):
        return REFS[what]
    if what.count == "all":
        return f"{'any number of' if what.up_to else 'all'} {described(what, voice, plural=True)}"
    noun = described(what, voice, plural=what.count > 1)
    return f"up to {what.count} {noun}" if what.up_to else some(what.count, noun)


def described(what: sel.Cards, voice: Voice, *, plural: bool) -> str:
    """A selector without its number."""
    noun = NOUNS.get(what.kind) or {"card": "card", "mission": "Mission"}.get(what.kind)
    noun = noun or f"{what.kind.title()} card"
    labels = what.labels
    if (what.kind, labels) == ("crew", (EMPEROR,)):
        noun, labels = "Emperor", ()
    noun += "s" * (plural and noun.endswith(("card", "Mission", "Interrupt", "Emperor")))
    whose = {
        "own": voice.own,
        "yours": "your",
        "theirs": "that player's",
        "attempter": "the Attempter's",
        "rivals": "any rival's",
        "anyone": "any player's",
    }[what.whose]
    place = {
        "table": "on the table" if what.kind == "mission" else f"on {whose} Ship",
        "party": f"in {whose} party",
        "hand": f"from {whose} hand",
        "table_or_hand": f"from {whose} hand or the table",
        "discard": "from the discard pile",
        "deck": "from the deck",
        "completed": f"in {whose} score pile",
    }[what.where]
    parts = [
        "other" * what.other,
        (what.state or "").title(),
        " or ".join(labels),
        noun,
        place,
        f"other than {some(1, ' or '.join(what.but))}" if what.but else "",
        f"with the {what.rank} {FIGURES.get(what.kind, 'Coal')}" if what.rank else "",
        "at random" * what.at_random,
    ]
    return " ".join(filter(None, parts))


def condition(met: sel.Condition, voice: Voice) -> str:
    match met:
        case sel.HasCrew(crew=crew, count=1):
            return f"you have {some(1, f'{crew} Crew')}"
        case sel.HasCrew(crew=crew, count=count):
            return f"you have {count} or more {crew} Crew"
        case sel.Behind():
            return "a rival has more Victory Points"
        case sel.Ahead():
            return "you have the most Victory Points"
        case sel.SmallHand(count=count):
            return f"you hold {count} or fewer cards"
        case sel.ThereAre(least=least, most=most):
            bound = "at least" if most is None else "exactly" if least == most else "at most"
            count = least if most is None else most
            cards_there = described(met.cards, voice, plural=count != 1)
            return f"there {'is' if count == 1 else 'are'} {bound} {count} {cards_there}"
        case sel.Is():
            state = {"in_party": "in the party"}.get(met.state or "", (met.state or "").title())
            return f"{REFS[met.card]} is {state or some(1, ' or '.join(met.labels))}"
        case sel.Not():
            inner = condition(met.condition, voice)
            return (
                inner.replace(" is ", " is not ", 1)
                if isinstance(met.condition, sel.Is)
                else f"it is not so that {inner}"
            )
    assert_never(met)


def cards(count: int, deck: str = "") -> str:
    return some(count, f"{deck.title()} card{'s' * (count > 1)}".strip())


def some(count: int, noun: str) -> str:
    if count > 1:
        return f"{count} {noun}"
    if noun.startswith("other "):
        return f"an{noun}"
    return f"an {noun}" if noun[0] in "AEIOUaeiou" else f"a {noun}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def points(count: int) -> str:
    return f"{count} Victory Point{'s' * (count != 1)}"

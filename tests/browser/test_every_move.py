"""Every question of the engine, and every kind of answer to each, is reached by presses."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP
from tests.support.by_hand import TRACED, Hands
from tests.support.rulebook import EMPEROR, REVOLVER, WILL, Seat, with_cards
from tests.support.serving import soon
from twisted_skies import HouseRules
from twisted_skies.engine.actions import Kind
from twisted_skies.engine.question import Topic

TEXTS = {
    "Spy": "At Drop: look at a rival's hand. Search the Manifest deck for a Doctor card. "
    "Take a Tech from the discard pile.",
    "Clerk": "At Drop: look at the top 3 cards of the Manifest deck and put any number of them "
    "on the bottom.",
    "Mimic": "At Drop: this card gains a keyword of your choice for the rest of the game.",
    "Ditherer": "At Drop: choose one: draw a Manifest card or draw 2 Manifest cards.",
    "Nurse": "At Drop: Ready one of your Crew. Exhaust one of your Crew. "
    "Ready up to 2 other Crew on your Ship.",
    "Gambler": "At Drop: you may draw a Manifest card.",
    "Bosun": "At Drop: Drop again. Drop again. Drop again. Drop again. Drop again. Drop again.",
    "Lookout": "Exhaust this Crew in a Drop phase: draw a Manifest card.",
    "Purser": "Once a game, in your Drop phase: draw a Manifest card.",
    "Heckler": "Once a game, during your Mission Attempt: draw a Manifest card.",
    "Pickpocket": "At Drop: take one of a rival's Equipped Personal Tech into your hand.",
    "Recruiter": "At Drop: take one of a rival's Crew, other than an Emperor, aboard your Ship.",
    "Quitter": "At Drop: return a Crew and its Tech to your hand. Discard a Crew.",
}
ARMED = ("bombardier", REVOLVER)
PASS = {"type": "Act", "actions": [{"kind": "pass"}]}


def a_turn_with_no_attempt(it):
    it.sit(Seat(crew=["bombardier", "medic"], hand=[REVOLVER, "bunting"]), Seat(hand=["pilot"]))
    it.answer("drop", "drop", "Heavy Revolver:", "Equip to Medic")
    it.answer("open_trading", "pass", "Go on")
    it.answer("pirate_trading", "propose", "Pirate trade", "Bunting:", "Send the offer")
    it.rival_sends(**PASS)
    it.answer("pirate_trading", "swap", "Bunting:", "Swap with the deck")
    it.answer("pirate_trading", "move", "Medic:", "Read", "Heavy Revolver:", "Move")


def pirate_trades(it):
    you, rival = Seat(crew=["bombardier"], hand=["bunting"]), Seat(hand=["pilot"])
    it.sit(you, rival, phase="mission_attempt", missions=["errand"])
    it.answer("mission", "pass", "Pirate trade", "Pirate Trading anyway")
    it.answer("pirate_trading", "propose", "Bunting:", "Send the offer")
    it.rival_sends(type="Bid", cards=["pilot"])
    it.answer("pick_pirate", "pass", "Take none")
    it.answer("pirate_trading", "propose", "Pirate trade", "Bunting:", "Send the offer")
    it.rival_sends(type="Bid", cards=["pilot"])
    it.answer("pick_pirate", "accept", "Take a Crew from Bram")
    it.answer("pirate_trading", "pass", "End turn", "End turn anyway")


def a_rivals_pirate_offer(it):
    it.sit(Seat(hand=["skipper"]), Seat(hand=["bunting"]), phase="pirate_trading", attempter=1)
    it.rival_sends(type="Pirate", cards=["bunting"], wants=1)
    it.answer("answer_pirate", "pass", "Decline")
    it.rival_sends(type="Pirate", cards=["bunting"], wants=1)
    with it.answering("answer_pirate", "give"):
        if not it.you.stage.get_by_role("button", name="Take back").count():
            it.press("Skipper:")
        it.press("Send the bid")


def open_trades(it):
    offer = {"type": "Propose", "to": 0, "cards": ["pilot"], "gives": ["any"], "wants": ["any"]}
    it.sit(Seat(hand=["medic"]), Seat(hand=["pilot"]), phase="open_trading")
    with it.answering("open_trading", "propose"):
        it.press("Trade", "Medic:", "Medic is Face up", "Something else")
        it.you.page.get_by_label("Ask for a card by name").select_option("Pilot")
        it.press("I owe aid", "They owe Bounty", "Send the offer")
    it.press("Withdraw")
    expect(it.you.button("Withdraw")).to_have_count(0)
    for kind, *buttons in (
        ("pass", "Decline"),
        ("counter", "Counter", "Send the offer"),
        ("give", "Accept"),
    ):
        it.rival_sends(**offer)
        expect(it.you.button("Counter")).to_be_visible()
        it.answer("open_trading", kind, *buttons)


def a_bots_open_trading(it):
    it.sit(Seat(hand=["bunting"]), Seat(hand=["trinket"]), phase="second_drop", bots=True)
    it.tick("At the moments that I tick", "In every bot’s Open Trading")
    it.answer("drop", "pass", "End turn")
    expect(it.you.answers).to_contain_text("Trade")
    while it.you.button("Decline").count():
        it.press("Decline")
    with it.answering(None, "offer"):
        it.press("Trade", "Bunting:", "Something else", "Ask for a Ship Tech", "Send the offer")
    it.answer(None, "pass", "Done trading")


def a_mission_with_coal(it):
    you = Seat(crew=["bombardier"], hand=["trinket", "trinket"])
    rival = Seat(crew=["medic"], hand=["trinket"])
    it.sit(you, rival, phase="mission_attempt", missions=["haul"])
    it.answer("mission", "coal", "Haul:", "More", "Call for Aid")
    it.rival_sends(type="Help", crew=[2], coal=1)
    it.answer("pick_aid", "pass", "Take none")
    it.answer("mission", "launch", "Haul:", "Set out")
    it.answer("coal", "pay", "Pay with")
    it.sit(you, rival, phase="mission_attempt", missions=["haul"])
    it.press("Haul:", "Set out")
    it.answer("coal", "pass", "Don’t pay", "Don’t pay, all the same")


def a_promise_and_a_helper(it):
    for kind, button in (("honour", "Keep the promise"), ("pass", "Break the promise")):
        you, rival = Seat(crew=["bombardier"]), Seat(crew=["medic"], hand=["pilot"])
        you.hand = ["bunting"]
        it.sit(you, rival, phase="open_trading", missions=["rescue"])
        terms = {"cards": ["pilot"], "gives": ["any"], "wants": ["any"], "demands": ["bounty"]}
        it.rival_sends(type="Propose", to=0, **terms)
        it.press("Accept")
        expect(it.you.hand).to_contain_text("Pilot")
        it.answer("open_trading", "call", "Rescue:", "Call for Aid")
        it.rival_sends(type="Help", crew=[2])
        it.answer("pick_aid", "accept", "Take Bram’s aid")
        it.answer("honour", kind, button)


def a_rivals_call_for_aid(it):
    you, rival = Seat(crew=["gambler"], hand=["trinket"]), Seat(crew=["spy"], hand=["trinket"])
    it.sit(you, rival, phase="mission_attempt", attempter=1, missions=["odyssey", "saga"])
    it.rival_sends(type="Embark", mission="saga", party=[2], call=True)
    it.answer("answer_call", "pass", "Decline")
    it.rival_sends(type="Embark", mission="odyssey", party=[2], call=True)
    with it.answering("answer_call", "propose"):
        if not it.you.page.locator(".piece.tagged").count():
            it.press("Gambler:")
        for stepper, value in (("Manifest cards", 0), ("Catalyst cards", 1), ("Coal you pay", 2)):
            it.step(stepper, value)
        for toggle in ("They owe Bounty", "I make the roll"):
            if not it.you.stage.get_by_role("button", name=toggle, pressed=True).count():
                it.press(toggle)
        it.press("Offer aid")
    soon(lambda: it.clients[1].catch_up()["private"]["prompt"])
    (aid,) = it.clients[1].scene["private"]["prompt"]["question"]["aids"]
    assert (aid["decks"], aid["coal"], aid["rolls"]) == (["catalyst"], 2, True)


def a_roll_that_overheats(it):
    you = Seat(crew=[(*ARMED, "trinket"), "heckler"])
    for kind, button in (("activate", "Draw"), ("pass", "Pass")):
        it.sit(you, phase="mission_attempt", missions=["brawl"], dice=[6])
        it.answer("mission", "launch", "Brawl:", "Heckler:", "Set out")
        it.answer("use", kind, button)
    it.answer("roller", "pick", "Roll with Bombardier")
    it.answer("overheat", "pick", "Trinket:")


def interrupts(it):
    you = Seat(crew=["bombardier"], hand=["bunting"])
    it.sit(you, Seat(hand=["pilot"]), bots=True, catalyst_deck=["windfall"] * 6)
    it.tick("Always stop")
    it.press("No Drop", "Go on")
    it.answer("play_or_keep", "pass", "Keep it")
    it.answer("chance", "pass", "Pass")
    it.answer("chance", "interrupt", "Windfall:", "Play this Interrupt")


def an_interrupt_played_as_drawn(it):
    you, rival = Seat(hand=["bunting"]), Seat(hand=["pilot"])
    it.sit(you, rival, phase="open_trading", bots=True, catalyst_deck=["windfall"])
    it.tick("Always stop")
    it.press("Go on")
    it.answer("play_or_keep", "interrupt", "Windfall:", "Play this Interrupt")


def the_emperor(it):
    you = Seat("dinghy", [("skipper", REVOLVER), "medic"], hand=[EMPEROR])
    it.sit(you)
    it.answer("drop", "drop", "The Emperor", "Drop")
    it.answer("keywords", "pick", "Gunner")
    it.answer("keywords", "pass", "No more keywords")
    it.answer("overboard", "pick", "Skipper:", "Send Over the Side")


def the_emperor_falls(it):
    you = Seat(crew=[(EMPEROR, WILL), "lookout", "purser"], hand=["quitter"])
    deck = ["deckhand", "deckhand", "the-emperor-in-brass"]
    it.sit(you, manifest_discard=["medic", "pilot"], manifest_deck=deck, dice=[6, 2])
    it.answer("drop", "resurrect", "The Emperor", "Exhaust to raise a Crew")
    it.answer("resurrect", "pick", "Medic:")
    it.answer("drop", "use", "Lookout:", "Exhaust to use")
    it.answer("drop", "activate", "Purser:", "Draw a Manifest card")
    it.press("Quitter:", "Drop")
    it.answer("recall", "pick", "Medic:", "Return to hand")
    it.answer("loss", "pick", "The Emperor", "Discard this card")
    it.answer("emperor", "pick", "The Emperor")


def the_will(it):
    for kind, *buttons in (("pick", "Bombardier:", "Do it anyway"), ("pass", "Leave it")):
        it.sit(Seat(crew=[ARMED]), Seat(crew=[("deckhand", WILL)]), phase="ready", dice=[2, 5])
        it.answer("will", kind, *buttons)


def making_room(it):
    you = Seat(crew=[(*ARMED, "trinket")], hand=["regulation-sabre"])
    it.sit(you, settings={"rules": HouseRules(make_room=True)})
    it.answer("drop", "pick", "Regulation Sabre:", "Equip, discarding Trinket")


def abilities_that_search(it):
    rivals = Seat(hand=["pilot"]), Seat(hand=["skipper"])
    it.sit(Seat(hand=["spy"]), *rivals, manifest_discard=["trinket", "bunting"])
    it.press("Spy:", "Drop")
    it.answer("rival", "pick", "Cleo")
    it.answer("look", "pass", "Done looking")
    it.answer("search", "pick", "Medic:")
    it.answer("salvage", "pick", "Bunting:")


def extra_drops(it):
    hand = ["bosun", "clerk", "mimic", "ditherer", "gambler"]
    it.sit(Seat(crew=[ARMED], hand=hand), manifest_deck=["pilot", "medic", "skipper"])
    it.press("Bosun:", "Drop")
    it.answer("extra_drop", "drop", "Clerk:", "Drop")
    it.answer("arrange", "pick", "Pilot:")
    it.answer("arrange", "pass", "Leave the rest on top")
    it.answer("extra_drop", "drop", "Mimic:", "Drop")
    it.answer("name_keyword", "pick", "Doctor")
    it.answer("extra_drop", "drop", "Ditherer:", "Drop")
    it.answer("choose", "option", "Draw 2")
    it.answer("extra_drop", "move", "Bombardier:", "Read", "Heavy Revolver:", "Move to Mimic")
    it.answer("extra_drop", "drop", "Gambler:", "Drop")
    it.answer("may", "agree", "Draw")
    it.answer("extra_drop", "pass", "No extra Drop")


def abilities_on_crew(it):
    hand = ["bosun", "nurse", "waverer", "pickpocket", "recruiter"]
    you = Seat(crew=["skipper"], exhausted=["medic", "pilot", "deckhand"], hand=hand)
    it.sit(you, Seat(crew=[(*ARMED, "trinket"), "captain-nobody"]))
    it.press("Bosun:", "Drop")
    it.answer("extra_drop", "drop", "Nurse:", "Drop")
    it.answer("ready", "pick", "Medic:")
    it.answer("exhaust", "pick", "Medic:", "Exhaust this Crew")
    it.answer("pick_card", "pick", "Pilot:", "Choose this card")
    it.answer("pick_card", "pass", "No more")
    it.answer("extra_drop", "drop", "Waverer:", "Drop")
    it.answer("may", "pass", "Decline")
    it.answer("extra_drop", "drop", "Pickpocket:", "Drop")
    it.answer("steal", "pick", "Trinket:")
    it.answer("extra_drop", "drop", "Recruiter:", "Drop")
    it.answer("steal", "pick", "Captain Nobody:")
    it.answer("restore", "pick", "Skipper:", "Discard this card")


GAMES = (
    a_turn_with_no_attempt,
    pirate_trades,
    a_rivals_pirate_offer,
    open_trades,
    a_bots_open_trading,
    a_mission_with_coal,
    a_promise_and_a_helper,
    a_rivals_call_for_aid,
    a_roll_that_overheats,
    interrupts,
    an_interrupt_played_as_drawn,
    the_emperor,
    the_emperor_falls,
    the_will,
    making_room,
    abilities_that_search,
    extra_drops,
    abilities_on_crew,
)


def cards():
    crew = [("Crew", name, text) for name, text in {**TEXTS, "Waverer": TEXTS["Gambler"]}.items()]
    text = (
        "Pay 2 Coal. Pass a Personal Combat Roll of 5. Bounty: a Manifest card and a Catalyst card."
    )
    return with_cards(*crew, ("Mission", "Odyssey", text), ("Mission", "Saga", ""))


@pytest.fixture
def server(serve, tmp_path):
    with (tmp_path / "trace").open("w") as trace:
        return serve(command=TRACED, log=trace)


def test_every_question_and_every_kind_of_answer_is_reached_by_presses(person, server, tmp_path):
    hands = Hands(person(LAPTOP, 0), server, tmp_path / "trace", cards())
    for play in GAMES:
        play(hands)
    hands.leave()
    taken = {(topic, kind) for topic, kind, _ in hands.taken}
    legal = {(topic, kind) for topic, _, kinds in hands.taken for kind in kinds}
    assert set(get_args(Topic)) - {topic for topic, _ in taken} == set()
    assert set(get_args(Kind)) - {kind for _, kind in taken} == set()
    assert legal - taken == set()

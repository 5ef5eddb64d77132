import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAN_NAME, LAPTOP, PHONE, TABLET, play_to_the_end

SAINT = "Return the Borrowed Saint"
# A head start, which keeps the rest of the game short enough for three browsers to click through.
DONE = [
    *("rob-the-bank-of-elsewhen", "map-the-inside-of-the-map", "storm-the-citadel-of-unreason"),
    *("negotiate-with-the-weather", "darn-the-hole-in-reality", "hunt-the-brass-behemoth"),
    *("review-the-fleet", "restart-the-clockwork-sun", "vaccinate-the-moon"),
    *("cull-the-cloud-kraken", "run-the-aether-blockade"),
]
EVENING = {
    "phase": "open_trading",
    "missions": ["return-the-borrowed-saint", "deliver-the-evening-post"],
    "catalyst_deck": ["command-performance"],
    "seats": [
        {
            "ship": "the-vigil",
            "crew": [{"card": "jonas-merriweather"}, {"card": "the-late-mrs-pennywhistle"}],
            "hand": ["heavy-armor", "pocket-oracle"],
            "completed": DONE[:3],
        },
        {
            "ship": "the-long-shot",
            "crew": [{"card": "sister-ottoline-vane"}],
            "hand": ["powder-monkey", "strongly-worded-objection"],
            "completed": DONE[3:7],
        },
        {
            "ship": "hma-perseverance",
            "hand": ["orders-countermanded", "pip-the-oiler", "deja-vu"],
            "completed": DONE[7:],
        },
    ],
}


def offer(who, card, want, promise=None):
    if card:
        who.tap(card)
    if want:
        who.press("Something else")
        who.press(f"Ask for {want}")
    if promise:
        who.press(promise)
    who.press("Send the offer")


def haggle_and_sabotage(ada, bram, cleo):
    """One eventful turn, pausing whenever there is something to look at."""
    for friend in (bram, cleo):
        friend.prefer(Wait_for_my_answer=True)
    ada.press("Trade")
    offer(ada, "Heavy Armor", "a Gunner")
    expect(bram.button("Counter")).to_be_visible()
    yield
    bram.press("Counter")
    offer(bram, None, None, "They owe Bounty")
    ada.press("Accept")
    expect(cleo.log).to_contain_text("a promise of a card of a future Bounty")

    ada.open_mission(SAINT)
    ada.press("Call for Aid")
    expect(bram.button("Offer aid")).to_be_enabled()
    yield
    bram.press("Offer aid")
    ada.press("Take Bram’s aid")

    cleo.press("Play Orders Countermanded")
    stack = ada.page.get_by_role("list", name="The stack").get_by_role("listitem")
    expect(stack).to_have_count(1)
    bram.play("Strongly Worded Objection", "Play this Interrupt")
    expect(stack).to_have_count(2)
    for friend in (ada, bram):
        friend.page.reload()
    expect(stack).to_have_count(2)
    yield
    cleo.press("Pass")
    expect(cleo.status).to_contain_text("Ada set out")
    cleo.press("Pass")

    expect(ada.status).to_contain_text("You promised Bram")
    ada.press("Break the promise")
    expect(bram.log).to_contain_text("Ada broke a promise to you")

    ada.press("Pirate trade")
    ada.tap("Pocket Oracle")
    ada.press("Send the offer")
    expect(cleo.status).to_contain_text("a Personal Tech for a card")
    bram.press("Decline")
    cleo.tap("Pip the Oiler")
    cleo.press("Send the bid")
    ada.press("Take a Crew from Cleo")
    expect(cleo.card("Pocket Oracle", cleo.hand)).to_be_visible()
    expect(bram.log).to_contain_text("Cleo traded Ada a Crew for a Personal Tech, blind")


@pytest.mark.long
def test_three_friends_play_a_whole_game(person, server):
    code = server.lay(["Ada", "Bram", "Cleo"], EVENING)
    friends = [
        person(device, seat).visit(code) for seat, device in enumerate([LAPTOP, PHONE, TABLET])
    ]
    for _ in haggle_and_sabotage(*friends):
        assert friends[1].violations() == []
    play_to_the_end(*friends)
    assert len({re.sub(r"^\w+", "", each.status.inner_text().strip()) for each in friends}) == 1


AWKWARD = ["<img src=x onerror=a()>", "مرحبا 🎩"]


def test_from_one_link_to_a_game_over_plain_http_with_awkward_names(person, serve, tmp_path):
    server = serve(tmp_path / "named.sqlite", "--allow-host", LAN_NAME)
    host, guest = person(LAPTOP, at=server), person(PHONE, at=server)
    host.page.goto(f"http://{LAN_NAME}:{server.port}/")
    assert host.page.evaluate("isSecureContext") is False
    host.press("Host a table")
    link = host.page.get_by_role("textbox", name="Invite link").input_value()
    host.page.get_by_role("textbox", name="Your name").fill(AWKWARD[0])
    host.press("Add a bot")
    guest.page.goto(link)
    guest.page.get_by_role("textbox", name="Your name").fill(AWKWARD[1])
    assert guest.violations() == []
    guest.press("Take a seat")
    for name in AWKWARD:
        expect(host.page.get_by_role("list", name="Seats")).to_contain_text(name)
    assert host.violations() == []
    host.press("Start game")
    host.sail()
    guest.sail()
    expect(guest.hand).to_be_visible()

    guest.press("Log, decks and chat")
    guest.page.get_by_role("textbox", name="Chat").fill("<b>bold</b> <script>a()</script>")
    guest.press("Send")
    expect(host.log).to_contain_text(f"{AWKWARD[1]}: <b>bold</b> <script>a()</script>")
    assert host.page.locator("main img, main script").count() == 0

    for address in (link, f"{link}/screen"):
        watcher = person(LAPTOP)
        watcher.page.goto(address)
        expect(watcher.status).to_be_visible()
        expect(watcher.hand).to_have_count(0)


TWO = {
    "phase": "second_drop",
    "seats": [
        {"ship": "the-vigil", "hand": ["heavy-armor", "jonas-merriweather"]},
        {"ship": "the-dividend", "hand": ["powder-monkey"]},
    ],
}


def test_a_seat_moves_to_another_device(person, server):
    laptop, phone = person(LAPTOP, 0).visit(server.lay(["Ada", "Bram"], TWO)), person(PHONE)
    laptop.press("Menu")
    laptop.page.get_by_text("Move my seat").click()
    phone.page.goto(laptop.page.get_by_role("textbox", name="It works once").input_value())
    expect(phone.card("Heavy Armor", phone.hand)).to_be_visible()
    expect(laptop.hand).to_have_count(0)


def test_a_move_is_taken_back_and_the_table_corrected_by_vote(person, server):
    code = server.lay(["Ada", "Bram"], TWO)
    ada, bram = person(LAPTOP, 0).visit(code), person(PHONE, 1).visit(code)
    ada.play("Jonas Merriweather", "Drop")
    expect(bram.page).to_have_title(re.compile("Your move"))
    ada.press("Menu")
    ada.press("Take back my Drop of Jonas Merriweather")
    expect(bram.page.get_by_role("group", name="Vote")).to_contain_text(
        "a hidden card has been seen"
    )
    bram.press("Agree")
    ada.play("Jonas Merriweather", "Read")
    ada.press("Ask the table to correct this card…")
    ada.press("To Bram’s hand")
    bram.press("Agree")
    expect(bram.card("Jonas Merriweather", bram.hand)).to_be_visible()
    expect(ada.log).to_contain_text("You took back a move")


def test_people_who_share_a_device_get_a_curtain_between_hands(person):
    both = person(PHONE)
    both.page.goto("/")
    both.press("Host a table")
    both.page.get_by_text("Someone is sharing").click()
    both.page.get_by_label("Who?").fill("Bram")
    both.press("Seat them")
    both.page.get_by_role("combobox", name="Seats").select_option("2")
    both.page.get_by_label("Pace").select_option("Instant")
    both.press("Start game")
    for name in ("Host", "Bram"):
        expect(both.page.get_by_role("heading", name=f"{name}, choose your Ship")).to_be_visible()
        both.sail()
    curtain, called = both.page.get_by_text("Pass the device to"), []
    while len(set(called)) < 2:
        if curtain.count():
            expect(both.hand).to_have_count(0)
            called.append(curtain.locator("bdi").inner_text())
            both.press(f"I am {called[-1]}")
            expect(both.hand).to_be_visible()
        elif not both.move():
            both.page.wait_for_timeout(50)


def test_a_socket_that_looks_open_but_is_dead_is_replaced(person, server):
    code, ada, lines = server.lay(["Ada", "Bram"], TWO), person(PHONE, 0), []

    def relay(socket):
        upstream, number = socket.connect_to_server(), len(lines)
        lines.append("alive")
        upstream.on_message(lambda text: socket.send(text) if lines[number] == "alive" else None)

    ada.page.route_web_socket(re.compile("/socket"), relay)
    ada.visit(code)
    lines[0] = "dead"
    bram = person(LAPTOP, 1).visit(code)
    bram.say("Deal!")
    ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ada.log).to_contain_text("Bram: Deal!")
    assert len(lines) == 2


def test_coming_back_shows_what_happened_meanwhile(person, server):
    code = server.lay(["Ada", "Bram"], TWO)
    ada, bram = person(LAPTOP, 0).visit(code), person(PHONE, 1).visit(code)
    ada.play("Heavy Armor", "Equip")
    expect(bram.log).to_contain_text("Your turn")
    bram.page.goto("/")
    for phrase in ("Deal!", "Not a chance.", "Stop the leader!", "Well played."):
        ada.say(phrase)
        expect(ada.log).to_contain_text(phrase)
    bram.page.get_by_role("link", name="Your move").click()
    recap = bram.page.get_by_role("region", name="Since you left")
    expect(recap).to_contain_text("Stop the leader!")
    expect(recap).not_to_contain_text("Heavy Armor")


def test_a_helper_pays_the_coal_and_makes_the_roll(person, server):
    seats = [
        {"ship": "the-dividend", "crew": [{"card": "dame-octavia-farflung"}]},
        {
            "ship": "the-magpie",
            "crew": [{"card": "brother-cudgel", "tech": ["phrasebook-of-all-worlds"]}],
            "hand": ["sack-of-best-anthracite"],
        },
    ]
    for mission, name in (
        ("chart-the-lesser-doldrums", "Chart the Lesser Doldrums"),
        ("collect-a-debt-of-honour", "Collect a Debt of Honour"),
    ):
        position = {"phase": "mission_attempt", "missions": [mission], "seats": seats}
        code = server.lay(["Ada", "Bram"], position, dice=[5])
        ada, bram = person(LAPTOP, 0).visit(code), person(PHONE, 1).visit(code)
        ada.open_mission(name)
        ada.press("Call for Aid")
        if name.startswith("Chart"):
            expect(bram.status).to_contain_text("lacking 5 Coal")
        else:
            expect(bram.button("I make the roll: 33%")).to_have_attribute("aria-pressed", "true")
        bram.press("Offer aid")
        expect(ada.stage).to_contain_text(re.compile("paying 5 Coal|making the roll"))
        ada.press("Take Bram’s aid")
        if name.startswith("Chart"):
            bram.press("Pay with Sack of Best Anthracite")
        expect(ada.log).to_contain_text(f"You completed {name}")

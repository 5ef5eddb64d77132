"""A game night on which batteries die, fingers slip and hosts wander off."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE, launch
from tests.support.serving import NETWORKED, soon
from tests.support.wire import Client

TWO = {
    "phase": "second_drop",
    "seats": [
        {"ship": "the-vigil", "hand": ["heavy-armor", "jonas-merriweather"]},
        {"ship": "the-dividend", "hand": ["powder-monkey"]},
    ],
}
THREE = {**TWO, "seats": [*TWO["seats"], {"ship": "the-magpie", "hand": ["pip-the-oiler"]}]}


def lobby(person, *guests, slow=False):
    host = person(LAPTOP)
    if slow:
        host.page.add_init_script(
            """const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (it) {
                setTimeout(() => send.call(this, it), 700);
            }"""
        )
    host.page.goto("/")
    host.press("Host a table")
    link, seated = host.page.get_by_role("textbox", name="Invite link").input_value(), []
    for name in guests:
        seated.append(guest := person(PHONE))
        guest.page.goto(link)
        guest.page.get_by_role("textbox", name="Your name").fill(name)
        guest.press("Take a seat")
        expect(host.page.get_by_role("list", name="Seats")).to_contain_text(name)
    return host, *seated


def test_a_player_whose_phone_died_is_let_back_in_and_the_old_phone_is_told(person, server):
    code = server.lay(["Ada", "Bram", "Cleo"], THREE)
    ada, old, new = person(LAPTOP, 0).visit(code), person(PHONE, 1), person(PHONE).visit(code)
    cleo = Client(server, code, 2)
    new.press("You are watching. Ask for a seat")
    assert new.violations() == []
    new.press("I am Bram")
    expect(new.page.get_by_role("alert")).to_contain_text("Waiting for the table")
    assert ada.violations() == []
    ada.press("Let them in")
    expect(new.page.get_by_role("alert")).to_contain_text("this long to object")
    cleo.ask({"type": "Admit", "request": cleo.catch_up()["requests"][0]["id"], "aye": True})
    expect(new.card("Powder Monkey", new.hand)).to_be_visible()
    expect(old.visit(code).page.get_by_role("alert")).to_contain_text("gave your seat")
    expect(old.hand).to_have_count(0)


def test_while_ships_are_chosen_a_seat_can_be_asked_for_and_left(person, server):
    code = server.lay(["Ada", "Bram"], seats=3, ship_offers=2, clock="week")
    old, new = person(LAPTOP, 1).visit(code), person(PHONE).visit(code)
    new.press("You are watching. Ask for a seat")
    new.press("I am Bram")
    old.press("Let them in")
    new.press("Leave this game")
    new.press("Concede and leave")
    expect(new.button("Host a table")).to_be_visible()
    assert Client(server, code, 0).scene["chairs"][1]["bot"]


def test_a_latecomer_takes_over_a_bot_and_then_leaves(person, server):
    code = server.lay(["Ada", "Bram"], THREE)
    ada, late = person(LAPTOP, 0).visit(code), person(PHONE).visit(code)
    late.press("You are watching. Ask for a seat")
    late.page.get_by_label("Your name").fill("Cleo")
    late.page.get_by_role("button", name="Take over from Sprocket").click()
    ada.press("Let them in")
    expect(late.card("Pip the Oiler", late.hand)).to_be_visible()
    late.press("Menu")
    late.press("Leave this game")
    late.press("Concede and leave")
    expect(late.button("Host a table")).to_be_visible()
    expect(ada.log).to_contain_text("Cleo conceded")


def test_a_game_is_conceded_and_taken_off_the_list(person, server):
    code = server.lay(["Ada", "Bram"], TWO)
    ada, bram = person(PHONE, 0).visit(code), person(LAPTOP, 1).visit(code)
    ada.press("Menu")
    ada.press("Leave this game")
    ada.press("Concede")
    expect(bram.sheet).to_contain_text("It was conceded")
    ada.page.goto("/")
    ada.press(f"Remove the game {code}")
    ada.press("Remove it")
    expect(ada.page.get_by_role("heading", name="Your games")).to_have_count(0)


def test_a_double_click_removes_one_guest_and_sends_one_message(person):
    host, bram, cleo = lobby(person, "Bram", "Cleo", slow=True)
    host.press("Remove: Bram")
    host.button("Only free the seat").dblclick()
    expect(bram.page.get_by_role("alert")).to_contain_text("removed you")
    host.page.get_by_role("textbox", name="Chat").fill("Sorry")
    host.button("Send").dblclick()
    host.page.get_by_label("Quick phrases").select_option("Deal!")
    expect(cleo.log).to_contain_text("Deal!")
    assert cleo.log.inner_text().count("Sorry") == 1
    expect(cleo.button("Leave: Cleo")).to_be_visible()


def test_options_that_cross_both_hold_and_a_refused_one_goes_back(person):
    host, guest, _ = lobby(person, "Bram", "Cleo", slow=True)
    boxes = ("Fast start", "A 6 always succeeds", "The Overgrowth, second edition")
    for box in boxes:
        host.page.get_by_role("checkbox", name=box).click()
    for box in boxes:
        expect(guest.page.get_by_role("checkbox", name=box)).to_be_checked()
    seats = host.page.get_by_role("combobox", name="Seats")
    seats.select_option("2")
    expect(host.page.get_by_role("alert")).to_contain_text("3 seats are taken")
    expect(seats).to_have_value("4")


def test_nothing_of_a_hand_outlives_the_curtain_and_no_double_tap_lifts_it(person, server):
    both = person(PHONE, 0)
    both.page.goto(f"/t/{server.lay(['Ada', 'Bram'], TWO, devices=[0, 0])}")
    both.press("I am Ada")
    both.press("Hint")
    expect(both.page.get_by_text("Hint:")).to_be_visible()
    both.press("Hint")
    both.press("Hide my hand")
    box = both.button("I am Bram").bounding_box()
    both.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    both.page.wait_for_timeout(1500)
    expect(both.page.get_by_text("Pass the device to")).to_contain_text("Ada")
    assert not re.search("Hint:|Jonas|Heavy Armor", both.page.locator("body").inner_text())


def test_a_stand_in_is_stopped_by_the_player_who_is_still_here(person, server):
    code = server.lay(["Ada", "Bram"], TWO, clock="relaxed")
    ada, bram = person(PHONE, 0).visit(code), person(LAPTOP, 1).visit(code)
    expect(bram.page.get_by_role("timer", name="Ada’s time")).to_be_visible()
    bram.page.get_by_role("button", name="Ada: 0 of").click()
    bram.page.get_by_text("Ask the table to…").click()
    bram.press("Let a bot stand in")
    expect(ada.page.get_by_role("group", name="Vote").get_by_role("timer")).to_be_visible()
    ada.press("I’m still here")
    expect(bram.log).to_contain_text("refused to let a bot stand in")


def test_one_press_goes_to_the_next_game_by_post(person, server):
    first, second = (server.lay(["Ada", name], TWO, clock="day") for name in ("Bram", "Cleo"))
    ada = person(PHONE, 0)
    ada.page.goto("/")
    ada.page.get_by_role("link", name="Play the next of 2").click()
    ada.press("Menu")
    expect(ada.sheet.get_by_role("checkbox", name="Pass unless someone could win")).to_be_checked()
    assert ada.violations() == []
    ada.press("Close")
    assert ada.page.url.endswith(first)
    ada.press("End turn")
    ada.press("End turn anyway")
    ada.page.get_by_role("link", name="Next game (1)").click()
    expect(ada.page).to_have_url(re.compile(second))


def test_notify_me_subscribes_and_a_push_shows_a_notification(
    person, playwright, serve, tmp_path, push_service
):
    """The browser's own push service is out of reach, so the test carries the message to it."""
    server = serve(tmp_path / "pushing.sqlite", "--push-service", push_service.url)
    code = server.lay(["Ada", "Bram"], TWO, clock="day")
    whole = launch(playwright, whole=True)
    ada = person(LAPTOP, 0, at=server, using=whole, permissions=["notifications"])
    subscription = f"{{ toJSON: () => ({json.dumps(push_service.subscription())}) }}"
    ada.page.add_init_script(f"PushManager.prototype.subscribe = async () => ({subscription})")
    with ada.page.expect_response(lambda it: it.url.endswith("/api/push") and it.status == 201):
        ada.visit(code)
    ada.page.goto("/manual")
    soon(lambda: ada.page.wait_for_timeout(100) or push_service.posts)
    devtools = ada.context.new_cdp_session(ada.page)
    devtools.send("ServiceWorker.enable")
    message = {
        "origin": server.url,
        "registrationId": "0",
        "data": json.dumps(push_service.messages[0]),
    }
    devtools.send("ServiceWorker.deliverPushMessage", message)
    shown = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
        .map((each) => [each.title, each.data])"""
    soon(lambda: ada.page.evaluate(shown) == [["It is your move", f"{server.url}/t/{code}"]])


@pytest.mark.skipif(sys.platform == "darwin", reason="Its loopback has only 127.0.0.1.")
def test_the_host_is_told_that_friends_cannot_reach_the_link_and_mends_it(person, serve, tmp_path):
    server = serve(tmp_path / "networked.sqlite", command=NETWORKED)
    host, guest = person(LAPTOP, at=server), person(PHONE, at=server)
    host.page.goto("/")
    host.press("Host a table")
    expect(host.page.get_by_role("group", name="Letting friends in")).to_contain_text("can’t reach")
    assert host.violations() == []
    host.press("Let friends in at 127.0.0.2 (wlan0)")
    link = host.page.get_by_role("textbox", name="Invite link")
    expect(link).to_have_value(re.compile(r"//127\.0\.0\.2:"))
    guest.page.goto(f"{link.input_value().replace('/t/', '/T/')}).")
    guest.page.get_by_role("textbox", name="Your name").fill("Bram")
    guest.press("Take a seat")
    expect(host.page.get_by_role("list", name="Seats")).to_contain_text("Bram")


def test_an_arabic_name_does_not_turn_its_sentence_round(person, server):
    code = server.lay(["مرحبا", "Bram"], TWO)
    first, bram = person(LAPTOP, 0).visit(code), person(LAPTOP, 1).visit(code)
    first.play("Jonas Merriweather", "Drop")
    first.press("Menu")
    first.press("Take back my Drop of Jonas Merriweather")
    expect(bram.status).to_contain_text("Jonas Merriweather")
    name = bram.status.get_by_text("’s").last.locator("xpath=preceding-sibling::bdi[1]")
    assert name.inner_text() == "مرحبا"
    # Both edges are read at once, since the line can still be moving.
    gap = "it => it.nextElementSibling.getBoundingClientRect().x - it.getBoundingClientRect().right"
    assert name.evaluate(gap) == pytest.approx(0, abs=1)


def test_leaving_a_shared_device_does_not_show_the_other_hand(person, server):
    both = person(PHONE, 0)
    both.page.goto(f"/t/{server.lay(['Ada', 'Bram'], THREE, devices=[0, 0])}")
    both.press("I am Ada")
    both.press("Menu")
    both.press("Leave this game")
    both.press("Concede and leave")
    expect(both.page.get_by_role("heading", name="Pass the device to Bram")).to_be_visible()
    expect(both.hand).to_have_count(0)
    both.press("Show my hand")
    expect(both.card("Powder Monkey", both.hand)).to_be_visible()

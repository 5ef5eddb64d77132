"""One player on several devices: a link, a key, and a phone that is lost."""

from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE
from tests.support.serving import POSITION


def test_a_second_device_shares_a_seat_until_it_is_signed_out(person, server):
    code = server.lay(["Ada", "Bram"], POSITION)
    laptop, phone = person(LAPTOP, 0).visit(code), person(PHONE)
    laptop.press("Menu")
    laptop.page.get_by_text("Play on my other devices too").click()
    link = laptop.sheet.get_by_label("Link", exact=True).input_value()
    expect(laptop.sheet).to_contain_text("only in another browser on this computer")
    expect(laptop.sheet.get_by_role("img", name="QR code")).to_have_count(0)
    phone.page.goto(link)
    expect(phone.page.get_by_role("main")).to_contain_text("Ada")
    assert phone.violations() == []
    phone.press("Bring it here")
    laptop.press("Close")
    for each in (phone, laptop):
        expect(each.card("Jonas Merriweather", each.hand)).to_be_visible()
    assert "key" not in phone.page.url

    laptop.page.goto("/log?devices")
    expect(
        laptop.page.get_by_role("list", name="Your devices").get_by_role("listitem")
    ).to_have_count(2)
    laptop.press("Save a key")
    key = laptop.sheet.get_by_label("Key", exact=True).input_value()
    laptop.press("Close")
    assert laptop.violations() == []
    laptop.press("Sign out everywhere else")
    laptop.press("Sign out")
    expect(phone.button("You are watching. Ask for a seat")).to_be_visible()
    expect(phone.hand).to_have_count(0)

    phone.page.goto("/")
    phone.page.get_by_role("link", name="Sign in").click()
    phone.page.get_by_label("Your key").fill(f" {key.lower()} ")
    phone.press("Sign in")
    phone.press("Bring it here")
    expect(
        phone.page.get_by_role("list", name="Your devices").get_by_role("listitem")
    ).to_have_count(2)
    expect(phone.visit(code).card("Jonas Merriweather", phone.hand)).to_be_visible()

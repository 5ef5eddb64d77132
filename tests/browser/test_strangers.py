from playwright.sync_api import expect

from tests.support.browsing import PHONE


def test_a_stranger_sits_down_with_one_press_and_is_removed_for_good(person):
    host, stranger = person(PHONE), person(PHONE)
    heading = stranger.page.get_by_role("heading", name="Tables looking for players")
    stranger.page.clock.install()
    with stranger.page.expect_response("**/api/adverts"):
        stranger.page.goto("/")
    host.page.goto("/")
    host.press("Host a table")
    expect(heading).to_have_count(0)
    host.page.get_by_label("List this table for strangers").check()
    expect(host.page.get_by_text("Anyone on this server’s first page")).to_be_visible()

    stranger.page.clock.fast_forward(5000)
    expect(stranger.page.get_by_role("listitem")).to_contain_text(
        "Host · 3 seats free of 4 Imperial, second edition · No clock"
    )
    stranger.press("Sit down with Host")
    expect(stranger.button("Leave: Player")).to_be_visible()
    host.press("Start game")
    host.sail()
    stranger.sail()

    host.page.get_by_role("button", name="Player").first.click()
    host.press("Remove them from the table")
    expect(host.sheet).to_contain_text("a win will count only as practice")
    host.press("Remove for good")
    expect(stranger.page.get_by_role("alert")).to_contain_text("removed you from this table")
    expect(host.page.get_by_role("dialog")).to_have_count(0)

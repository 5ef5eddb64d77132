import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE
from tests.support.serving import POSITION, RIGGED, soon
from tests.support.wire import Client


@pytest.fixture
def server(serve):
    return serve(command=RIGGED)


def test_a_table_that_fails_says_so_and_offers_its_file(person, server):
    code = server.lay(["Ada"], {**POSITION, "attempter": 1}, bot="easy")
    you = person(PHONE, 0).visit(code)
    expect(you.status).to_contain_text("stopped on an error")
    assert you.violations() == []
    you.press("End it, and get the game file")
    with you.page.expect_download() as download:
        you.page.get_by_role("link", name="Download the game file").click()
    assert code in download.value.path().read_text("utf-8")


def test_the_start_of_a_long_log_is_fetched_on_request(person, server):
    code = server.lay(["Ada"], seats=3)
    away = Client(server, code, 0)
    away.ask({"type": "SetAway", "away": True})
    soon(lambda: away.catch_up()["stage"] == "over")
    watcher = person(LAPTOP).visit(code)
    watcher.press("Close")
    expect(watcher.log).not_to_contain_text("For the first turn")
    while watcher.button("Earlier").count():
        watcher.button("Earlier").dispatch_event("click")
        watcher.page.wait_for_timeout(200)
    expect(watcher.log).to_contain_text("For the first turn")

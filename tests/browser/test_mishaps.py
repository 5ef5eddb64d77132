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


def test_the_open_log_holds_the_whole_game(person, server):
    code = server.lay(["Ada"], seats=3)
    away = Client(server, code, 0)
    away.ask({"type": "SetAway", "away": True})
    soon(lambda: away.catch_up()["stage"] == "over")
    watcher = person(LAPTOP).visit(code)
    watcher.press("Close")
    watcher.press("Log, decks and chat")
    expect(watcher.log.get_by_role("heading", name="Round 1", exact=True)).to_be_attached()
    expect(watcher.log).to_contain_text("won the game")


def test_a_page_left_open_across_an_upgrade_reloads_itself_once(person, server):
    you = person(LAPTOP, 0)
    sockets, loads = [], []

    def relay(socket):
        """From the second connection on, the server names a newer client."""
        sockets.append(socket)
        newer = '"client":"assets/newer-' if len(sockets) > 1 else '"client":"assets/'
        upstream = socket.connect_to_server()
        upstream.on_message(lambda text: socket.send(text.replace('"client":"assets/', newer)))

    you.page.route_web_socket("**/socket*", relay)
    you.page.on("load", loads.append)
    you.visit(server.lay(["Ada"], POSITION))
    assert len(loads) == 1
    with you.page.expect_event("load"):
        sockets[0].close()
    expect(you.hand).to_contain_text("Jonas Merriweather")
    you.page.wait_for_timeout(500)
    assert (len(loads), len(sockets)) == (2, 3)

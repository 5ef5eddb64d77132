import shutil

import msgspec
import pytest

from tests.support.company import Company
from tests.support.rulebook import Seat
from tests.support.serving import PASS, POSITION, soon
from tests.support.wire import Client
from twisted_skies import languages
from twisted_skies.app.db.subscriptions import Subscriber
from twisted_skies.server.push import news
from twisted_skies.table.scenes.alerts import Alert
from twisted_skies.table.table import Table


@pytest.mark.parametrize(
    ("reason", "title"),
    [
        ("stood_in", "A bot is standing in for you"),
        ("seat_requested", "Someone is asking for a seat"),
        ("your_move", "It is your move"),
        ("your_seat_requested", "Another device is asking for your seat"),
        ("vote", "The table wants your vote"),
        ("seat_at_stake", "A bot is about to take your seat"),
        ("won", "Bram won the game"),
    ],
)
def test_each_reason_has_a_title_which_earlier_records_hold_in_its_place(reason, title):
    said = news.message(Alert("owner", "CODE", reason, ("Ada", "Bram"), "Bram"), "en")
    assert said == {"title": title, "body": "With Ada, Bram", "table": "CODE"}
    record = Company(2, Seat(), Seat()).table.record
    record.chairs[0].alerted, record.chairs[0].alerted_at = title, {title: 5.0}
    chair = Table.read(msgspec.msgpack.encode(record)).chairs[0]
    assert (chair.alerted, chair.alerted_at) == (reason, {reason: 5.0})


def test_a_subscription_that_was_stored_with_no_language_is_in_english(push_service):
    stored = msgspec.json.encode({"subscription": push_service.subscription(), "site": "localhost"})
    assert msgspec.json.decode(stored, type=Subscriber).language == "en"


@pytest.mark.slow
def test_a_device_is_told_in_the_language_in_which_it_subscribed(
    serve, tmp_path, monkeypatch, push_service
):
    folder = shutil.copytree(languages.FOLDER / "en", tmp_path / "locales" / "en").parent
    (folder / "es").mkdir()
    (folder / "es" / "push.ftl").write_text("push-your_move = Te toca\n")
    monkeypatch.setenv("TWISTED_SKIES_LOCALES", str(folder))
    server = serve(tmp_path / "games.sqlite", "--push-service", push_service.url)
    server.call("POST", "/api/push", 1, {"accept-language": "es"}, json=push_service.subscription())
    code = server.lay(["Ada", "Bram"], {**POSITION, "phase": "second_drop"}, clock="day")
    ada = Client(server, code, 0)
    assert ada.ask(PASS) is None
    ada.socket.close()
    soon(lambda: push_service.posts)
    assert push_service.messages == [{"title": "Te toca", "body": "With Ada", "table": code}]

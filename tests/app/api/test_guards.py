"""A server in public: limits, logs, retention, and a real TLS proxy set up as the guide says."""

import json
import re
import socket
import ssl
import subprocess
from pathlib import Path
from random import Random
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.support.programs import find, free_port, nginx
from tests.support.serving import PASS, POSITION, RIGGED, soon, token
from tests.support.wire import Client, play_out
from twisted_skies.app.api.identity import COOKIE


def test_connections_are_limited_for_each_address_and_in_all(serve):
    server = serve(command=RIGGED)
    code = server.lay(["Ada", "Bram"], POSITION)
    household = [Client(server, code, address=f"2001:db8::{n}") for n in range(4)]
    assert household[-1].greeting["reason"]["code"] == "too_many_open_tables"
    others = [Client(server, code, address=f"192.0.2.{n}") for n in range(3)]
    assert [each.greeting.get("reason") for each in others] == [None, None, {"code": "server_full"}]
    household[0].socket.close()
    soon(lambda: server.metric("sockets") == 4)
    assert Client(server, code, 0).ask(PASS) is None


def upgraded(server, code, *, narrow=False):
    bare = socket.socket()
    if narrow:
        bare.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        bare.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    bare.connect(("127.0.0.1", server.port))
    bare.sendall(
        f"GET /api/tables/{code}/socket HTTP/1.1\r\nHost: [::1]\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    soon(lambda: server.metric("sockets") == 2)
    return bare


def frame(text):
    return bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text


def test_a_client_that_stops_reading_is_cut_off_and_the_table_plays_on(serve):
    server = serve(command=RIGGED)
    code = server.lay(["Ada", "Bram"])
    ada = Client(server, code, 0)
    with upgraded(server, code, narrow=True) as deaf:
        deaf.sendall(frame(b'{"type": "Earlier", "before": 99}') * 150)
        soon(lambda: server.metric("sockets") == 1)
    assert server.metric('limited_total{limit="unsent_bytes"}') == 1
    assert ada.ask({"type": "Say", "text": "Still here"}) is None


def test_a_flood_of_messages_is_cut_off_and_the_table_plays_on(server):
    code = server.lay(["Ada", "Bram"], POSITION)
    ada = Client(server, code, 0)
    with upgraded(server, code) as flood:
        flood.sendall(frame(b"?") * 5000)
        soon(lambda: server.metric("sockets") == 1)
    assert ada.ask(PASS) is None


def test_an_upload_that_is_cut_short_is_no_error(serve, tmp_path):
    with (tmp_path / "log").open("w") as log:
        server = serve(log=log)
    with socket.create_connection(("127.0.0.1", server.port)) as hasty:
        hasty.sendall(b"POST /api/cards HTTP/1.1\r\nHost: [::1]\r\nContent-Length: 99\r\n\r\nType")
        server.metric("sockets")
    server.metric("sockets")
    assert (tmp_path / "log").read_text() == ""


def test_the_log_is_json_and_holds_no_secret(serve, database, tmp_path):
    with (tmp_path / "log").open("w") as log:
        server = serve(database, command=RIGGED, log=log)
    code = server.lay(["Ada"], {**POSITION, "attempter": 1}, bot="easy", seed="the-dice")
    ada = Client(server, code, 0)
    ada.send(ada.request({"type": "IssueTicket"}))
    ticket = json.loads(ada.received[-1])["answer"]["ticket"]
    ada.ask({"type": "Redeem", "ticket": ticket})
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        browser.post(f"/api/tables?token={token(0)}", json={})
        secrets = [token(0), ticket, browser.cookies[COOKIE], "the-dice", "hush"]
    text = (tmp_path / "log").read_text("utf-8")
    lines = [json.loads(line) for line in text.splitlines()]
    assert [(line["level"], line["message"]) for line in lines] == [
        ("ERROR", "A table failed"),
        ("INFO", "A table was laid"),
    ]
    assert lines[0]["table"] == code and "a bot's fault" in lines[0]["exc_info"]
    assert not any(secret in text for secret in secrets)


@pytest.mark.slow
def test_finished_games_are_kept_only_as_long_as_asked(serve, tmp_path):
    server = serve(tmp_path / "games.sqlite", "--keep-days", "0")
    finished, unfinished = (server.lay(["Ada"], seats=2) for _ in range(2))
    ada = Client(server, finished, 0)
    play_out([ada], Random(0))
    ada.socket.close()
    soon(lambda: httpx.get(f"{server.url}/api/tables/{finished}/qr.svg", trust_env=False).is_error)
    assert Client(server, unfinished, 0).scene["stage"] == "playing"


@pytest.fixture
def proxy(server, tmp_path):
    guide = (Path(__file__).parents[3] / "docs" / "hosting.md").read_text("utf-8")
    site, port = re.search(r"```nginx\n(.*?)```", guide, re.DOTALL)[1], free_port()
    certificate, key = tmp_path / "fullchain.pem", tmp_path / "privkey.pem"
    making = "req -x509 -newkey rsa:2048 -nodes -subj /CN=skies -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [find("openssl"), *making.split(), "-keyout", key, "-out", certificate],
        check=True,
        capture_output=True,
    )
    site = site.replace("443", f"127.0.0.1:{port}").replace("8642", str(server.port))
    site = site.replace("/etc/letsencrypt/live/skies.example.org", str(tmp_path))
    with nginx(site, tmp_path):
        trust = ssl.create_default_context(cafile=certificate)
        yield SimpleNamespace(url=f"https://127.0.0.1:{port}", trust=trust)


@pytest.mark.slow
def test_behind_nginx_with_tls(server, proxy, tmp_path):
    with httpx.Client(base_url=proxy.url, verify=proxy.trust, trust_env=False) as browser:
        page = browser.get("/")
        assert "Secure" in page.headers["set-cookie"]
        assert "default-src 'self'" in page.headers["content-security-policy"]
        assert browser.post("/api/tables", json={}, headers={"Origin": proxy.url}).is_success
        assert browser.get("/metrics").status_code == 403
        assert "--allow-host a.test" in browser.get("/", headers={"host": "a.test"}).text
        assert browser.post("/api/cards", content=b"x" * 1_500_000).json()

        code = server.lay(["Ada", "Bram"], POSITION)
        ada = Client(proxy, code, 0, ssl=proxy.trust, origin=proxy.url)
        assert ada.greeting["invite"] == f"{proxy.url}/t/{code}" and ada.ask(PASS) is None
        with pytest.raises(InvalidStatus, match="403"):
            Client(proxy, code, 0, ssl=proxy.trust, origin="https://elsewhere.invalid")

        # A client can't dodge a limit by claiming to be someone else.
        guesses = [
            browser.get(f"/api/tables/GUESS{n}/qr.svg", headers={"X-Forwarded-For": f"192.0.2.{n}"})
            for n in range(35)
        ]
        assert guesses[-1].status_code == 429
    assert token(0) not in (tmp_path / "access.log").read_text("utf-8")

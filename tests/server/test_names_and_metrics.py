"""Which names a server answers to, and who may read its metrics."""

import asyncio
import socket

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect as open_socket

from twisted_skies.server import running
from twisted_skies.server.api import host_names


@pytest.fixture
def ask(tmp_path, monkeypatch):
    """Asks the application that `serve` would run, with no socket between."""
    monkeypatch.setattr(socket, "gethostname", lambda: "Adas-Laptop.lan")
    monkeypatch.setattr(running, "die_with_parent", lambda: None)
    monkeypatch.setattr(running.gc, "set_threshold", lambda *_: None)

    async def get(path, headers=None, client="127.0.0.1", listening="127.0.0.1", **options):
        database = str(tmp_path / "games.sqlite")
        app = running._application(running.Options(database, **options), listening, 8642)
        app.state.collector.cancel()
        transport = httpx.ASGITransport(app, client=(client, 50000))
        async with (
            app.router.lifespan_context(app),
            httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1:8642") as browser,
        ):
            return await browser.get(path, headers=headers)

    return lambda *arguments, **options: asyncio.run(get(*arguments, **options))


TUNNELS = {"allowed_hosts": ("*.tunnel.test",)}


@pytest.mark.parametrize(
    ("host", "options", "served"),
    [
        ("localhost:8642", {}, True),
        ("[::1]:8642", {}, True),
        ("192.168.1.20:8642", {}, True),
        ("Adas-Laptop.local.:8642", {}, True),
        ("other.test:8642", {}, False),
        ("127.0.0.1.other.test", {}, False),
        ("adas-laptop.other.test", {}, False),
        ("skies.test", {"public_url": "https://Skies.test:8443/skies"}, True),
        ("other.test", {"public_url": "https://skies.test"}, False),
        ("a.tunnel.test", TUNNELS, True),
        ("othertunnel.test", TUNNELS, False),
        ("other.test", {"listening": "0.0.0.0"}, True),
        ("other.test", {"listening": "0.0.0.0", **TUNNELS}, False),
    ],
)
def test_a_server_answers_only_to_its_own_names(ask, host, options, served):
    assert ask("/healthz", {"host": host}, **options).status_code == (200 if served else 403)


def test_a_page_that_has_rebound_its_name_is_refused_and_a_proxys_owner_is_told_what_to_do(server):
    page = {"host": f"other.test:{server.port}", "origin": f"http://other.test:{server.port}"}
    assert "--allow-host other.test" in server.call("GET", "/", headers=page).text
    refused = server.call("POST", "/api/tables", headers=page, json={})
    assert refused.json()["reason"] == {"code": "unknown_host", "host": "other.test"}
    with (
        socket.create_connection(("127.0.0.1", server.port)) as direct,
        pytest.raises(InvalidStatus, match="403"),
    ):
        open_socket(f"ws://{page['host']}/api/tables/A/socket", sock=direct, origin=page["origin"])


def test_an_allowed_host_is_a_name():
    assert host_names.checked("Skies.example.org:8443") == "skies.example.org"
    with pytest.raises(ValueError, match="needs a name like"):
        host_names.checked("https://skies.example.org")


PUBLIC = {"public_url": "https://skies.test/skies"}
TOKEN = {"metrics_token": "hush"}


@pytest.mark.parametrize(
    ("path", "headers", "options", "served"),
    [
        ("/metrics", {}, PUBLIC, True),
        ("/metrics", {}, {"client": "::ffff:127.0.0.1"}, True),
        ("/metrics", {}, {"client": "192.0.2.7"}, False),
        ("/metrics", {"x-forwarded-for": "127.0.0.1"}, {}, False),
        ("/metrics", {"host": "skies.test"}, PUBLIC, False),
        ("/skies/metrics", {}, PUBLIC, False),
        ("/metrics", {"authorization": "Bearer "}, {"client": "192.0.2.7"}, False),
        ("/metrics", {"authorization": "Bearer hush"}, {"client": "192.0.2.7", **TOKEN}, True),
        ("/metrics", {"authorization": "Bearer shush"}, TOKEN, False),
    ],
)
def test_metrics_are_for_this_machine_or_for_whoever_has_the_token(
    ask, path, headers, options, served
):
    answer = ask(path, headers, **options)
    assert (answer.status_code, "twisted_skies_tables" in answer.text) == (
        (200, True) if served else (403, False)
    )

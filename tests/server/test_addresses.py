import ifaddr
import pytest
import uvicorn
from starlette.requests import HTTPConnection
from typer.testing import CliRunner

from twisted_skies.cli import app
from twisted_skies.server import addresses
from twisted_skies.server.network import Network


@pytest.fixture
def network(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.20"]
    adapter = ifaddr.Adapter("eth", "eth", [ifaddr.IP(ip, 24, "eth") for ip in found])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])


def test_serving_to_everyone_prints_the_networks_address_and_a_qr_code(
    network, monkeypatch, tmp_path
):
    listen = addresses.listen
    monkeypatch.setattr(addresses, "listen", lambda host, port: listen("127.0.0.1", port))
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, sockets: sockets[0].close())
    options = ["--host", "0.0.0.0", "--port", "0", "--database", str(tmp_path / "games.sqlite")]
    printed = CliRunner().invoke(app, ["serve", *options]).stdout
    assert "http://192.168.1.20:" in printed and printed.count("█") > 100


@pytest.mark.parametrize(
    ("host", "link"),
    [("localhost:80", "http://lan:80"), ("club.test:80", "http://club.test:80")],
)
def test_an_invitation_never_says_localhost_when_there_is_a_network(host, link):
    scope = {"type": "http", "scheme": "http", "path": "/", "headers": [(b"host", host.encode())]}
    assert Network("http://lan:80").site_of(HTTPConnection(scope)) == link


def test_a_virtual_adapter_comes_last_whatever_its_address(monkeypatch):
    named = {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Wi-Fi": "10.0.0.7"}
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert addresses.lan_address() == "10.0.0.7"

"""The route that tells whether friends can reach an invitation, and lets the host mend that."""

from urllib.parse import urlsplit

from msgspec import Struct

from twisted_skies.app.api.asking import Asker
from twisted_skies.app.api.routing import Later, Routes
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.refusals import NotOnThisMachine
from twisted_skies.server.addresses import Address, is_from_this_machine, is_loopback
from twisted_skies.server.network import Network
from twisted_skies.table.model.intents import Word

routes = Routes()


class NetworkView(Struct):
    """`choices` are given only to a page on the server's own machine."""

    invite: str
    reachable: bool
    """Whether another device could open `invite`."""
    choices: list[Address]
    chosen: str | None
    closable: bool


class NetworkChoice(Struct, forbid_unknown_fields=True):
    """With None, the server stops listening to the network."""

    address: Word | None


def _view(asker: Asker, network: Network, code: str) -> NetworkView:
    own = is_from_this_machine(asker.connection)
    invite = asker.link(f"t/{code.upper()}") if code else network.site_of(asker.connection)
    reachable = not is_loopback(urlsplit(invite).hostname or "")
    choices, chosen = (network.choices, network.chosen) if own else ([], None)
    return NetworkView(invite, reachable or bool(chosen), choices, chosen, own and network.closable)


@routes.get("network")
async def reach(asker: Asker, network: Network) -> NetworkView:
    return _view(asker, network, "")


@routes.get("tables/{code}/network")
async def reach_of_table(code: str, asker: Asker, network: Network) -> NetworkView:
    return _view(asker, network, code)


@routes.post("network")
async def listen(body: Later[NetworkChoice], asker: Asker, network: Network) -> NetworkView:
    return await listen_for_table("", body, asker, network)


@routes.post("tables/{code}/network")
async def listen_for_table(
    code: str, body: Later[NetworkChoice], asker: Asker, network: Network
) -> NetworkView:
    if not is_from_this_machine(asker.connection):
        raise RequestRefused(403, NotOnThisMachine())
    choice = await body.read()
    await network.choose(choice.address)
    return _view(asker, network, code)

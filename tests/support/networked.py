"""The command line, on a machine whose network addresses are really more of its loopback."""

from twisted_skies.cli import main
from twisted_skies.server import addresses

if __name__ == "__main__":
    addresses.lan_addresses = lambda: [
        addresses.Address("127.0.0.2", "wlan0", virtual=False),
        addresses.Address("127.0.0.3", "docker0", virtual=True),
    ]
    main()

"""A small internet of network namespaces, with homes behind routers. It has no way out."""

import ctypes
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from uuid import uuid4

SERVER = "198.51.100.1"
STUN = {"urls": f"stun:{SERVER}:3478"}
TURN = {"urls": f"turn:{SERVER}:3478", "username": "ada", "credential": "a password"}
PROGRAMS = ("ip", "nft", "turnserver")
_NEW_NET = 0x40000000
_ROUTER = """
table ip router {
    chain out { type nat hook postrouting priority 100; oifname "wan" masquerade %s; }
    chain in { type filter hook input priority 0; iifname "wan" drop; }
    chain through { type filter hook forward priority 0; iifname "wan" ct state new drop; }
}
"""


class Namespace:
    def __init__(self, cleanup):
        self.name = f"skies-{uuid4().hex[:8]}"
        subprocess.run(["ip", "netns", "add", self.name], check=True)
        cleanup.callback(subprocess.run, ["ip", "netns", "delete", self.name], check=True)
        self.ip("link set lo up")

    def command(self, *words):
        return ["ip", "netns", "exec", self.name, *words]

    def ip(self, *lines):
        batch = "\n".join(lines)
        subprocess.run(["ip", "-n", self.name, "-batch", "-"], input=batch, text=True, check=True)

    @contextmanager
    def entered(self):
        """A socket that this thread makes meanwhile stays in the namespace."""
        with Path("/proc/thread-self/ns/net").open() as outside:
            with Path("/run/netns", self.name).open() as inside:
                _enter(inside)
            try:
                yield
            finally:
                _enter(outside)

    def launcher(self, script):
        """Writes a program that starts a browser in here."""
        names = ("chromium-headless-shell", "chromium")
        browser = next(filter(None, map(shutil.which, names)))
        script.write_text(f'#!/bin/sh\nexec {" ".join(self.command(browser))} "$@"\n')
        script.chmod(0o700)
        return script


def _enter(namespace):
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), _NEW_NET):
        raise OSError(ctypes.get_errno(), "Could not enter a network namespace")


class Internet(ExitStack):
    def __init__(self):
        super().__init__()
        self.centre, self._homes = Namespace(self), 0
        self.centre.ip(
            "link add name net type bridge", f"addr add {SERVER}/24 dev net", "link set net up"
        )

    def home(self, *, strict=False):
        """A `strict` router picks a new port for each destination, as mobile networks often do."""
        self._homes += 1
        number, router, home = self._homes, Namespace(self), Namespace(self)
        self.centre.ip(
            f"link add name line{number} type veth peer name wan netns {router.name}",
            f"link set line{number} master net up",
        )
        router.ip(
            f"addr add 198.51.100.{10 + number}/24 dev wan",
            "link set wan up",
            f"link add name lan type veth peer name eth0 netns {home.name}",
            f"addr add 10.0.{number}.1/24 dev lan",
            "link set lan up",
        )
        home.ip(
            f"addr add 10.0.{number}.2/24 dev eth0",
            "link set eth0 up",
            f"route add default via 10.0.{number}.1",
        )
        with router.entered():
            Path("/proc/sys/net/ipv4/ip_forward").write_text("1")
        rules = _ROUTER % ("fully-random" if strict else "")
        subprocess.run(router.command("nft", "-f", "-"), input=rules, text=True, check=True)
        home.router = router
        return home

    def start_coturn(self, folder):
        options = [
            *("-n", "--no-cli", "--no-tls", "--no-dtls", "--lt-cred-mech", "--realm=skies.test"),
            *(f"--listening-ip={SERVER}", f"--relay-ip={SERVER}", "--log-file=stdout"),
            *(f"--pidfile={folder}/turn.pid", f"--userdb={folder}/turn.sqlite"),
            f"--user={TURN['username']}:{TURN['credential']}",
        ]
        coturn = subprocess.Popen(
            self.centre.command("turnserver", *options), stdout=subprocess.DEVNULL
        )
        self.callback(coturn.wait)
        self.callback(coturn.kill)
        for _ in range(100):
            with self.centre.entered(), socket.socket() as probe:
                if probe.connect_ex((SERVER, 3478)) == 0:
                    return
            time.sleep(0.1)
        raise RuntimeError("coturn did not start")

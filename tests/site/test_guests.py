"""What a guest may reach in the host's browser. The application is run here without a page."""

import asyncio
import base64
import json
import re
import time
from contextlib import asynccontextmanager
from functools import wraps
from pathlib import Path
from uuid import uuid4

import pytest
from sqlalchemy import insert

from tests.support.places import parts_of
from tests.support.wire import after
from twisted_skies.app.application import ENDPOINTS
from twisted_skies.app.db.connection import connect, writing
from twisted_skies.app.db.schema import server_keys
from twisted_skies.app.protocol.limits import Limits, Rate
from twisted_skies.browser import hosting
from twisted_skies.browser.application import running
from twisted_skies.browser.bridge import OWNER
from twisted_skies.table.play import lobby
from twisted_skies.table.table import digest

SAMPLES = Path(__file__).parents[1] / "samples"
SITE = "https://skies.test/play/"
SECRET, OTHER_SECRET, TOKEN = "a" * 32, "b" * 32, "c" * 32
FOR_GUESTS = {
    "SOCKET tables/{code}/socket",
    "GET tables/{code}/qr.svg",
    "GET tables/{code}/game.json",
    "GET tables/{code}/story",
    "GET tables/{code}/review",
    "GET tables/{code}/moments/{seat:int}",
    "GET cards/{sets}",
    "GET pictures/{name}",
    "GET decks",
}


def in_a_loop(test):
    async def bounded(fixtures):
        async with asyncio.timeout(60):
            await test(**fixtures)

    return wraps(test)(lambda **fixtures: asyncio.run(bounded(fixtures)))


class Page:
    """Sends frames as `wire/frames.ts` does."""

    def __init__(self, send=None):
        self.send, self._inboxes = send, {}

    def receive(self, frame):
        self._inboxes[frame["id"]].put_nowait(frame)

    def begin(self, **frame):
        id = str(uuid4())
        self._inboxes[id] = asyncio.Queue()
        self.send({"id": id, **frame})
        return Socket(self, id, self._inboxes[id])

    def open(self, address):
        return self.begin(kind="open", address=f"api/{address}")

    async def fetch(self, address, method="GET", **body):
        call = self.begin(kind="request", method=method, address=f"api/{address}", **body)
        answer = await call.inbox.get()
        data = answer["body"]
        return answer["status"], base64.b64decode(data) if isinstance(data, str) else bytes(data)

    async def post(self, address, body):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        status, answer = await self.fetch(address, "POST", body=data)
        assert status < 300, answer
        return json.loads(answer)

    async def lay(self, secret=None, **settings):
        code = (await self.post("tables", {"settings": {"seats": 2, **settings}}))["code"]
        if secret:
            await self.invite(code, secret)
        return code

    async def invite(self, code, secret):
        return await self.post(f"tables/{code}/invitation", {"secret": secret, "key": "a key"})

    async def enter(self, code):
        socket = self.open(f"tables/{code}/socket")
        socket.welcome = await socket.next()
        await socket.next()
        return socket

    async def knock(self, secret=SECRET, token=TOKEN, **more):
        """A guest's line, and the kind of the first message on it."""
        line = self.open(f"invitations/{secret}/guest")
        line.send({"token": token, **more})
        answer = await line.next()
        return line, answer and answer["kind"]

    async def guest(self, secret=SECRET, token=TOKEN, **more):
        line, answer = await self.knock(secret, token, **more)
        assert answer == "admitted"
        guest = Page(line.send)

        async def pass_on():
            while frame := await line.next():
                guest.receive(frame)

        guest.line, guest.listening = line, asyncio.create_task(pass_on())
        return guest

    async def waiting_for(self):
        return sorted(each["secret"] for each in await self.open("invitations").next())


class Socket:
    def __init__(self, page, id, inbox):
        self._page, self._id, self.inbox, self.scene = page, id, inbox, None

    def send(self, message):
        text = message if isinstance(message, str) else json.dumps(message)
        self._page.send({"id": self._id, "kind": "text", "text": text})

    def close(self):
        self._page.send({"id": self._id, "kind": "close"})

    async def next(self):
        """None once it is closed."""
        frame = await self.inbox.get()
        message = json.loads(frame["text"]) if frame["kind"] == "text" else None
        if message and "type" in message:
            self.scene = after(self.scene, message)
        return message

    async def ask(self, type, **fields):
        intent = {"type": type, **fields}
        self.send({"type": "Request", "id": str(uuid4()), "version": 0, "intent": intent})
        while (message := await self.next())["type"] != "Reply":
            pass
        return message.get("reason") and message["reason"]["code"]


@pytest.fixture
def visit(tmp_path, caplog):
    """Each use is one opening of the host's page, on the same store."""

    async def save():
        return True

    @asynccontextmanager
    async def opened():
        owner = Page()
        async with running(str(tmp_path / "games.sqlite"), save, SITE, owner.receive) as bridge:
            owner.send = bridge.receive
            yield owner
            bridge.close()
        while len(asyncio.all_tasks()) > 1:
            await asyncio.sleep(0.01)

    yield opened
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []


async def is_refused(guest, method, address):
    if method == "SOCKET":
        return (await guest.open(address).next()).get("reason") == {"code": "not_for_guests"}
    status, body = await guest.fetch(address, method)
    return status == 403 and json.loads(body)["reason"] == {"code": "not_for_guests"}


async def routes_open_to(guest, **values):
    found = set()
    for each in [*ENDPOINTS, *hosting.routes]:
        address = re.sub(r"{(\w+).*?}", lambda name: values.get(name[1], "0"), each.path)
        if not await is_refused(guest, each.method, address):
            found.add(f"{each.method} {each.path}")
    return found


async def lay_with_pictures(owner, secret=None):
    file = (SAMPLES / "card-set-with-pictures-1.zip").read_bytes()
    kept = (await owner.post("documents/upload?name=set.zip&keep=new", file))["id"]
    code = await owner.lay(secret, sets=[kept, "imperial-2"])
    cards = (await owner.enter(code)).scene["cards"]
    faces = json.loads((await owner.fetch(f"cards/{cards}"))[1])["faces"]
    name = next(each["picture"] for each in faces if "picture" in each)
    return {"code": code, "sets": cards, "name": name, "key": kept}


async def begin_a_game(owner):
    code, guest = await owner.lay(SECRET, choose_ships=True), await owner.guest()
    hosts, guests = await owner.enter(code), await guest.enter(code)
    assert await guests.ask("Sit", name="Bram") is None
    assert await hosts.ask("Start") is None
    return code, guest, hosts, guests


@in_a_loop
async def test_of_all_the_routes_a_guest_reaches_only_those_of_the_table(visit):
    async with visit() as owner:
        theirs = await lay_with_pictures(owner, SECRET)
        guest = await owner.guest()
        assert await routes_open_to(guest, **theirs, secret=SECRET) == FOR_GUESTS
        for address in ["tables/{code}/qr.svg", "cards/{sets}", "pictures/{name}"]:
            address = address.format(**theirs)
            assert await guest.fetch(address) == await owner.fetch(address)
            assert (await guest.fetch(address))[0] == 200


@in_a_loop
async def test_another_table_with_its_cards_and_pictures_is_out_of_reach(visit):
    async with visit() as owner:
        code, other = await owner.lay(SECRET), await lay_with_pictures(owner, OTHER_SECRET)
        guest = await owner.guest()
        assert await routes_open_to(guest, **other) == {"GET decks"}
        cards = (await guest.enter(code)).scene["cards"]
        for address in [
            f"cards/{other['key']}",
            f"cards/{cards}+{other['sets']}",
            f"tables/{code}/../{other['code']}/qr.svg",
            f"tables/{code}%2F..%2F{other['code']}/qr.svg",
            f"tables/{other['code']}/qr.svg?/tables/{code}/qr.svg",
            "../healthz",
        ]:
            assert await is_refused(guest, "GET", address), address


@in_a_loop
async def test_a_guest_has_the_file_once_the_game_is_over_and_follows_the_rematch(visit):
    async with visit() as owner:
        code, guest, hosts, guests = await begin_a_game(owner)
        afterwards = [
            f"tables/{code}/{end}" for end in ("game.json", "story", "review", "moments/1")
        ]
        for address in afterwards:
            assert json.loads((await guest.fetch(address))[1])["reason"]["code"] == "not_over"
        await hosts.ask("Leave", chair=hosts.scene["chairs"][0]["id"], concede=True)
        assert [(await guest.fetch(address))[0] for address in afterwards] == [200] * 4
        assert await guests.ask("Rematch") is None
        rematch = guests.scene["rematch"]
    async with visit() as owner:
        assert await owner.waiting_for() == [SECRET]
        again = await (await owner.guest()).enter(rematch)
        assert again.scene["mine"] == [1]
        assert again.welcome["invite"] == f"{SITE}#join={rematch}-{SECRET}"


@in_a_loop
async def test_a_seat_is_its_tokens_alone_and_no_token_is_the_owners(visit):
    async with visit() as owner:
        code, _, _, guests = await begin_a_game(owner)
        assert (guests.scene["mine"], guests.scene["hosting"]) == ([1], False)
        watcher = await (await owner.guest(token="d" * 32)).enter(code)
        assert (watcher.scene["mine"], watcher.scene["view"]["hand"]) == ([], [])
        for token in (OWNER.token, "", f"{TOKEN}; twisted_skies={OWNER.token}", f"{TOKEN}\n", 7):
            assert (await owner.knock(token=token))[1] is None
        assert (await owner.knock(secret=OTHER_SECRET))[1] is None


@in_a_loop
async def test_a_guest_who_is_removed_is_told_so_at_every_return(visit):
    async with visit() as owner:
        code, _, hosts, guests = await begin_a_game(owner)
        assert await hosts.ask("Remove", chair=hosts.scene["chairs"][1]["id"]) is None
        while await guests.next():
            pass
    async with visit() as owner:
        again = (await owner.guest()).open(f"tables/{code}/socket")
        assert (await again.next())["reason"] == {"code": "barred"}


@in_a_loop
async def test_a_guest_who_becomes_the_tables_host_reaches_no_more(visit):
    async with visit() as owner:
        theirs, guest = await lay_with_pictures(owner, SECRET), await owner.guest()
        guests = await guest.enter(theirs["code"])
        await guests.ask("Sit", name="Bram")
        assert (await owner.fetch(f"tables/{theirs['code']}", "DELETE"))[0] == 200
        assert await guests.ask("AddBot", chairs=1) is None
        assert await routes_open_to(guest, **theirs) == FOR_GUESTS
        assert await owner.waiting_for() == [SECRET]


@in_a_loop
async def test_a_malformed_frame_ends_only_the_line_that_it_came_on(visit):
    request = {"id": "1", "kind": "request", "address": "api/decks"}
    async with visit() as owner:
        _, _, hosts, guests = await begin_a_game(owner)
        for frame in [
            *("", "null", "[]", "{", "[" * 10_000, '{"id": "\\ud800", "kind": "close"}', "\ud800"),
            {"id": 1, "kind": "close"},
            {"id": "1", "kind": "response"},
            {**request, "id": "1" * 41},
            {**request, "method": "SOCKET"},
            {**request, "body": "e30="},
            {**request, "address": "a" * 501},
            {"id": "1", "kind": "text", "text": "a" * Limits().frame_bytes},
        ]:
            line, answer = await owner.knock(token="d" * 32)
            line.send(frame)
            assert (answer, await line.next()) == ("admitted", None), frame
        assert await guests.ask("Say", text="Still here") is None
        assert await hosts.ask("Say", text="So am I") is None


@in_a_loop
async def test_a_guests_ids_touch_nobody_elses_sockets_and_its_own_close_with_its_line(visit):
    async with visit() as owner:
        _, guest, hosts, guests = await begin_a_game(owner)
        other = await owner.guest(token="d" * 32)
        for socket in (hosts, guests):
            other.send({"id": socket._id, "kind": "close"})
            await other.fetch("decks")
            assert await socket.ask("Say", text="Still here") is None
        guest.line.close()
        while hosts.scene["chairs"][1]["connected"]:
            await hosts.next()


@in_a_loop
async def test_a_sockets_limits_hold_for_each_guest_apart(visit):
    async with visit() as owner:
        _, _, hosts, guests = await begin_a_game(owner)
        assert "too_much_chat" in [await guests.ask("Say", text="Hello") for _ in range(30)]
        assert await hosts.ask("Say", text="Hush") is None
        assert await guests.ask("Say", text="a" * Limits().message_bytes) == "message_too_long"


@in_a_loop
async def test_a_guest_who_floods_is_shown_out_and_others_are_not(visit, monkeypatch):
    monkeypatch.setattr(hosting, "FRAMES", Rate(20, 0))
    async with visit() as owner:
        await owner.lay(SECRET)
        line, _ = await owner.knock()
        for _ in range(21):
            line.send({"id": "1", "kind": "close"})
        assert await line.next() is None
        assert (await (await owner.guest(token="d" * 32)).fetch("decks"))[0] == 200


@in_a_loop
async def test_there_is_a_cap_on_pages_for_a_guest_and_for_an_invitation(visit):
    async with visit() as owner:
        await owner.lay(SECRET)
        own = [await owner.knock() for _ in range(hosting.MOST_PAGES_A_GUEST + 1)]
        assert [answer for _, answer in own[-2:]] == ["admitted", "full"]
        room = hosting.MOST_PAGES - hosting.MOST_PAGES_A_GUEST
        others = [(await owner.knock(token=uuid4().hex))[1] for _ in range(room + 1)]
        assert others == ["admitted"] * room + ["full"]
        own[0][0].close()
        await own[0][0].next()
        assert (await owner.knock())[1] == "admitted"


@in_a_loop
async def test_the_page_waits_only_for_guests_who_may_come(visit, monkeypatch):
    async with visit() as owner:
        solo = await owner.lay()
        assert (await owner.enter(solo)).welcome["invite"] == ""
        assert await owner.waiting_for() == []
        await begin_a_game(owner)
        empty = await owner.lay()
        links = await asyncio.gather(*(owner.invite(empty, each) for each in (OTHER_SECRET, TOKEN)))
        assert links == [f"{SITE}#join={empty}-{OTHER_SECRET}"] * 2
    today = time.time()
    for days, awaited in [(0, [SECRET, OTHER_SECRET]), (2, [SECRET]), (33, [])]:
        monkeypatch.setattr(time, "time", lambda days=days: today + days * 86_400)
        async with visit() as owner:
            assert await owner.waiting_for() == awaited
    async with visit() as owner:
        await owner.enter(empty)
        assert await owner.waiting_for() == [OTHER_SECRET]


@in_a_loop
async def test_a_host_who_has_left_the_game_still_waits_for_its_guest(visit):
    async with visit() as owner:
        _, _, hosts, _ = await begin_a_game(owner)
        assert await hosts.ask("Leave", chair=hosts.scene["chairs"][0]["id"]) is None
    async with visit() as owner:
        assert await owner.waiting_for() == [SECRET]


@in_a_loop
async def test_an_invitation_of_format_1_still_opens_beside_a_damaged_one(
    visit, tmp_path, monkeypatch
):
    sample = (SAMPLES / "invitation-1.json").read_bytes()
    stored = json.loads(sample)
    monkeypatch.setattr(lobby, "new_code", lambda: stored["tables"][0])
    async with visit() as owner:
        code = await owner.lay()
    with writing(connect(str(tmp_path / "games.sqlite"), write_ahead=False)) as connection:
        rows = [{"name": f"invite:{code}", "value": sample}, {"name": "invite:X", "value": b"{"}]
        connection.execute(insert(server_keys), rows)
    async with visit() as owner:
        guests = await (await owner.guest(stored["secret"])).enter(code)
        assert guests.welcome["invite"] == f"{SITE}#join={code}-{stored['secret']}"


@in_a_loop
async def test_a_guest_claims_their_seat_after_the_host_has_moved_to_another_browser(
    visit, tmp_path
):
    async with visit() as owner:
        code = await owner.lay(SECRET)
        await (await (await owner.guest()).enter(code)).ask("Sit", name="Bram")
        await (await owner.enter(code)).ask("Start")
        _, file = await owner.fetch("everything/save", "POST")
    assert not [part for part in parts_of(file).values() if SECRET.encode() in part]
    (tmp_path / "games.sqlite").unlink()

    async def seats(token, *claims):
        return (await (await owner.guest(OTHER_SECRET, token, claims=claims)).enter(code)).scene[
            "mine"
        ]

    was = digest(f"guest-{digest(SECRET + TOKEN)}")
    async with visit() as owner:
        await owner.post("everything/open", file)
        await owner.invite(code, OTHER_SECRET)
        overheard, the_hosts = digest(SECRET + was), digest(OTHER_SECRET + digest(OWNER.token))
        assert await seats("d" * 32, overheard, the_hosts) == []
        assert await seats("e" * 32, digest(OTHER_SECRET + was)) == [1]
        assert await seats("e" * 32) == [1]

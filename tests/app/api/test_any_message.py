"""Any message from any kind of client: none acts for another, learns a secret or crashes."""

import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect as mi

from tests.support.serving import Server
from tests.support.wire import Client
from twisted_skies.app.protocol.messages import ClientMessage
from twisted_skies.table.model.intents import Intent

SECRET, SEED = ["captain-nobody", "light-fingers"], "the-secret-seed"
OWN = ["brother-cudgel", "heavy-revolver", "tea-is-served"]
WORDS = st.sampled_from([*OWN, "any", "type:crew", "keyword:Thug", "imperial", "", "\0"]) | st.text(
    max_size=5
)
NUMBERS = st.integers(-1, 3) | st.sampled_from([99, 2**31, 2**63, -(2**63)])
JUNK = st.recursive(
    st.none() | st.booleans() | NUMBERS | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


def shaped(kind):
    """Anything of the shape that the server expects, so that it gets past the decoder."""
    match kind:
        case mi.StructType():
            tag = {kind.tag_field: st.just(kind.tag)} if kind.tag_field else {}
            needed = {f.name: shaped(f.type) for f in kind.fields if f.required}
            spare = {f.name: shaped(f.type) for f in kind.fields if not f.required}
            return st.fixed_dictionaries(tag | needed, optional=spare)
        case mi.UnionType():
            return st.one_of(*map(shaped, kind.types))
        case mi.LiteralType():
            return st.sampled_from(kind.values)
        case mi.CollectionType():
            return st.lists(shaped(kind.item_type), max_size=2)
    simple = {mi.IntType: NUMBERS, mi.StrType: WORDS, mi.BoolType: st.booleans()}
    return simple.get(type(kind), st.none())


INTENTS = shaped(mi.type_info(Intent))
OTHERS = (shaped(mi.type_info(ClientMessage)) | JUNK).map(json.dumps) | st.binary(max_size=9)
MESSAGES = st.lists(INTENTS, min_size=12, max_size=20), st.lists(OTHERS, max_size=6)


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("messages") / "games.sqlite")
    yield running
    running.kill()


@pytest.mark.parametrize("kind", ["attempter", "rival", "spectator", "stranger", "shared screen"])
@settings(
    max_examples=int(os.environ.get("FUZZ", "12")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@pytest.mark.slow
@given(*MESSAGES, st.sampled_from(["first_drop", "open_trading", "pirate_trading"]))
def test_any_message(shared_server, kind, intents, others, phase):
    seats = [
        {"ship": "the-dividend", "hand": SECRET},
        {"ship": "the-magpie", "hand": OWN},
        {"ship": "the-vigil", "hand": ["novice-wick"]},
    ]
    position = {"phase": phase, "attempter": int(kind == "attempter"), "seats": seats}
    code = shared_server.lay(["Ada", "Bram", "Cleo"], position, seed=SEED)
    victim = Client(shared_server, code, 0)
    seat = {"attempter": 1, "rival": 1, "stranger": 7, "shared screen": 0}.get(kind)
    client = Client(shared_server, code, seat, "screen=1" if kind == "shared screen" else "")
    before = victim.catch_up()

    for message in others:
        client.socket.send(message)
    for intent in intents:
        client.socket.send(json.dumps(client.request(intent, "probe" + str(len(client.received)))))
        while not client.until("Reply")["id"].startswith("probe"):
            pass

    after = victim.catch_up()
    assert shared_server.metric("faults_total") == 0
    assert not any(secret in text for secret in (*SECRET, SEED) for text in client.received)
    assert after["view"]["hand"][:2] == SECRET and after["chairs"][0] == before["chairs"][0]
    assert after["private"]["preferences"] == before["private"]["preferences"]
    assert not any(entry.get("seat") == 0 for entry in victim.entries if entry["type"] == "Said")
    if kind != "attempter":
        assert after["view"] == before["view"]
    if seat != 1:
        # Anyone may ask for a seat, and only that shows.
        assert after | {"requests": []} == before
    for each in (victim, client):
        each.socket.close()

"""Every byte sent to each seat and to a spectator, held against the game's true history."""

import json
import re
import sys
from random import Random

import httpx
import pytest

from tests.support.wire import Client, after, play_out
from twisted_skies.cards.files import SECOND_EDITION, load_mixed
from twisted_skies.engine import events as ev
from twisted_skies.table.history import archive
from twisted_skies.table.model import log

BRIEF_WINDOWS = (sys.executable, "-m", "tests.support.brief_windows")
SEALED = (ev.Ordered, ev.Plucked, ev.Marked, ev.Reordered, log.Rewound)


def learnt(entry, seat, hands):
    """The cards that an entry of the true log shows to a seat, by the rules."""
    if isinstance(entry, ev.Moved) and entry.card:
        return {entry.card}
    if isinstance(entry, ev.Seen) and seat in entry.seats:
        return {entry.card}
    if isinstance(entry, ev.Offered | ev.Traded):  # What is told of a card must be true.
        said = entry.terms.gives + entry.terms.wants * isinstance(entry, ev.Traded)
        return {each.removeprefix("card:") for each in said if each.startswith("card:")}
    if isinstance(entry, ev.Looked):
        saw_a_hand = entry.seat == seat and entry.place.zone == "hand"
        return {*entry.cards, *(hands[entry.place.seat] if saw_a_hand else ())}
    return set()


def without_claims(message, seat):
    """Leave out what players chose to tell, and hidden cards while a card lets one see them."""
    prompt = ((message.get("scene") or {}).get("private") or {}).get("prompt")
    if prompt and prompt["question"]["topic"] in (
        "search",
        "emperor",
        "pick_card",
        "look",
        "arrange",
    ):
        assert message["scene"]["view"]["to_act"] == seat
        message = {**message, "scene": after(message["scene"], {"set": {"private.prompt": None}})}
    return re.sub(r'"card:[^"]+"', "", json.dumps(message))


def audit(client, seat, file):
    truth, cards = file.entries, {card.id for card in file.cards.cards}
    hands = [replay.hands for _, replay in archive.played_through(file)]
    known, at, shown = set(file.ships), 0, None
    for text in client.received:
        message = json.loads(text)
        shown = after(shown, message)
        if message["type"] in ("Changed", "Reply"):
            # A patch says nothing that the scene it leads to does not.
            message = {**message, "scene": shown, "set": None, "splice": None}
        for entry in (entry for page in message.get("pages", ()) for entry in page["entries"]):
            assert entry["type"] not in [each.__name__ for each in SEALED]
            assert entry["type"] != "Seen" or seat in entry["seats"]
            assert entry["type"] != "Objected" or entry["to"] == seat
            while not told_to(truth[at], seat):
                at += 1
            known |= learnt(truth[at], seat, hands[at])
            at += 1
        assert set(re.findall(r'"([\w-]+)"', without_claims(message, seat))) & cards <= known
        if scene := message.get("scene"):
            told = next((n for n in range(at, len(truth)) if told_to(truth[n], seat)), len(truth))
            assert scene["view"]["hand"] == ([] if seat is None else list(hands[told - 1][seat]))
            assert (file.seed in json.dumps(scene)) == (scene["stage"] == "over")
            for offer in scene["offers"]:
                assert not offer["cards"] or offer["terms"]["by"] == seat
                assert not offer["usable"] or offer["terms"]["to"] == seat


def told_to(entry, seat):
    match entry:
        case log.Objected():
            return seat == entry.to
        case log.NotPlayed():
            return seat == entry.seat
        case log.Unanswered():
            return seat in (entry.by, entry.to)
        case ev.Seen():
            return seat in entry.seats
    return not isinstance(entry, SEALED)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_nobody_is_sent_anything_they_may_not_know(serve, seed):
    server, sets = serve(command=BRIEF_WINDOWS), SECOND_EDITION[: 1 + seed]
    options = {"seats": 4, "sets": sets, "cards": load_mixed(sets)}
    code = server.lay(["Ada", "Bram", "Cleo"], seed=f"the secret seed {seed}", **options)
    players = [Client(server, code, seat) for seat in range(3)]
    watchers = [Client(server, code), Client(server, code, seat=0, query="screen=1")]
    play_out(players, Random(seed), hurried=False)
    file = archive.read(
        httpx.get(f"{server.url}/api/tables/{code}/game.json", trust_env=False).content
    )
    for seat, client in [*enumerate(players), *((None, watcher) for watcher in watchers)]:
        client.catch_up()
        audit(client, seat, file)
        assert len(client.received) > 100
    with pytest.raises(AssertionError):
        audit(players[0], 1, file)

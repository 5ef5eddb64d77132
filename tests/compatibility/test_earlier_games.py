"""Games that an earlier release stored read and play rightly under today's rules."""

import lzma
from pathlib import Path

import msgspec

from twisted_skies import Game
from twisted_skies.app.protocol.messages import Page
from twisted_skies.cards.listing import face
from twisted_skies.engine.events import GameEnded
from twisted_skies.table.history import archive
from twisted_skies.table.model.log import Entry
from twisted_skies.table.table import Table


def sample(name):
    return lzma.decompress((Path(__file__).parents[1] / "samples" / name).read_bytes())


def endings(entries):
    return [each.ending for each in entries if isinstance(each, GameEnded)]


def test_a_game_that_ran_out_of_time_is_no_longer_told_as_conceded():
    stored = msgspec.msgpack.decode(sample("out-of-time-2.msgpack.xz"))
    entries = msgspec.convert(msgspec.json.decode(stored["file"])["entries"], list[Entry])
    assert endings(entries) == ["concession"]

    file = archive.read(stored["file"])
    view = Table(Table.read(stored["record"]), file.cards, 0.0).game.view(None)
    assert endings(Page(1, entries).entries) == endings(file.entries) == ["out_of_time"]
    assert (view["ending"], view["winner"], archive.faults(file)) == ("out_of_time", 1, [])


def test_an_ability_that_printed_no_limit_can_be_used_again():
    game = Game.loads(sample("game-1-old-clinker.json.xz"))
    assert "nce a turn" not in face(game.look(0).box.cards["old-clinker"]).text
    for kind in ("activate", "pay"):
        game.apply(next(each for each in game.legal_actions() if each.kind == kind))
    assert game.view(0)["seats"][0]["victory_points"] == 4

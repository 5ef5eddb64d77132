import json

import msgspec

from tests.support.company import Company
from tests.support.wire import after
from twisted_skies.app.protocol.patches import Differ
from twisted_skies.table.scenes.builder import SceneBuilder


def test_patches_lead_to_the_scene_that_would_be_built_afresh_and_are_small():
    company, scenery, sizes = Company(3), SceneBuilder(), []
    callers = [company.caller(seat) for seat in range(3)]
    sights = scenery.sights(company.table, callers, ())
    shown = {caller: json.loads(msgspec.json.encode(sights[caller].whole())) for caller in callers}

    def compare():
        differ = Differ()
        for caller, sight in scenery.sights(company.table, callers, ()).items():
            patch = msgspec.json.encode(differ.difference(sights[caller], sight))
            sights[caller], shown[caller] = sight, after(shown[caller], json.loads(patch))
            assert shown[caller] == json.loads(company.shown(caller.seat))
            sizes.append(len(patch))

    company.play_out(0, compare)
    assert sorted(sizes)[len(sizes) // 2] < 500

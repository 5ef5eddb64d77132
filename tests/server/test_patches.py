import json

import msgspec

from tests.support.company import Company
from tests.support.wire import after
from twisted_skies.server.patches import Differ
from twisted_skies.table.scene import Scenery


def test_patches_lead_to_the_scene_that_would_be_built_afresh_and_are_small():
    company, scenery, sizes = Company(3), Scenery(), []
    callers = [company.caller(seat) for seat in range(3)]
    scenes = scenery.scenes(company.table, callers, ())
    shown = {caller: json.loads(msgspec.json.encode(scenes[caller])) for caller in callers}

    def compare():
        differ = Differ()
        for caller, scene in scenery.scenes(company.table, callers, ()).items():
            patch = msgspec.json.encode(differ.difference(scenes[caller], scene))
            scenes[caller], shown[caller] = scene, after(shown[caller], json.loads(patch))
            assert shown[caller] == json.loads(company.shown(caller.seat))
            sizes.append(len(patch))

    company.play_out(0, compare)
    assert sorted(sizes)[len(sizes) // 2] < 500

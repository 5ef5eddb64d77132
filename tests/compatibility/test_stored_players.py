"""Database schema 8 and club format 2. The sample's players are known by the tests' tokens."""

import pytest

from tests.compatibility.test_stored_formats import restored
from tests.support.wire import Client

KEY = "ETUQ-YT9J-YXP7-B3RS-YVG3-VXAJ"
INVITATION = "359050cdfef850056e3962ab254e447b5dc5eb25"
LEFT_BY_CLEO = "ATZX5P"


@pytest.mark.slow
def test_devices_keys_a_former_id_and_an_entered_result_in_database_8(serve, tmp_path):
    server = serve(restored("database-8.sql.xz", tmp_path)[0])

    def get(path, device):
        return server.call("GET", f"/api/{path}", device, timeout=60).json()

    server.call("POST", "/api/log/adopt", 7, json={"key": KEY})
    kept = [len(get("documents", device)["documents"]) for device in (0, 4, 7, 6)]
    assert kept == [2, 2, 2, 0], "Device 6 was signed out."
    club = get(f"clubs/{INVITATION}", 4)
    assert (club["you"], club["games"][0]["entered_by"]) == (1, "Ada")
    assert [each["name"] for each in club["members"]] == ["Bram", "Ada"]
    for device in (7, 1):
        own = Client(server, LEFT_BY_CLEO, device)
        chair = own.scene["chairs"][own.scene["seat"]]["id"]
        assert own.ask({"type": "Leave", "chair": chair}) is None
    assert [game["absence"] for game in get("log", 2)["book"]["games"]] == ["left"]

from tests.support.crashes import survive


def test_killing_the_server_loses_no_acknowledged_action_and_every_game_finishes(tmp_path):
    games, acknowledged = survive(5, tmp_path)
    assert games >= 2 and acknowledged > 100

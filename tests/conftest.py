import pytest

from tests.support.serving import Server


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path / "games.sqlite")
    yield running
    running.kill()

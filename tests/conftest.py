import pytest

from tests.support.programs import Postgres
from tests.support.serving import Server


@pytest.fixture
def serve(tmp_path):
    """Starts servers, and kills them afterwards."""
    started = []

    def start(database=tmp_path / "games.sqlite", *arguments, **options):
        started.append(Server(database, arguments=arguments, **options))
        return started[-1]

    yield start
    for each in started:
        each.kill()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture(scope="session")
def postgres():
    cluster = Postgres()
    yield cluster
    cluster.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "games.sqlite")
    return request.getfixturevalue("postgres").new_database()

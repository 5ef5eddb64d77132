import pytest

from tests.support.programs import Postgres
from tests.support.push_service import PushService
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


@pytest.fixture
def push_service():
    service = PushService()
    yield service
    service.close()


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


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests that take long")
    parser.addoption("--long", action="store_true", help="run only the tests that are marked long")
    parser.addoption("--other-browsers", action="store_true", help="run only Firefox and WebKit")


def pytest_collection_modifyitems(config, items):
    others = config.getoption("--other-browsers")
    items[:] = [item for item in items if ("visitor" in item.fixturenames) == others]
    long = config.getoption("--long")
    items[:] = [item for item in items if bool(item.get_closest_marker("long")) == long]
    if config.getoption("--quick"):
        items[:] = [item for item in items if _is_quick(item)]


def _is_quick(item):
    on_postgresql = "postgres" in item.fixturenames or "postgresql" in item.name
    return not (on_postgresql or "browser" in item.fixturenames or item.get_closest_marker("slow"))

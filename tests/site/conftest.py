import pytest

from tests.browser.conftest import browser, person, playwright  # noqa: F401
from tests.support.static_host import StaticHost


@pytest.fixture
def server():
    """Stands where a game server would, so `person` visits the web edition. Its page is "./"."""
    host = StaticHost()
    yield host
    host.close()

import pytest

from tests.support.visitor import Visitor


@pytest.fixture(params=["firefox", "webkit"])
def visitor(request, server):
    """Makes people in one of the browsers, each with a profile of their own."""
    made = []

    def make(*arguments, **options):
        made.append(Visitor(request.param, server, *arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.driver.quit()

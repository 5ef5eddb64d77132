import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsing import Person, launch


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def person(browser, server):
    """Makes people, each with a browser profile of their own. None may see a console error."""
    people = []

    def make(*arguments, at=server, using=browser, **options):
        people.append(Person(using, at, *arguments, **options))
        return people[-1]

    yield make
    for each in people:
        each.context.close()
    assert [error for each in people for error in each.errors] == []

import shutil

import pytest

from tests.support.places import Place
from twisted_skies.app.db.connection import connect


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying one is far quicker than making its tables."""
    path = tmp_path_factory.mktemp("empty") / "games.sqlite"
    connect(str(path)).dispose()
    return path


@pytest.fixture
def place(tmp_path, empty_database):
    made = []

    def make(database=None, **options):
        database = database or shutil.copy(empty_database, tmp_path / f"{len(made)}.sqlite")
        made.append(Place(database, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()

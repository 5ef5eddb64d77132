import pytest

from tests.support.company import Company
from twisted_skies.modes.club import changes
from twisted_skies.table.model import intents
from twisted_skies.table.play.names import same_name

ALIKE = [
    ("Ann", "\u0410nn"),
    ("ann", "\u0410NN"),
    ("Ben", "\u0412en"),
    ("Zoë", "\u0396\u03bf\u0451"),
    ("Bill", "BiII"),
    ("Ian", "ian"),
    ("Ann", "Ann\ufe0f"),
    ("Ann", "A\u034fnn"),
    ("ปู", "ปู\u0e39"),
    ("علي", "عل\u06cc"),
]
DIFFERENT = [
    ("मुकुल", "मकल"),
    ("ปู", "ปี"),
    ("ปู", "ปู่"),
    ("Ian", "Lan"),
    ("Ann", "An"),
    ("Lê", "Lệ"),
    ("はな", "ばな"),
    ("Анна", "Anna"),
    ("حسن", "حسين"),
]


@pytest.mark.parametrize(("one", "other"), ALIKE + DIFFERENT)
def test_only_a_name_that_looks_like_another_gets_a_number(one, other):
    alike, company = (one, other) in ALIKE, Company(1, start=False)
    assert same_name(one, other) == same_name(other, one) == alike
    company.send(1, intents.Sit(one))
    company.send(2, intents.Sit(other))
    assert company.table.names[1:] == [one, f"{other} 2" if alike else other]


def test_a_club_tells_its_members_apart_in_the_same_way():
    club = changes.found("Fridays", "ann", "Ann")
    for name in ("मुकुल", "मकल", "ปู", "ปี"):
        changes.apply(club, name, changes.JoinClub(name), 0.0)
    with pytest.raises(ValueError, match="has a member called Ann"):
        changes.apply(club, "another", changes.JoinClub("\u0410nn"), 0.0)
    assert len(club.members) == 5

import pytest

from tests.library.support import assert_gives, message_of
from typelist import evaluate, first, make_pair, pair, second, third

pytestmark = pytest.mark.usefixtures("each_tier")


def test_a_pair_has_two_slots():
    assert evaluate(make_pair[1, True]) is pair[1, True]
    assert_gives(first[pair[1, True]], 1)
    assert_gives(second[pair[1, True]], True)
    assert "third[pair[1, True]]" in message_of(third[pair[1, True]])


def test_a_list_has_no_slots():
    assert message_of(first[[1, 2]]).startswith("first: no specialization matches first[[1, 2]]; expected")

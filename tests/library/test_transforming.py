import pytest
from hypothesis import given

from tests.library.support import assert_gives, lists, message_of, numbers, quick
from typelist import _, _1, divides, from_python, inc, list_of, transform, transform_if

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(lists)
def test_transform_leaves_list_results_nested(values):
    assert_gives(transform[from_python(values), list_of[_1, _1]], [[value, value] for value in values])


def test_transform_reports_the_item_that_failed():
    assert message_of(transform[[1, str], inc]) == "inc: expected an integer, got str"


@quick
@given(numbers)
def test_transform_if_evaluates_nothing_where_the_condition_fails(values):
    assert_gives(transform_if[values, divides[2520, _], _1], [value and 2520 // value for value in values])

import pytest
from hypothesis import given

from tests.library.support import as_list, assert_gives, items, lists, message_of, quick
from typelist import append, empty_list, from_python, last, pop_back, prepend, push_back, push_front, reverse

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(items, lists)
def test_prepend_and_append_add_one_item(item, values):
    assert_gives(prepend[from_python(item), from_python(values)], [item, *values])
    assert_gives(append[from_python(item), from_python(values)], [*values, item])


@quick
@given(items, lists)
def test_pushing_splices_a_list(item, values):
    assert_gives(push_front[from_python(item), from_python(values)], as_list(item) + values)
    assert_gives(push_back[from_python(item), from_python(values)], values + as_list(item))


@quick
@given(lists)
def test_reverse_last_and_pop_back(values):
    assert_gives(reverse[from_python(values)], values[::-1])
    if values:
        assert_gives(last[from_python(values)], values[-1])
        assert_gives(pop_back[from_python(values)], values[:-1])


def test_the_empty_list_has_no_last_item():
    assert message_of(last[empty_list]) == "last: expected a list with at least one item, got []"
    assert message_of(pop_back[empty_list]) == "pop_back: expected a list with at least one item, got []"

import pytest
from hypothesis import given

from tests.library.support import assert_gives, lists, message_of, quick
from typelist import from_python, head, is_type_list, reverse, tail, transform_tail, transform_tail_if

pytestmark = pytest.mark.usefixtures("each_tier")


def with_suffixes_changed(values, change, holds=lambda item: True):
    values, index = list(values), 0
    while index < len(values):
        if holds(values[index]):
            values[index:] = change(values[index:])
        index += 1
    return values


@pytest.mark.parametrize(
    ("function", "change"), [(reverse, lambda rest: rest[::-1]), (tail, lambda rest: rest[1:])]
)
@quick
@given(values=lists)
def test_transform_tail(function, change, values):
    written = from_python(values)
    assert_gives(transform_tail[written, function], with_suffixes_changed(values, change))
    assert_gives(
        transform_tail_if[written, function, is_type_list],
        with_suffixes_changed(values, change, lambda item: isinstance(item, list)),
    )


def test_a_suffix_must_become_a_list():
    assert message_of(transform_tail[[1, 2], head]) == "transform_tail: expected a list, got 1"

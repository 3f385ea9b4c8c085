import pytest
from hypothesis import given

from tests.library.support import assert_gives, key, lists, numbers, quick
from typelist import (
    _1,
    _2,
    divides,
    equal_to,
    from_python,
    same_type,
    unique,
    unique_first,
    unique_first_if,
    unique_if,
)

pytestmark = pytest.mark.usefixtures("each_tier")


def firsts(values, identity=key):
    kept = {}
    for value in values:
        kept.setdefault(identity(value), value)
    return list(kept.values())


def lasts(values, identity=key):
    return firsts(values[::-1], identity)[::-1]


@quick
@given(lists)
def test_unique(values):
    written = from_python(values)
    for same in [(), (same_type[_1, _2],)]:
        assert_gives(unique_if[written, *same], lasts(values))
        assert_gives(unique_first_if[written, *same], firsts(values))
    assert_gives(unique[written], lasts(values))
    assert_gives(unique_first[written], firsts(values))


@quick
@given(numbers)
def test_unique_by_a_looser_equality(values):
    same = equal_to[divides[_1, 3], divides[_2, 3]]
    assert_gives(unique_if[values, same], lasts(values, lambda n: int(n / 3)))
    assert_gives(unique_first_if[values, same], firsts(values, lambda n: int(n / 3)))

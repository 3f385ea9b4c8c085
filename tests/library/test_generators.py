import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, message_of, quick
from typelist import _, divides, generate, generator, inc, times

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(st.integers(0, 12), st.integers())
def test_generate(size, start):
    assert_gives(generate[size, generator[start, times[_, 3]]], [start * 3**n for n in range(size)])


def test_generate_computes_nothing_past_the_last_item():
    assert_gives(generate[2, generator[2, divides[1, _]]], [2, 0])


def test_generate_needs_a_count_and_a_generator():
    assert (
        message_of(generate[-1, generator[0, inc]])
        == "generate: expected a count that is not negative, got -1"
    )
    assert message_of(generate[1, int]) == "generate: expected generator[T, F], got int"

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, atoms, items, message_of, quick
from typelist import from_python, permutations, power_set, product

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(st.lists(st.lists(items, max_size=3), max_size=3))
def test_product(rows):
    assert_gives(product[tuple(map(from_python, rows))], list(itertools.product(*rows)))


def test_product_takes_only_lists():
    assert message_of(product[[], int]) == "product: expected a list, got int"


@quick
@given(st.lists(atoms | st.lists(atoms, max_size=1), max_size=4))
def test_permutations(values):
    assert_gives(permutations[from_python(values)], [list(order) for order in itertools.permutations(values)])


@quick
@given(st.lists(items, max_size=4))
def test_power_set_counts_in_binary(values):
    choices = itertools.product([False, True], repeat=len(values))
    assert_gives(power_set[from_python(values)], [list(itertools.compress(values, kept)) for kept in choices])

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, atoms, items, lists, message_of, quick
from typelist import _1, enumerate_, flat_map, from_python, inc, iota, permutations, product, repeat, zip_

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(st.integers(0, 9), st.integers(-9, 9), items)
def test_iota_and_repeat(count, start, item):
    assert_gives(iota[count], list(range(count)))
    assert_gives(iota[count, start], list(range(start, start + count)))
    assert_gives(repeat[count, from_python(item)], [item] * count)


@quick
@given(lists)
def test_zip_and_enumerate(values):
    assert_gives(
        zip_[from_python(values), from_python(values[::-1])], list(zip(values, values[::-1], strict=True))
    )
    assert_gives(enumerate_[from_python(values)], list(enumerate(values)))
    assert_gives(enumerate_[from_python(values), 1], list(enumerate(values, 1)))


@quick
@given(st.lists(st.lists(items, max_size=3), max_size=3))
def test_flat_map_and_product(rows):
    assert_gives(flat_map[from_python(rows), _1], [item for row in rows for item in row])
    assert_gives(product[tuple(map(from_python, rows))], list(itertools.product(*rows)))


@quick
@given(st.lists(atoms | st.lists(atoms, max_size=1), max_size=4))
def test_permutations(values):
    assert_gives(permutations[from_python(values)], [list(order) for order in itertools.permutations(values)])


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (iota[-1], "iota: expected a count that is not negative, got -1"),
        (repeat[-1, int], "repeat: expected a count that is not negative, got -1"),
        (repeat[int, 2], "repeat: expected an integer, got int"),
        (zip_[[1], [1, 2]], "zip_: expected lists of equal length, got 1 and 2"),
        (enumerate_[int], "enumerate_: expected a list, got int"),
        (flat_map[[1], inc], "flat_map: expected a list, got 2"),
        (product[[], int], "product: expected a list, got int"),
        (permutations[3], "permutations: expected a list, got 3"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message

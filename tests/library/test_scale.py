"""Long lists. A step limit that is linear in the length stands in for a clock."""

import pytest

import typelist as t
from tests.library.support import N, tier
from typelist import _1

SIZE = 5000
numbers = t.iota[SIZE]
squares = t.zip_[numbers, t.transform[numbers, t.times[_1, _1]]]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        (t.length[t.slice_[1, SIZE, t.insert[SIZE, 0, numbers]]], SIZE - 1),
        (t.length[t.flat_map[numbers, t.repeat[2, _1]]], 2 * SIZE),
        (t.length[t.product[t.iota[SIZE // 100], t.iota[100]]], SIZE),
        (t.length[t.unpack[t.windows[2, numbers], t.merge]], 2 * SIZE - 2),
        (t.length[t.flatten[t.chunks[3, t.intersperse[0, t.pop_back[numbers]]]]], 2 * SIZE - 3),
        (t.unpack[t.partial_sum[t.replace[0, 1, t.rotate[-1, numbers]], 0], t.min_], SIZE - 1),
        (t.starts_with[numbers, t.append[0, t.fold_right[numbers, t.empty_list, t.prepend]]], True),
        (t.map_at[2, t.map_update[2, squares, t.inc]], 5),
        (t.str_length[t.unpack[t.transform[numbers, t.to_str[t.modulus[_1, 10]]], t.str_concat]], SIZE),
        (t.max_element[numbers], SIZE - 1),
        (t.length[t.set_intersection[numbers, t.iota[SIZE, 10]]], SIZE - 10),
        (t.all_of[numbers, t.contains[_1, numbers]], True),
        (t.last[t.transform[numbers, t.map_at[_1, t.as_map[squares]]]], (SIZE - 1) ** 2),
        (t.length[t.from_tuple[t.as_tuple[numbers]]], SIZE),
        (t.length[t.from_literal[t.as_literal[numbers]]], SIZE),
        (t.head[t.bases_first[t.push_back[int, t.repeat[SIZE, bool]]]], int),
    ],
    ids=lambda value: str(value)[:40],
)
def test_the_work_is_linear(expression, expected):
    with t.unit(), t.limits(steps=40 * SIZE):
        assert t.to_python(expression) == expected


def test_a_hot_call_with_very_many_arguments_is_not_compiled():
    with t.unit(), tier("compiled"):
        assert t.to_python(t.transform[[1, 2, 3], t.unpack[t.prepend[_1, numbers], t.max_]]) == [SIZE - 1] * 3
        assert t.max_.__definition__.as_function[SIZE + 1].run is None


def test_an_alias_that_holds_a_long_list_is_filled():
    alias = t.reverse[[*range(3000), N]]
    assert t.to_python(alias[-1]) == [-1, *reversed(range(3000))]

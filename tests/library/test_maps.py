from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, atoms, items, key, message_of, quick
from typelist import (
    as_map,
    empty_type,
    from_python,
    inc,
    is_map,
    list_of,
    map_at,
    map_contains,
    map_erase,
    map_get,
    map_keys,
    map_merge,
    map_set,
    map_update,
    map_values,
    pair,
    transform,
)

pytestmark = pytest.mark.usefixtures("each_tier")


entries = st.lists(st.tuples(atoms, items), max_size=6)


def pairs(entries):
    return list_of[tuple(pair[from_python(k), from_python(value)] for k, value in entries)]


def model(entries):
    return {key(entry[0]): entry for entry in entries}


@quick
@given(entries, atoms)
def test_reading(written, wanted):
    known, made, name = model(written), as_map[pairs(written)], from_python(wanted)
    assert_gives(made, list(known.values()))
    assert_gives(is_map[pairs(written)], len(known) == len(written))
    assert_gives(map_keys[made], [k for k, _ in known.values()])
    assert_gives(map_values[made], [value for _, value in known.values()])
    assert_gives(map_contains[name, made], key(wanted) in known)
    assert_gives(map_get[name, made], known.get(key(wanted), (wanted, empty_type))[1])
    for k, value in known.values():
        assert_gives(map_at[from_python(k), made], value)


@quick
@given(entries, entries, atoms, items)
def test_changing(one, other, name, value):
    made = as_map[pairs(one)]
    assert_gives(map_merge[made, as_map[pairs(other)]], list(model(one + other).values()))
    assert_gives(
        map_set[from_python(name), from_python(value), made], list(model([*one, (name, value)]).values())
    )
    for k, old in model(one).values():
        assert_gives(map_update[from_python(k), made, list_of], list(model([*one, (k, [old])]).values()))
    assert_gives(map_erase[from_python(name), made], [e for k, e in model(one).items() if k != key(name)])


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (map_at[str, [pair[int, 1]]], "map_at: the key str is not among [int]"),
        (map_at[Literal["1"], [pair[1, 1]]], "map_at: the key '1' is not among [1]"),
        (map_update[str, [pair[int, 1]], inc], "map_update: the key str is not among [int]"),
        (map_update[1, [1], inc], "map_update: expected a list of pairs with no key twice, got [1]"),
        (map_get[1, [1]], "map_get: expected a list of pairs with no key twice, got [1]"),
        (
            map_keys[[pair[1, 2], pair[1, 3]]],
            "map_keys: expected a list of pairs with no key twice, got [pair[1, 2], pair[1, 3]]",
        ),
        (as_map[[1]], "as_map: expected a list of pairs, got [1]"),
        (map_set[1, 2, int], "map_set: expected a list, got int"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message


def test_what_is_not_a_list_is_no_map():
    assert_gives(transform[[int, pair[1, 2], [1], []], is_map], [False, False, False, True])

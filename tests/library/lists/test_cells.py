import pytest
from hypothesis import given

from tests.library.support import assert_gives, items, lists, message_of, quick
from typelist import (
    TemplateError,
    _1,
    _2,
    empty_list,
    evaluate,
    from_python,
    head,
    is_organized,
    is_type_list,
    length,
    list_of,
    minus,
    normalize,
    organize,
    pair,
    tail,
    to_python,
    transform,
    tuple_,
    type_list,
    type_list_n,
    unpack,
)

pytestmark = pytest.mark.usefixtures("each_tier")


def flattened(value):
    return [leaf for item in value for leaf in flattened(item)] if isinstance(value, list) else [value]


@quick
@given(items, lists)
def test_a_cell_is_its_head_and_tail(item, rest):
    cell = type_list[from_python(item), from_python(rest)]
    assert_gives(cell, [item, *rest])
    assert_gives(head[cell], item)
    assert_gives(tail[cell], rest)
    assert_gives(length[cell], len(rest) + 1)


@pytest.mark.parametrize("operation", [head, tail])
def test_the_empty_list_has_no_head_or_tail(operation):
    expected = f"{operation.__name__}: expected a list with at least one item, got []"
    assert message_of(operation[empty_list]) == expected


@quick
@given(lists)
def test_only_type_list_n_flattens(values):
    arguments = tuple(map(from_python, values))
    assert_gives(list_of[arguments], values)
    assert_gives(type_list_n[arguments], flattened(values))


@quick
@given(items)
def test_normalize_and_the_questions_take_anything(value):
    written, is_list = from_python(value), isinstance(value, list)
    assert_gives(normalize[written], flattened(value))
    assert_gives(is_type_list[written], is_list)
    assert_gives(is_organized[written], is_list and not any(isinstance(item, list) for item in value))


@quick
@given(lists)
def test_organize_flattens(values):
    assert_gives(organize[from_python(values)], flattened(values))


def test_organize_repairs_an_improper_list_but_does_not_look_inside_pairs():
    improper = type_list[int, str]
    assert_gives(is_organized[improper], False)
    assert_gives(organize[improper], [int, str])
    assert evaluate(organize[type_list[pair[improper, 1]]]) is type_list[pair[improper, 1]]


def test_organize_refuses_what_is_not_a_list():
    assert message_of(organize[int]) == "organize: expected a list, got int"


def test_an_improper_list_has_no_python_value():
    with pytest.raises(TemplateError, match="improper list"):
        to_python(type_list[int, str])


@quick
@given(lists)
def test_unpack_gives_the_items_as_arguments(values):
    assert_gives(unpack[from_python(values), tuple_], tuple(values))


def test_unpack_calls_as_apply_does():
    assert_gives(unpack[[7, 2, 1], minus], 5)
    assert_gives(transform[[[7, 2], [1, 3]], unpack[_1, minus[_2, _1]]], [-5, 2])
    assert message_of(unpack[[1], minus]) == "minus: expected 2 arguments [A, B], got 1"

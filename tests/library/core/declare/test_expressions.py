"""Terms as Python objects: identity, repr, hashing, pickling and copying."""

import copy
import pickle
from typing import Literal

import pytest
from hypothesis import given

import typelist
from tests.library.support import items, quick
from typelist import (
    _,
    _1,
    accumulate,
    apply,
    bind1st,
    compose,
    evaluate,
    false_,
    from_python,
    inc,
    int_,
    iota,
    lambda_,
    less,
    list_of,
    minus,
    outer,
    pair,
    repeat,
    to_python,
    transform,
    true_,
    type_list,
    type_list_n,
    unit,
)

COPIERS = [copy.copy, copy.deepcopy, lambda term: pickle.loads(pickle.dumps(term))]
FUNCTIONS = [
    lambda_[minus[_, _]],
    bind1st[minus, 5],
    compose[inc, inc[_1]],
    lambda_[transform[[1], minus[_1, outer[_1]]]],
]


def read_back(value):
    return evaluate(
        eval(
            repr(value), {**{name: getattr(typelist, name) for name in typelist.__all__}, "Literal": Literal}
        )
    )


def test_equal_results_are_one_object():
    assert evaluate(inc[10**30]) is evaluate(10**30 + 1) is evaluate(Literal[10**30 + 1]) is int_[10**30 + 1]
    assert type_list_n[1, 2].type is evaluate(type_list[1, type_list[inc[1]]])
    assert (evaluate(less[1, 2]), evaluate(less[2, 1])) == (true_, false_)


def test_one_and_true_stay_apart_at_any_depth():
    assert evaluate(Literal[1]) is not evaluate(Literal[True])
    assert evaluate(pair[[1], 0]) is not evaluate(pair[[True], False])
    assert repr(to_python(list_of[1, True, 0, False])) == "[1, True, 0, False]"


@quick
@given(items)
def test_a_value_survives_repr_and_copying(value):
    term = from_python(value)
    assert isinstance(term, type) or read_back(term) is term
    assert all(copier(term) is term for copier in COPIERS)


@pytest.mark.parametrize("function", FUNCTIONS, ids=repr)
def test_a_function_survives_repr_and_copying(function):
    closed = evaluate(function)
    assert all(copier(closed) is closed and copier(function) is function for copier in COPIERS)
    assert evaluate(apply[read_back(closed), 7, 2]) is evaluate(apply[closed, 7, 2])


def test_an_expression_shows_as_it_was_written():
    assert (
        repr(transform[list_of[int, 1], pair[_1, "x"]])
        == "transform[type_list_n[int, Literal[1]], pair[_1, 'x']]"
    )


def test_a_term_is_not_a_sequence():
    with pytest.raises(TypeError, match="not iterable"):
        list(list_of[1, 2])


@pytest.mark.slow
@pytest.mark.parametrize(
    "wrap", [lambda rest: type_list[int, rest], lambda inner: pair[inner, int]], ids=["list", "pairs"]
)
def test_100_000_levels_need_no_recursion(wrap):
    with unit():
        term = typelist.empty_list
        for _level in range(100_000):
            term = wrap(term)
        assert repr(term).count("int") == 100_000
        assert term in {term}
        assert pickle.loads(pickle.dumps(term)) is term
        assert copy.deepcopy(term) is term
        del term


def test_the_repr_of_a_result_that_doubles_at_each_step_is_cut():
    text = repr(evaluate(accumulate[iota[40], int, pair[_1, _1]]))
    assert text.startswith("pair[" * 40 + "int, int], ") and text.endswith("...") and len(text) < 3000
    assert repr(evaluate(repeat[50_000, pair[int, str]])).count("pair[int, str]") == 50_000

"""The selective search, on a game of taking one to three sticks: whoever cannot take any has lost."""

from typing import Literal

import pytest

from tictactoe.rules.selective import deepened, option, selective_tree, won
from typelist import (
    Template,
    TypeVar,
    _1,
    _2,
    and_,
    empty_list,
    if_,
    inc,
    iota,
    min_,
    minus,
    negate,
    to_python,
    transform,
)  # fmt: skip

IsLeaf, Sticks = TypeVar("IsLeaf"), TypeVar("Sticks")


class floor(Template[Sticks, IsLeaf]):
    type: if_[and_[IsLeaf, Sticks], Literal[0], negate[won]]


class options(Template[Sticks, IsLeaf]):
    """Taking more than one stick is doubted."""

    type: if_[
        IsLeaf,
        empty_list,
        transform[
            iota[min_[Sticks, Literal[3]]], option[inc[_1], Literal[5], if_[_1, Literal[4], Literal[0]]]
        ],
    ]


def search(sticks, work=100_000, rounds=20):
    """The move, its value and the work that is left."""
    tree = selective_tree[floor, options, minus[_1, _2]]
    ranked, value, left, _ = to_python(deepened[tree, sticks, options[sticks, False], work, rounds])
    return ranked[0][0], value, left


@pytest.mark.parametrize("sticks", range(2, 13))
def test_with_enough_work_it_plays_perfectly(sticks):
    move, value, _ = search(sticks)
    assert value == to_python(won if sticks % 4 else negate[won])
    assert move == sticks % 4 or not sticks % 4


@pytest.mark.parametrize("work", [1, 2, 7, 50, 300])
def test_it_stops_when_the_work_runs_out_and_claims_nothing(work):
    move, value, left = search(99, work)
    assert (move, value) == (1, 0)
    assert -10 < left <= 0


def test_each_round_takes_more_work():
    left = [search(99, rounds=rounds)[2] for rounds in range(4)]
    assert left[0] == 100_000
    assert left == sorted(set(left), reverse=True)


def test_a_single_option_needs_no_search():
    assert search(1) == (1, 0, 100_000)

"""What level 3 plays. Most tests stop its search after a few rounds, to be quick."""

import pytest

from tictactoe.gomoku import choose
from tictactoe.gomoku.api import board_with
from tictactoe.gomoku.rules.boards import position_on
from tictactoe.gomoku.rules.strategy.foresight import outlook_in, work_per_move
from tictactoe.gomoku.rules.strategy.reasons import foreseen_value
from tictactoe.gomoku.rules.turn import game_to_depth
from tictactoe.gomoku.spelling import points_in
from tictactoe.rules.selective import won
from typelist import to_python, unit

from . import oracle
from .oracle import stones

SIZE = 20
CORNERS = {(0, 0), (19, 0), (0, 19), (19, 19)}


def reply(own, other, rounds, seed=1):
    cell, *_ = to_python(game_to_depth[seed, 3, board_with(own, other, SIZE), rounds])
    return points_in(cell)[0]


@pytest.mark.parametrize("seed", [0, 28, 94, 305, 59, 257])
def test_it_starts_a_win_by_fours(seed):
    own, other = oracle.crowd(seed)
    move = choose(own, other, level=3)
    assert move.rule == "win by fours"
    assert (move.x, move.y) in oracle.winning_fours(own, other, SIZE)


@pytest.mark.parametrize("seed", [0, 28, 94, 193, 305])
def test_it_leaves_no_win_by_fours(seed):
    other, own = oracle.crowd(seed)
    assert oracle.is_safe(reply(own, other, rounds=1), own, other, SIZE)


def test_it_sees_a_win_by_threes_and_carries_it_out():
    own, _, _ = stones("xx.. .... ...x ...x", 6, 6)
    other = set(CORNERS)
    value, visited = to_python(foreseen_value[1, position_on[board_with(own, other, SIZE)]])
    assert value > to_python(won)
    assert visited < to_python(work_per_move) / 10
    while not (move := choose(own, other, level=3)).outcome:
        own.add((move.x, move.y))
        answer = choose(other, own, level=1)
        other.add((answer.x, answer.y))
    assert (move.outcome, len(own) <= 7) == ("win", True)


def outlook(own, other, is_leaf):
    floor, cells, _ = to_python(outlook_in[position_on[board_with(own, other, SIZE)], is_leaf])
    return floor, set(points_in(cells))


def test_a_leaf_sees_a_win_by_fours():
    own, other, _ = stones("oxxx.. ...... ....x. ....x.", 6, 6)
    assert oracle.winning_fours(own, other, SIZE) == {(10, 6)}
    assert outlook(own, other, is_leaf=True)[0] > to_python(won)
    assert abs(outlook(own, other | {(10, 10)}, is_leaf=True)[0]) < to_python(won)


def test_a_four_is_tried_only_if_it_builds_something_else():
    own, other, _ = stones("oxxx..", 6, 6)
    fours = {(10, 6), (11, 6)}
    far = {(2, 15), (3, 15)}
    assert outlook(own | far, other, is_leaf=False)[1] & fours == set()
    assert outlook(own | far | {(11, 9)}, other, is_leaf=False)[1] & fours == {(11, 6)}


@pytest.mark.slow
def test_the_work_is_bounded_and_does_not_depend_on_the_memo():
    own, other = [(10, 10), (12, 12)], [(11, 9), (9, 12)]
    with unit():
        fresh = reply(own, other, rounds=3)
    with unit():
        reply(own, other, rounds=3, seed=2)  # fills the memo with the same positions
        assert reply(own, other, rounds=3) == fresh
        _, visited = to_python(foreseen_value[1, position_on[board_with(own, other, SIZE)]])
    assert visited == pytest.approx(to_python(work_per_move), abs=50)


def test_the_seed_decides_between_equal_moves():
    assert len({reply([], [(10, 10)], 1, seed) for seed in range(4)}) > 1

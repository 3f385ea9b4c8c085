"""The variant in which a row of six or more does not win."""

import pytest

from tictactoe.gomoku import choose, judge
from tictactoe.gomoku.api import board_with
from tictactoe.gomoku.rules import game
from tictactoe.gomoku.rules.acts import verdict, winning_lines
from tictactoe.gomoku.rules.boards import position_on
from tictactoe.gomoku.rules.strategy.fours import any_win
from tictactoe.gomoku.rules.turn import game_to_depth
from tictactoe.gomoku.spelling import points_in
from typelist import empty_type, evaluate, to_python

from . import oracle
from .oracle import stones

SIZE = 20


def reply(own, other, level):
    """The move and its rule, from a shallow search."""
    cell, _, rule, *_ = to_python(game_to_depth[1, level, board_with(own, other, SIZE, True), 2])
    return *points_in(cell), rule


def test_an_overline_does_not_win():
    six = oracle.row((0, 0), (1, 1), 6)
    assert judge(six, []).outcome == "win"
    assert judge(six, [], exactly_five=True).outcome is None
    assert judge(six[1:], [], exactly_five=True).line == tuple(six[1:])
    assert to_python(verdict[board_with([], six, SIZE, True)]) is empty_type


def test_a_five_wins_across_an_overline():
    six, five = oracle.row((0, 0), (1, 0), 6), oracle.row((2, 0), (0, 1), 5)
    assert to_python(winning_lines[board_with([], {*six, *five}, 10, True)]) == [[2, 12, 22, 32, 42]]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_level_blocks_a_four_rather_than_make_six(level):
    own, other, [block] = stones("xxx.xx ...... xoooo*", 5, 5)
    assert choose(own, other, level).outcome == "win"
    move = choose(own, other, level, exactly_five=True)
    assert (move.x, move.y, move.rule, move.outcome) == (*block, "block a four", None)
    assert move.expression == f"game[1, {level}, board[exactly_five[20], own, other]]"


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_level_ignores_a_four_that_would_be_six(level):
    own, other, best = stones("xooo.oox ........ ........ .*xxx*..", 5, 5)
    assert reply(own, other, level)[0] in best


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_four_that_can_only_end_in_six_is_not_open(level):
    own, other, _ = stones("x..xxx..x", 5, 5)
    assert reply(own, other, level)[1] not in ("open four", "win by fours")


#: The seeds below 30 of `oracle.crowd` in which the first side has a win by fours.
WINS = [0, 3, 5, 8, 11, 12, 14, 15, 16, 24]


def win_in_crowd(seed):
    own, other = oracle.crowd(seed, most=20)
    return own, other, to_python(any_win[position_on[board_with(own, other, SIZE, True)]])


@pytest.mark.parametrize("seed", WINS)
def test_the_search_for_fours_starts_a_win_that_the_oracle_confirms(seed):
    own, other, win = win_in_crowd(seed)
    assert points_in(win[0])[0] in oracle.winning_fours(own, other, SIZE, len(win) // 2 + 1, exact=True)


@pytest.mark.parametrize("seed", sorted(set(range(30)) - set(WINS)))
def test_the_search_for_fours_finds_no_win_where_the_oracle_finds_none(seed):
    own, other, win = win_in_crowd(seed)
    assert win == [] and not oracle.winning_fours(own, other, SIZE, 8, exact=True)


def test_the_reply_keeps_the_variant():
    assert to_python(evaluate(game[1, 1, board_with([], [], 15, True)]))[3][0] == (15,)


def test_the_variant_is_true_or_false():
    with pytest.raises(TypeError, match="exactly_five: expected True or False"):
        choose([], [], exactly_five="no")

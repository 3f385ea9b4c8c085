import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictactoe.classic import Move, choose, rules
from tictactoe.classic.rules.legality import fault
from typelist import TemplateError, empty_type, from_python, to_python, unit

from . import oracle


def typed(board):
    return from_python([getattr(rules, cell) for cell in board])


def reply(board, level, seed):
    cell, winner, cells = to_python(rules.game[seed, level, typed(board)])
    return cell, winner.__name__, "".join(figure.__name__ for figure in cells)


def test_every_legal_position_at_every_level():
    assert len(oracle.legal_positions()) == 5478
    with unit():
        for number, board in enumerate(oracle.legal_positions()):
            for level in 0, 1, 2:
                seed = number % 17
                assert reply(board, level, seed) == oracle.reply(board, level, seed), (board, level, seed)


def test_exactly_the_reachable_positions_are_legal():
    boards = map("".join, itertools.product("eox", repeat=9))
    with unit():
        accepted = [board for board in boards if to_python(fault[typed(board)]) is empty_type]
    assert accepted == oracle.legal_positions()


@pytest.mark.parametrize(
    ("level", "order"),
    [(2, "4268025173680"), (1, "425173680"), (0, "6250178236084")],
)
def test_priorities_of_the_reference(level, order):
    assert to_python(rules.priority_positions[12345, level]) == list(map(int, order))


@given(st.integers(), st.integers(0, 2))
def test_priorities_for_any_seed(seed, level):
    assert to_python(rules.priority_positions[seed, level]) == oracle.priorities(seed, level)


def test_each_list_of_candidates():
    board = typed("xxeooeeee")
    assert to_python(rules.winner_list[board]) == []
    assert to_python(rules.winning_moves[board]) == [(2, rules.x)]
    assert to_python(rules.blocking_moves[board]) == [(5, rules.e)]
    assert to_python(rules.draw_list[board]) == []
    assert to_python(rules.free_moves[12345, 1, board]) == [(cell, rules.e) for cell in (2, 5, 7, 6, 8)]
    assert to_python(rules.winner_list[typed("xxxooeeee")]) == [(-1, rules.x)]
    assert to_python(rules.draw_list[typed("xoxxoeoxe")]) == [(-1, rules.e)]


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("oeeeeeeee", "X moves first"),
        ("xxeeeeeee", "more than one move ahead"),
        ("xxxoooeee", "both have three in a row"),
        ("xxxooeoee", "O moved after X had won"),
        ("oooxxexxe", "X moved after O had won"),
        ("xe", "nine cells"),
    ],
)
def test_game_refuses_an_illegal_board_with_its_cause(board, cause):
    with pytest.raises(TemplateError, match=cause):
        reply(board, 2, 1)


def test_game_refuses_what_is_not_a_figure():
    with pytest.raises(TemplateError, match="each e, x or o"):
        to_python(rules.game[1, 2, from_python([int] + [rules.e] * 8)])


@pytest.mark.parametrize(
    ("board", "move"),
    [
        ("eeexoeeee", Move(2, "eexxoeeee", None)),
        ("X X -\nO O -\n- - -", Move(2, "xxxooeeee", "x")),
        ("xxeoooxee", Move(None, "xxeoooxee", "o")),
        ("xoxxoeoxe", Move(None, "xoxxoeoxe", "draw")),
        ("oxxexooox", Move(3, "oxxxxooox", "draw")),
    ],
)
def test_choose(board, move):
    assert choose(board, level=2, seed=12345) == move


@pytest.mark.parametrize(
    ("arguments", "kind", "cause"),
    [
        (["xe"], ValueError, "expected 9 cells, found 2"),
        (["oeeeeeeee"], ValueError, "X moves first"),
        (["eeeeeeeee", 7], ValueError, "level 7 is out of range"),
        (["eeeeeeeee", 2, 1.5], TypeError, "integer"),
        ([None], TypeError, "expected a string"),
    ],
)
def test_choose_refuses(arguments, kind, cause):
    with pytest.raises(kind, match=cause):
        choose(*arguments)

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictactoe.classic import Verdict, choose, judge, move_expression, rules
from tictactoe.classic.rules.legality import fault
from typelist import TemplateError, empty_type, evaluate, from_python, to_python, type_list_n, unit

from . import oracle


def typed(board):
    return from_python([getattr(rules, cell) for cell in board])


def reply(board, level, seed):
    cell, winner, cells = to_python(rules.game[seed, level, typed(board)])
    return cell, winner.__name__, "".join(figure.__name__ for figure in cells)


@pytest.mark.slow
def test_every_legal_position_at_every_level():
    assert len(oracle.legal_positions()) == 5478
    with unit():
        for number, board in enumerate(oracle.legal_positions()):
            for level in 0, 1, 2:
                seed = number % 17
                assert reply(board, level, seed) == oracle.reply(board, level, seed), (board, level, seed)


@pytest.mark.slow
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
        ("xxxooeoee", "O moved after X had three in a row"),
        ("oooxxexxe", "X moved after O had three in a row"),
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
    ("board", "fields"),
    [
        ("eeexoeeee", (2, "eexxoeeee", None, (), "free cell")),
        ("X X -\nO O -\n- - -", (2, "xxxooeeee", "x", (0, 1, 2), "win")),
        ("xxeoooxee", (None, "xxeoooxee", "o", (3, 4, 5), None)),
        ("xoxxoeoxe", (None, "xoxxoeoxe", "draw", (), None)),
        ("oxxexooox", (3, "oxxxxooox", "draw", (), "block")),
    ],
)
def test_choose(board, fields):
    move = choose(board, level=2, seed=12345)
    assert (move.cell, move.board, move.outcome, move.line, move.rule) == fields


def test_the_expression_of_a_move_is_the_one_evaluated():
    written = eval(choose("xeeeoeeex", 3, 5).expression, {**vars(rules), "type_list_n": type_list_n})
    assert evaluate(written) is evaluate(move_expression("xeeeoeeex", 3, 5))
    assert to_python(written)[0] == choose("xeeeoeeex", 3, 5).cell


def test_judge():
    with unit():
        for board in oracle.legal_positions()[::7]:
            lines = [line for line in oracle.LINES if {board[cell] for cell in line} in ({"x"}, {"o"})]
            outcome = oracle.winner(board) or (None if "e" in board else "draw")
            assert judge(board) == Verdict(outcome, lines[0] if lines else ())
    with pytest.raises(ValueError, match="X moves first"):
        judge("oeeeeeeee")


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

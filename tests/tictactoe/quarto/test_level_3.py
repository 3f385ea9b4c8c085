"""Level 3. Most positions are of the squares variant, whose searches are short."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tictactoe.quarto import choose, move_expression
from tictactoe.quarto.position import Position
from tictactoe.quarto.rules.board import state_of
from tictactoe.quarto.rules.traps import trap_percent
from tictactoe.quarto.rules.turn import game_from_cell
from typelist import evaluate, to_python, unit

from . import oracle


def quiet(seed, empty_cells, squares=True):
    return oracle.position(seed, empty_cells, squares, is_quiet=True)


def sharpest(board, hand, squares):
    """The greatest sharpness that a safe move leaves."""
    moves = oracle.safe_moves(board, hand, squares)
    return max(oracle.sharpness(oracle.put(board, cell, hand), squares) for cell, _ in moves)


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(13, 16), st.booleans())
def test_early_on_it_plays_the_sharpest_safe_move(seed, empty_cells, squares):
    board, hand = quiet(seed, empty_cells, squares)
    move = choose(board, hand, 3, seed, squares)
    assert (move.cell, move.give) in oracle.safe_moves(board, hand, squares)
    assert (move.rule, oracle.sharpness(move.board, squares)) == (
        "keep it sharp",
        sharpest(board, hand, squares),
    )


def test_the_seed_breaks_ties():
    assert len({choose(oracle.EMPTY, 0, 3, seed).give for seed in range(8)}) > 3


@pytest.mark.parametrize(
    ("seed", "empty_cells", "depth"), [(75, 11, 1), (5, 11, 3), (36, 11, 5), (288, 12, 3)]
)
def test_from_eleven_and_twelve_empty_cells_it_plays_a_win_that_it_proves(seed, empty_cells, depth):
    board, hand = quiet(seed, empty_cells)
    move = choose(board, hand, 3, squares=True)
    assert move.rule == "forced win"
    assert oracle.wins_within(depth, board, hand, (move.cell, move.give), True)


@pytest.mark.slow
def test_it_passes_over_a_sharper_move_that_loses():
    board, hand = quiet(4, 11)
    move = choose(board, hand, 3, squares=True)
    assert move.rule == "keep it sharp" and oracle.sharpness(move.board, True) < sharpest(board, hand, True)
    assert choose(move.board, move.give, 3, squares=True).rule == "hold the draw"


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "rule"), [(1, "forced win"), (7, "forced win"), (4, "hold the draw")])
def test_from_ten_empty_cells_it_is_perfect(seed, rule):
    """Level 2, which is perfect one move later, judges the move, and in a draw every other move too."""
    board, hand = quiet(seed, 10)
    move = choose(board, hand, 3, squares=True)
    assert move.rule == rule
    assert choose(move.board, move.give, 2, squares=True).rule == (
        "play on" if rule == "forced win" else rule
    )
    if rule == "hold the draw":
        for cell, gift in oracle.safe_moves(board, hand, True):
            answer = choose(oracle.put(board, cell, hand), gift, 2, squares=True)
            assert answer.rule in ("hold the draw", "forced win")


@pytest.mark.parametrize("seed", range(8))
def test_a_trap_is_a_safe_move_that_loses(seed):
    board, hand = quiet(seed, 4, squares=False)
    values = [oracle.move_value(board, hand, move, False) for move in oracle.safe_moves(board, hand, False)]
    percent = to_python(trap_percent[Position(board, hand).given_to(state_of)])
    assert percent == 100 * values.count(-1) // max(len(values), 1)


@pytest.mark.slow
def test_the_move_does_not_depend_on_what_was_evaluated_before():
    board, hand = quiet(3, 11)
    cold = choose(board, hand, 3, 5, True)
    with unit():
        evaluate(move_expression(board, hand, 3, 6, True))
        assert choose(board, hand, 3, 5, True) == cold


def test_in_the_middle_of_a_turn_it_gives_the_best_piece():
    board, hand = quiet(2, 6, squares=False)
    moves = oracle.safe_moves(board, hand, False)
    for cell in {cell for cell, _ in moves}:
        values = {move: oracle.move_value(board, hand, move, False) for move in moves if move[0] == cell}
        with unit():
            played = to_python(Position(board, hand).given_to(game_from_cell, 1, 3, cell))[:2]
        assert values[played] == max(values.values())

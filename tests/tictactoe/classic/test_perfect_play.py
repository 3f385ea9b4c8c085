"""The proof that level 3 never throws away a win or a draw.

The seed only shuffles the lists of candidates. Whatever it does, the move is therefore one of
`playable(board)`: the candidates of the first urgent list, or else the safe ones of the first planned
list that has any, or else any free cell. Every one of those is held against minimax.
"""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tictactoe.classic import choose, rules
from tictactoe.classic.rules.perfect import planned_options, urgent_options
from tictactoe.classic.rules.threats import is_safe
from typelist import to_python, unit

from . import oracle
from .test_rules import reply, typed

UNFINISHED = [board for board in oracle.legal_positions() if "e" in board and not oracle.winner(board)]


@pytest.fixture(autouse=True)
def _free_memory():
    with unit():
        yield


def candidates(options):
    return [{cell for cell, _ in moves} for _, moves in to_python(options)]


def playable(board):
    cells = typed(board)
    for urgent in filter(None, candidates(urgent_options[0, cells])):
        return urgent
    for planned in candidates(planned_options[0, cells]):
        if safe := {cell for cell in planned if to_python(is_safe[cell, cells])}:
            return safe
    return {cell for cell in range(9) if board[cell] == "e"}


def seed_that_prefers(cell):
    return next(seed for seed in itertools.count() if to_python(rules.priority_positions[seed, 3])[0] == cell)


@pytest.mark.slow
def test_every_move_that_any_seed_can_pick_is_optimal():
    assert len(UNFINISHED) == 4520
    for seed, board in enumerate(UNFINISHED):
        possible = playable(board)
        assert possible <= oracle.best_cells(board), board
        cell, winner, after = reply(board, 3, seed % 17)
        assert cell in possible, board
        assert (after, winner) == (oracle.after(board, cell), oracle.winner(after) or "e"), board
        if oracle.completing_cell(board, oracle.mover(board)) is not None:
            assert all(oracle.winner(oracle.after(board, cell)) for cell in possible), board


@pytest.mark.slow
def test_where_nothing_is_urgent_the_seeds_pick_exactly_the_playable_moves():
    seeds = [seed_that_prefers(cell) for cell in range(9)]
    for board in UNFINISHED:
        if all(oracle.completing_cell(board, figure) is None for figure in "xo"):
            assert {reply(board, 3, seed)[0] for seed in seeds} == playable(board), board


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(), st.sampled_from([board for board in UNFINISHED if board.count("e") > 4]))
def test_a_seed_changes_the_order_of_a_list_and_never_what_is_in_it(seed, board):
    assert sorted(to_python(rules.priority_positions[seed, 3])) == list(range(9))
    for options in urgent_options, planned_options:
        assert candidates(options[seed, typed(board)]) == candidates(options[0, typed(board)])
    assert reply(board, 3, seed)[0] in playable(board)


@pytest.mark.parametrize(
    ("board", "rule", "cells"),
    [
        ("xxexooeoe", "win", {2, 6}),
        ("xxeeoeeee", "block", {2}),
        ("xoeexeeeo", "fork", {3, 6}),
        ("xoeeeeeee", "force a fork", {3, 4, 6}),
        ("eeeoexexe", "block a fork", {8}),
        ("xeeeoeeex", "counter a fork", {1, 3, 5, 7}),
        ("eeeeeeeee", "opening", {0, 2, 4, 6, 8}),
        ("xeeeeeeee", "centre", {4}),
        ("eeeexeeeo", "opposite corner", {0}),
        ("eeeexeeee", "corner", {0, 2, 6, 8}),
        ("xoxeoeoxe", "corner", {8}),
    ],
)
def test_each_rule_varies_among_its_equal_moves(board, rule, cells):
    moves = [choose(board, 3, seed) for seed in range(60)]
    assert {(move.rule, move.cell) for move in moves} == {(rule, cell) for cell in cells}


def test_a_finished_game_gets_no_move():
    for board in sorted(set(oracle.legal_positions()) - set(UNFINISHED)):
        assert reply(board, 3, 1) == (-1, oracle.winner(board) or "e", "")

"""The rules, against the oracle."""

import dataclasses

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import typelist
from tictactoe.quarto import Verdict, choose, judge, move_expression, rules
from tictactoe.quarto.position import Position
from tictactoe.quarto.rules.board import state_of
from tictactoe.quarto.rules.moves import free_cells, legal_moves, safe_moves
from typelist import TemplateError, empty_type, evaluate, to_python

from . import oracle
from .oracle import EMPTY

seeds = st.integers(0, 10**6)
variants = st.booleans()
DRAWN = (12, 2, 13, 1, 5, 8, 0, 6, 11, 4, 3, 14, 10, 7, 15, 9)
FORESEEN = {"forced win": 1, "win": 1, "hold the draw": 0, "last piece": 0, "play on": -1, "no safe gift": -1}


def listed(template, board, hand, squares):
    state = Position(board, hand, squares).given_to(state_of)
    moves = to_python(template[state, free_cells[state]])
    return [tuple(None if act is empty_type else act for act in move) for move in moves]


def filled(cells, pieces):
    return tuple(dict(zip(cells, pieces, strict=True)).get(cell) for cell in range(16))


@pytest.mark.parametrize("line", oracle.lines(squares=True))
def test_every_line_wins_with_every_trait(line):
    for bit in 1, 2, 4, 8:
        for trait in 0, bit:
            low, second, *_, third, high = [piece for piece in range(16) if piece & bit == trait]
            board = filled(line, [low, second, third, high])
            assert judge(board, squares=True) == Verdict("first", line)
    assert judge(board) == (Verdict("first", line) if line in oracle.STRAIGHT else Verdict(None, ()))
    assert judge(filled(line, [0, 15, 1, 2]), squares=True) == Verdict(None, ())


@pytest.mark.parametrize("cells", [(2, 3, 4, 5), (3, 4, 7, 8), (1, 6, 11, 12), (0, 3, 12, 15)])
def test_nothing_wraps_round_an_edge(cells):
    assert judge(filled(cells, [1, 3, 5, 7]), squares=True).outcome is None


@settings(max_examples=150)
@given(seeds, st.integers(1, 13), variants, st.data())
def test_outcomes(seed, empty_cells, squares, data):
    board, hand = oracle.position(seed, empty_cells, squares)
    board = oracle.put(board, data.draw(st.sampled_from(oracle.free(board))), hand)
    line = next(iter(oracle.won_lines(board, squares)), ())
    assert judge(board, squares=squares) == Verdict(oracle.outcome(board, squares), line)


@given(seeds, st.integers(1, 16), variants)
def test_legal_and_safe_moves(seed, empty_cells, squares):
    board, hand = oracle.position(seed, empty_cells, squares)
    assert listed(legal_moves, board, hand, squares) == oracle.legal_moves(board, hand, squares)
    board, hand = oracle.position(seed, empty_cells, squares, is_quiet=True)
    assert listed(safe_moves, board, hand, squares) == oracle.safe_moves(board, hand, squares)


@settings(max_examples=100)
@given(seeds, st.integers(1, 16), variants, st.booleans(), st.integers(0, 2))
def test_each_level_keeps_its_promise(seed, empty_cells, squares, is_quiet, level):
    board, hand = oracle.position(seed, empty_cells, squares, is_quiet)
    move = choose(board, hand, level, seed, squares)
    legal = oracle.legal_moves(board, hand, squares)
    wins = [each for each in legal if oracle.won_lines(oracle.put(board, each[0], hand), squares)]
    safe = oracle.safe_moves(board, hand, squares)
    assert (move.cell, move.give) in ((wins or safe or legal) if level else legal)
    assert move.board == oracle.put(board, move.cell, hand)
    assert move.outcome == oracle.outcome(move.board, squares)


def assert_perfect(board, hand, squares, level=2):
    move = choose(board, hand, level, squares=squares)
    best = oracle.value(board, hand, squares)
    assert oracle.move_value(board, hand, (move.cell, move.give), squares) == best == FORESEEN[move.rule]
    oracle.value.cache_clear()


@settings(max_examples=80)
@given(seeds, st.integers(1, 7), variants, st.integers(2, 3))
def test_levels_2_and_3_are_perfect_and_know_the_value(seed, empty_cells, squares, level):
    assert_perfect(*oracle.position(seed, empty_cells, squares, is_quiet=True), squares, level)


@pytest.mark.parametrize(("seed", "empty_cells", "squares"), [(2, 8, True), (1, 9, True), (3, 9, False)])
def test_level_2_is_perfect_from_nine_empty_cells(seed, empty_cells, squares):
    assert_perfect(*oracle.position(seed, empty_cells, squares, is_quiet=True), squares)


def test_level_2_plays_as_level_1_early_on():
    board, hand = oracle.position(1, 10, False, is_quiet=True)
    assert dataclasses.replace(choose(board, hand, 2), expression="") == dataclasses.replace(
        choose(board, hand, 1), expression=""
    )


@pytest.mark.parametrize("level", [0, 1, 2, 3])
def test_the_first_turn_only_gives_and_the_last_only_places(level):
    first = choose(EMPTY, None, level)
    assert (first.cell, first.board, first.rule) == (None, EMPTY, "first gift")
    assert first.give in range(16)
    last = choose(oracle.put(DRAWN, 6, None), DRAWN[6], level)
    assert (last.cell, last.give, last.board, last.outcome, last.line) == (6, None, DRAWN, "draw", ())


@pytest.mark.parametrize(
    ("board", "hand", "outcome", "line"),
    [(DRAWN, None, "draw", ()), (filled((3, 6, 9, 12, 0), (1, 3, 5, 7, 2)), 8, "second", (3, 6, 9, 12))],
)
def test_a_finished_game_gets_no_move(board, hand, outcome, line):
    move = choose(board, hand)
    assert dataclasses.astuple(move)[:6] == (None, None, board, outcome, line, None)


def test_the_seed_decides_and_spreads():
    assert choose(EMPTY, 3, 0, -(10**30)) == choose(EMPTY, 3, 0, -(10**30))
    assert {choose(EMPTY, None, 0, seed).give for seed in range(100)} == set(range(16))


def test_the_expression_is_the_one_that_was_evaluated():
    board, hand = oracle.position(3, 5, True)
    text = choose(board, hand, 1, 7, True).expression
    written = eval(text, {**vars(rules), "type_list_n": typelist.type_list_n})
    assert evaluate(written) is evaluate(move_expression(board, hand, 1, 7, True))


@pytest.mark.parametrize(
    ("board", "hand", "level", "cause"),
    [
        (filled((0, 9), (12, 12)), 1, 2, r"piece 12 \(SWRF\) is on the board more than once"),
        (filled((0,), (0,)), 0, 2, r"piece 0 \(SWQH\) is in hand, but is already on the board"),
        (filled((0,), (0,)), None, 2, "no piece in hand"),
        (filled(range(8), range(8)), 9, 2, "play went on after a win"),
        (EMPTY[1:], 1, 2, "expected 16 cells, found 15"),
        (filled((4,), (16,)), 1, 2, r"board\[4\]: 16 is not a piece"),
        (EMPTY, True, 2, "hand: True is not a piece"),
        (EMPTY, "a", 2, "hand: 'a' is not a piece"),
        (EMPTY, 1, 4, "level 4 is out of range"),
    ],
)
def test_bad_arguments_are_named(board, hand, level, cause):
    with pytest.raises(ValueError, match=cause):
        choose(board, hand, level)


@pytest.mark.parametrize(
    ("position", "level", "cause"),
    [
        (Position(filled((0, 1), (5, 5)), 1), 2, "piece 5 is on the board more than once"),
        (Position(EMPTY[1:], 1), 2, "a position is sixteen cells"),
        (Position(), 4, "a level is 0, 1, 2 or 3"),
    ],
)
def test_the_rules_refuse_by_themselves(position, level, cause):
    with pytest.raises(TemplateError, match=cause):
        evaluate(position.given_to(rules.game, 1, level))

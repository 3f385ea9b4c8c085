"""Wins, patterns and legal moves, against the oracle."""

import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tictactoe.gomoku import Verdict, choose, judge
from tictactoe.gomoku.api import board_with
from tictactoe.gomoku.rules import board, game
from tictactoe.gomoku.rules.acts import allows
from tictactoe.gomoku.rules.boards import position_on
from tictactoe.gomoku.rules.lines import window_worths
from tictactoe.gomoku.rules.positions import fives, fours, gain, must_block, passed, played
from tictactoe.gomoku.rules.strategy.candidates import best_cells, near, ranked, threes
from tictactoe.gomoku.rules.strategy.prospects import prospects_of
from tictactoe.gomoku.spelling import points_in, set_of
from typelist import TemplateError, evaluate, to_python

from . import oracle

#: Pairs of columns, shifted on every row: no line has five alike.
DRAWN = [{(x, y) for x, y in oracle.cells(6) if (x // 2 + y) % 2 == side} for side in (0, 1)]

each_variant = pytest.mark.parametrize("exact", [False, True])


@st.composite
def boards(draw):
    """Runs of stones, which often reach an edge."""
    size = draw(st.sampled_from([5, 6, 9, 20, 26]))
    coordinate = st.sampled_from([0, 1, size - 5, size - 2, size - 1]) | st.integers(0, size - 1)
    run = st.tuples(st.tuples(coordinate, coordinate), st.sampled_from(oracle.DIRECTIONS), st.integers(1, 6))
    own, other = (
        {cell for start in draw(st.lists(run, max_size=4)) for cell in oracle.row(*start)}.intersection(
            oracle.cells(size)
        )
        for _ in range(2)
    )
    return own, other - own, size


@st.composite
def open_boards(draw):
    own, other, size = draw(boards())
    own, other = (stones - set(sorted(oracle.in_fives(stones, size))[::2]) for stones in (own, other))
    assume(not oracle.in_fives(own, size) and not oracle.in_fives(other, size))
    assume(0 < len(own | other) < size * size)
    return own, other, size


def position(own, other, size, exact=False):
    return evaluate(position_on[board_with(own, other, size, exact)])


def points(cells):
    return set(points_in(to_python(cells)))


@each_variant
@given(boards())
def test_the_outcome_and_the_line(exact, case):
    own, other, size = case
    won, lost = oracle.in_fives(own, size, exact), oracle.in_fives(other, size, exact)
    if won and lost:
        with pytest.raises(ValueError, match="both players have five"):
            judge(own, other, size, exactly_five=exact)
        return
    verdict = judge(own, other, size, exactly_five=exact)
    is_full = len(own | other) == size * size
    assert verdict.outcome == ("win" if won else "loss" if lost else "draw" if is_full else None)
    assert set(verdict.line) <= won | lost
    assert bool(oracle.in_fives(set(verdict.line), size)) == bool(won | lost)


@pytest.mark.parametrize("size", [5, 7, 26])
@pytest.mark.parametrize("direction", oracle.DIRECTIONS)
def test_rows_along_every_edge(size, direction):
    inside = set(oracle.cells(size))
    for start in [(x, y) for x in (0, 4, size - 5, size - 1) for y in (0, size - 5, size - 1)]:
        for length in 4, 5, 6:
            stones = inside.intersection(oracle.row(start, direction, length))
            assert set(judge(stones, [], size).line) == (stones if len(stones) >= 5 else set())


@pytest.mark.parametrize("size", [6, 20, 26])
@pytest.mark.parametrize("direction", [(1, 0), (1, 1), (-1, 1)])
def test_no_line_wraps_round_the_board(size, direction):
    start = (size - 2 if direction[0] > 0 else 1, 0)
    for drop in 0, 1:
        stones = [(x % size, y + drop * (x // size)) for x, y in oracle.row(start, direction, 5)]
        assert judge([(x, y % size) for x, y in stones], [], size).outcome is None


@each_variant
@given(open_boards())
def test_threats_and_near_cells(exact, case):
    own, other, size = case
    start = position(own, other, size, exact)
    assert points(fives[start]) == oracle.gaps(4, own, other, size, exact=exact)
    assert points(must_block[start]) == oracle.gaps(4, other, own, size, exact=exact)
    assert points(fours[start]) == oracle.gaps(3, own, other, size, exact=exact)
    assert points(threes[start]) == oracle.gaps(2, own, other, size, exact=exact)
    assert points(near[start]) == oracle.near(own, other, size)


@each_variant
@given(open_boards(), st.data())
def test_a_move_keeps_the_threats_up_to_date(exact, case, data):
    own, other, size = case
    cell = data.draw(st.sampled_from(sorted(oracle.near(own, other, size))))
    assume(not exact or not oracle.gaps(4, own, other, size, exact=True))  # or the mover would have won
    after = played[position(own, other, size, exact), set_of([cell])]
    assert points(must_block[after]) == oracle.gaps(4, own | {cell}, other, size, exact=exact)
    assert points(fives[after]) == oracle.gaps(4, other, own | {cell}, size, exact=exact)
    made, before = (oracle.gaps(3, stones, other, size, exact=exact) for stones in (own | {cell}, own))
    assert points(fours[passed[after]]) == made | before - {cell}


@each_variant
@given(open_boards())
def test_the_prospects_are_what_each_stone_would_make(exact, case):
    own, other, size = case
    assume(not oracle.gaps(4, own, other, size))
    free = set(oracle.cells(size)) - own - other
    found = to_python(prospects_of[set_of(own), set_of(free), exact])
    twos, threes, fours, forks, four_threes, wins = (set(points_in(cells)) for cells in found)
    for cell in oracle.near(own, other, size) | twos:
        *_, second, best = oracle.shapes(cell, own, other, size, exact)
        assert (cell in twos, cell in threes, cell in fours) == (best >= 1, best >= 2, best >= 3)
        assert (cell in forks, cell in four_threes) == (second >= 1, best >= 3 and second >= 2)
        assert (cell in wins) == (best == 4 or second >= 3)


@given(open_boards(), st.data())
def test_the_gain_of_a_move_is_the_change_over_the_whole_board(case, data):
    own, other, size = case
    worths = to_python(window_worths)

    def worth(stones, others):
        return sum(worths[len(w & stones)] for w in oracle.windows_by(stones, size) if w.isdisjoint(others))

    cell = data.draw(st.sampled_from(sorted(oracle.near(own, other, size))))
    before, after = (worth(stones, other) - worth(other, stones) for stones in (own, own | {cell}))
    assert to_python(gain[position(own, other, size), set_of([cell])]) == after - before


@given(open_boards(), st.integers(1, 12))
def test_the_shortlist_is_the_top_of_the_full_ranking(case, count):
    start = position(*case)
    short, full = (
        to_python(best_cells[window_worths, count, start, near[start]]),
        to_python(ranked[1, start, near[start]]),
    )
    gains = {cell: to_python(gain[start, cell]) for cell in full}
    assert [gains[cell] for cell in short] == sorted(gains.values(), reverse=True)[:count]
    assert len(set(short)) == len(short)


@given(open_boards(), st.data())
def test_the_legal_moves_are_the_empty_cells(case, data):
    own, other, size = case
    for x, y in {
        *sorted(own | other)[:5],
        *data.draw(st.sets(st.sampled_from(oracle.cells(size)), max_size=5)),
    }:
        assert to_python(allows[board_with(own, other, size), y * size + x]) is ((x, y) not in own | other)


@pytest.mark.slow
@given(open_boards(), st.integers(0, 2), st.integers())
def test_every_level_moves_legally_and_reports_the_result(case, level, seed):
    own, other, size = case
    move = choose(own, other, level, seed, size)
    cell = move.x, move.y
    assert cell in (set(oracle.cells(size)) - own - other if level else oracle.near(own, other, size))
    assert (move.outcome == "win") == bool(oracle.in_fives(own | {cell}, size))
    if level and (urgent := oracle.gaps(4, own, other, size) or oracle.gaps(4, other, own, size)):
        assert cell in urgent


@pytest.mark.parametrize("level", [0, 1, 2, 3])
def test_the_last_cell_and_the_full_board(level):
    own, other = DRAWN
    move = choose(own - {(5, 0)}, other, level, size=6)
    assert (move.x, move.y, move.outcome, move.line) == (5, 0, "draw", ())
    over = choose(own, other, level, size=6)
    assert (over.x, over.y, over.outcome, over.rule) == (None, None, "draw", None)


def test_five_on_the_last_cell_is_a_win():
    own = {(x, y) for x, y in oracle.cells(5) if (x // 2 + y) % 2 and y < 4} | {(x, 4) for x in range(4)}
    other = set(oracle.cells(5)) - own - {(4, 4)}
    assert choose(own, other, size=5).outcome == "win"


def test_no_move_after_a_loss():
    line = tuple(oracle.row((19, 0), (-1, 1), 6))
    move = choose([(0, 0)], line)
    assert (move.x, move.rule, move.outcome, move.line) == (None, None, "loss", line)
    assert judge(line, [(0, 0)]) == Verdict("win", line)


@pytest.mark.parametrize("level", [0, 1, 2, 3])
@pytest.mark.parametrize(("size", "middle"), [(5, 2), (15, 7), (20, 10), (26, 13)])
def test_the_opening_is_the_centre(level, size, middle):
    move = choose([], [], level, size=size)
    assert (move.x, move.y, move.rule) == (middle, middle, "centre")
    assert move.expression == f"game[1, {level}, board[{size}, own, other]]"


@pytest.mark.parametrize(
    ("own", "other", "options", "cause"),
    [
        ([(20, 3)], [], {}, "(20, 3) is off the board"),
        ([], [(0, -1)], {}, "(0, -1) is off the board"),
        ([(5, 5)], [], {"size": 5}, "(5, 5) is off the board"),
        ([(1, 2), [1, 2]], [], {}, "(1, 2) is given twice"),
        ([(1, 2)], [(1, 2)], {}, "(1, 2) is given twice"),
        ([(1, 2, 3)], [], {}, "(1, 2, 3) is not a stone"),
        ([(1.5, 2)], [], {}, "(1.5, 2) is not a stone"),
        (["k11"], [], {}, "'k11' is not a stone"),
        ([], [], {"size": 4}, "size 4 is out of range: expected 5 to 26"),
        ([], [], {"size": 27}, "size 27 is out of range"),
        ([], [], {"level": 4}, "level 4 is out of range: expected 0, 1, 2 or 3"),
    ],
)
def test_bad_arguments_are_named(own, other, options, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        choose(own, other, **options)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [(board[4, 0, 0], "size"), (board[5, 32, 0], "off the board"), (board[5, 1, 1], "one cell")],
)
def test_the_rules_refuse_a_bad_board_themselves(bad, cause):
    with pytest.raises(TemplateError, match=cause):
        evaluate(game[1, 1, bad])


def test_the_rules_refuse_a_bad_level_themselves():
    with pytest.raises(TemplateError, match="the level is not 0 to 3"):
        evaluate(game[1, 4, board[5, 1, 2]])

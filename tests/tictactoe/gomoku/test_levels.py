"""What levels 0 to 2 play."""

import pytest

from tictactoe.gomoku import choose
from tictactoe.gomoku.api import board_with
from tictactoe.gomoku.rules.boards import position_on
from tictactoe.gomoku.rules.strategy.fours import any_win, defences
from tictactoe.gomoku.spelling import points_in
from typelist import to_python

from . import oracle
from .oracle import stones

SIZE = 20
#: Seeds of `oracle.crowd` in which the first side's shortest win by fours has this many moves.
WINS = {3: [0, 6], 4: [28, 8], 5: [94, 95, 193], 6: [305, 460, 47], 7: [59, 330, 399], 8: [257, 798, 863]}


def reply(own, other, level=2, seed=1):
    move = choose(own, other, level, seed)
    return (move.x, move.y), move.rule


@pytest.mark.parametrize(
    ("rule", "picture"),
    [
        ("five", "oxxxx* ...... .oooo."),
        ("five", "oxxx*xxo ........ .oooo..."),
        ("block a four", "xoo*oo ...... ..xxx."),
        ("open four", "o.xxx*. ....... ..ooo.."),
        ("open four", "oxxx*. ....x. ....x. ....x. ....o."),
        ("stop an open three", ".*ooo*. ....... ..xx... ....x.. ....x.."),
        ("stop an open three", "*oo*o* ...... x....."),
        ("double threat", "xx* ..x ..x"),
        ("stop a double threat", "oo* ..o ..o"),
    ],
)
def test_level_1_follows_its_priorities(rule, picture):
    own, other, best = stones(picture, 6, 6)
    cell, decided_by = reply(own, other, level=1)
    assert (decided_by, cell in best) == (rule, True)


def test_level_1_sees_that_the_edge_closes_a_three():
    own, other, _ = stones("ooo.. ..... x....")
    assert reply(own, other, level=1)[1] == "best score"


@pytest.mark.slow
@pytest.mark.parametrize("level", [0, 1, 2])
def test_the_seed_decides_between_equal_moves(level):
    moves = [reply([], [(10, 10)], level, seed)[0] for seed in range(4)]
    assert len(set(moves)) > 1
    assert moves[0] == reply([], [(10, 10)], level, 0)[0]


@pytest.mark.parametrize(("depth", "seed"), [(depth, seed) for depth in WINS for seed in WINS[depth]])
def test_level_2_starts_the_shortest_win_by_fours(depth, seed):
    own, other = oracle.crowd(seed)
    assert oracle.moves_to_win(own, other, SIZE) == depth
    cell, rule = reply(own, other)
    assert rule == "win by fours"
    assert cell in oracle.winning_fours(own, other, SIZE, depth)


@pytest.mark.parametrize("seed", [0, 28, 94, 193, 305, 460, 257])
def test_level_2_leaves_no_win_by_fours(seed):
    other, own = oracle.crowd(seed)
    assert oracle.can_win_by_fours(other, own, SIZE)
    assert oracle.is_safe(reply(own, other)[0], own, other, SIZE)


#: The seeds from 1000 to 1059 of `oracle.crowd`, with up to 18 stones, in which the first side wins by fours.
CROWD_WINS = [1000 + n for n in (0, 15, 19, 21, 23, 29, 30, 35, 37, 39, 41, 42, 45, 46, 48, 49, 52, 53, 58)]


def win_in_crowd(seed):
    own, other = oracle.crowd(seed, most=18)
    return own, other, to_python(any_win[position_on[board_with(own, other, SIZE)]])


@pytest.mark.parametrize("seed", sorted(set(range(1000, 1060)) - set(CROWD_WINS)))
def test_the_search_for_fours_finds_no_win_where_the_oracle_finds_none(seed):
    own, other, win = win_in_crowd(seed)
    assert win == [] and not oracle.can_win_by_fours(own, other, SIZE, 8)


@pytest.mark.parametrize("seed", CROWD_WINS)
def test_each_step_of_a_win_by_fours_is_forced(seed):
    own, other, win = win_in_crowd(seed)
    *moves, ends = [set(points_in(cells)) for cells in win]
    for number, cell in enumerate(moves):
        if number % 2:
            assert cell == oracle.gaps(4, own, other, SIZE)
            other = other | cell
        else:
            own = own | cell
            assert not oracle.gaps(4, other, own, SIZE)
    assert ends == oracle.gaps(4, own, other, SIZE) and len(ends) > 1


@pytest.mark.parametrize("seed", [0, 28, 34, 94])
def test_no_defence_is_overlooked(seed):
    other, own = oracle.crowd(seed)
    win = any_win[position_on[board_with(other, own, SIZE)]]
    listed = points_in(to_python(defences[position_on[board_with(own, other, SIZE)], win]))
    others = oracle.near(own, other, SIZE).difference(listed)
    assert others
    assert not any(oracle.is_safe(cell, own, other, SIZE) for cell in others)


def test_a_block_that_makes_a_four_spoils_the_win():
    own, other, best = stones("oxxx*. ....x. ....x.", 5, 8)
    assert reply(own, other) == (*best, "win by fours")
    other |= {(10, 5), (10, 6), (10, 7)}
    own |= {(10, 4)}
    assert not oracle.can_win_by_fours(own, other, SIZE)
    assert reply(own, other)[1] != "win by fours"


def test_a_win_by_threats_beats_the_best_defence():
    own, other, _ = stones("xx.. .... ...x ...x", 6, 6)
    other = {(0, 0), (19, 0), (0, 19), (19, 19)}
    assert reply(own, other)[1] == "win by threats"
    for _ in range(4):
        own.add(reply(own, other)[0])
        if oracle.in_fives(own, SIZE):
            break
        other.add(reply(other, own)[0])
    assert oracle.in_fives(own, SIZE)


@pytest.mark.slow
@pytest.mark.parametrize(("strong", "weak"), [(1, 0), (2, 1)])
def test_each_level_beats_the_one_below_as_the_second_player(strong, weak):
    sides, turn = ([], []), 0
    while not (move := choose(sides[turn], sides[1 - turn], (weak, strong)[turn], seed=1)).outcome:
        sides[turn].append((move.x, move.y))
        turn = 1 - turn
    assert (turn, move.outcome) == (1, "win")

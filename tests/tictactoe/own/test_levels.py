"""The levels that any game in one file gets."""

import pytest

from tictactoe import load_game

from ..test_every_game import EXAMPLES
from .graphs import graph, heap, paths, random_graph, winners

CONNECT_FOUR, DOTS_AND_BOXES = map(load_game, EXAMPLES)


@pytest.fixture
def game_of(tmp_path):
    def load(source):
        (tmp_path / "game.py").write_text(source, encoding="utf-8")
        return load_game(tmp_path / "game.py")

    return load


@pytest.mark.parametrize("has_cycles", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_level_3_keeps_every_win_and_draw(game_of, seed, has_cycles):
    nodes = random_graph(seed, has_cycles)
    game, won = game_of(graph(nodes)), winners(nodes)
    unfinished = {node: moves for node, moves in paths(nodes).items() if nodes[node][1]}
    assert len(unfinished) > 1
    for node, moves in unfinished.items():
        assert {won.get(act) for act in game.choose(moves, 3, seed).acts} == {won.get(node)}


@pytest.mark.slow
def test_level_3_solves_a_game_of_thousands_of_turns(game_of):
    move = game_of(heap(4999)).choose([], 3)
    assert (move.acts, move.rule) == ((3,), "forced win")


@pytest.mark.slow
def test_with_over_10_000_tables_level_3_searches(game_of):
    assert game_of(heap(5010)).choose([], 3).rule == "search"


def test_level_0_follows_the_seed_and_varies_within_a_game():
    assert {CONNECT_FOUR.choose([], 0, seed).acts[0] for seed in range(40)} == set(range(7))
    moves = []
    for _ in range(6):
        moves += CONNECT_FOUR.choose(moves, 0, 1).acts
    assert len(set(moves)) > 2


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_level_wins_if_it_can(level):
    move = CONNECT_FOUR.choose([0, 6, 0, 6, 0, 6], level)
    assert (move.acts, move.rule, move.outcome, move.line) == ((0,), "win", "first", (14, 21, 28, 35))


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("seed", range(3))
def test_a_level_blocks(level, seed):
    assert CONNECT_FOUR.choose([0, 6, 0, 6, 0], level, seed).acts == (0,)


def test_level_2_stops_an_open_three():
    assert CONNECT_FOUR.choose([3, 3, 4], 2).acts in ((2,), (5,))


def test_level_1_sees_a_whole_turn_of_each_player(game_of):
    ends = [("first", []), ("second", []), ("draw", [])]
    wins_in_two = game_of(graph([("first", [4, 1]), ("first", [3, 2]), *ends]))
    loses_in_two = game_of(graph([("first", [1, 5]), ("second", [2]), ("second", [4]), *ends]))
    for seed in range(6):
        assert wins_in_two.choose([], 1, seed).acts == (1, 2)
        assert loses_in_two.choose([], 1, seed).acts == (5,)


def test_the_search_knows_that_a_player_may_move_again():
    move = DOTS_AND_BOXES.choose([1, 7, 15, 3, 17, 5, 19, 13], 2)
    assert (set(move.acts[:2]), len(move.acts), move.rule) == ({9, 11}, 3, "search")


def test_a_finished_game_gets_its_outcome_and_no_act():
    moves = [0, 6, 0, 6, 0, 6, 0]
    assert (CONNECT_FOUR.choose(moves).acts, CONNECT_FOUR.choose(moves).rule) == ((), None)
    assert (CONNECT_FOUR.judge(moves).outcome, CONNECT_FOUR.judge(moves[:-1]).outcome) == ("first", None)
    with pytest.raises(ValueError, match="move 8 is illegal, as the game was over"):
        CONNECT_FOUR.judge([*moves, 1])


def test_a_strategy_of_ones_own_comes_first(folder):
    strategy = (
        "class strategy(Template[S, L, pair[N, P]]):\n"
        '    """Leave a multiple of four."""\n'
        "    type: if_[and_[L, modulus[N, 4]], modulus[N, 4], empty_type]\n"
    )
    (folder.path / "heap.py").write_text(heap(10**9 + 2, strategy))
    assert "strategy. Leave a multiple of four.\nMove:           2\n" in folder.output(
        "--game=heap.py", "explain"
    )
    assert folder.output("--game=heap.py", "--level=0").endswith("(any act)\n")


def test_a_game_that_repeats_itself_is_stopped(folder):
    (folder.path / "loop.py").write_text(graph([("first", [1]), ("second", [0])]))
    assert "result: stopped" in folder.output("--game=loop.py", "selfplay", "--level=3")

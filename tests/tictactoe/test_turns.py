"""The one model of a turn, against each game's oracle."""

import random

import pytest

from tictactoe.classic.game import CALL_DRAW, Classic
from tictactoe.gomoku.game import Gomoku
from tictactoe.kit.so_far import IllegalAct
from tictactoe.quarto.game import Quarto

from .classic import oracle as classic
from .gomoku import oracle as gomoku
from .quarto import oracle as quarto

PLAYERS = {"x": "first", "o": "second", None: None}
DEAD_DRAW = [2, 4, 7, 8, 0, 1, 5]


def started(game, variant):
    return game.start_at(game.first_table(variant))


def played(game, acts):
    game.play(acts)
    return game


def acts_of_reply(game, seed, level):
    return game.acts_in(game.reply(seed, level))


@pytest.mark.parametrize("seed", range(40))
def test_tic_tac_toe_follows_the_oracle(seed):
    dice, game, board = random.Random(seed), Classic(), classic.EMPTY_BOARD
    while "e" in board and not classic.winner(board):
        free = [cell for cell in range(9) if board[cell] == "e"]
        reply = classic.reply(board, seed % 3, seed)[0]
        assert (game.turn, game.verdict) == (PLAYERS[classic.mover(board)], None)
        assert game.legal == [CALL_DRAW] * (reply == CALL_DRAW) + free
        assert acts_of_reply(game, seed, seed % 3) == [reply]
        cell = dice.choice(free)
        game.play([cell])
        board = classic.after(board, cell)
    assert (game.turn, game.legal) == (None, [])
    assert game.verdict == (PLAYERS[classic.winner(board)] or "draw")


@pytest.mark.parametrize("squares", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_quarto_follows_the_oracle(seed, squares):
    dice, game, board = random.Random(seed), started(Quarto(), squares), quarto.EMPTY
    giver, placer = "first", "second"
    while not quarto.outcome(board, squares):
        stash = [piece for piece in range(16) if piece not in board]
        assert (game.turn, game.legal) == (giver, stash)
        game.play([piece := dice.choice(stash)])
        assert (game.turn, game.legal) == (placer, quarto.free(board))
        game.play([cell := dice.choice(quarto.free(board))])
        board, giver, placer = quarto.put(board, cell, piece), placer, giver
    assert (game.turn, game.verdict) == (None, quarto.outcome(board, squares))
    assert set(map(tuple, game.lines)) == set(quarto.won_lines(board, squares))


@pytest.mark.parametrize("seed", range(6))
def test_five_in_a_row_follows_the_oracle(seed):
    size = 5 + seed
    game, own, other = started(Gomoku(), size), set(), set()
    free = random.Random(seed).sample(range(size * size), size * size)
    while free and not gomoku.in_fives(other, size):
        assert game.turn == ("first" if len(own) == len(other) else "second")
        assert game.legal == sorted(free)
        game.play([act := free.pop()])
        own, other = other, own | {game.point_of(act)}
    won = gomoku.in_fives(other, size)
    assert (game.turn, game.verdict) == (None, game.actors[-1] if won else "draw")
    assert {game.point_of(act) for line in game.lines for act in line} == won


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("start", "level"),
    [
        *((Classic, level) for level in range(4)),
        *((lambda: started(Quarto(), True), level) for level in range(2)),
        *((lambda: started(Gomoku(), 7), level) for level in range(2)),
    ],
)
def test_whenever_it_is_somebodys_turn_the_compiler_has_legal_acts(start, level, seed):
    dice, game = random.Random(seed), start()
    while game.turn:
        acts = acts_of_reply(game, seed, level) if dice.random() < 0.7 else [dice.choice(game.legal)]
        assert acts
        game.play(acts)
    assert game.verdict and acts_of_reply(game, seed, level) == []


def test_levels_0_to_2_call_a_dead_draw_and_level_3_plays_it_out():
    game = played(Classic(), DEAD_DRAW)
    assert [acts_of_reply(game, 1, level) for level in range(3)] == [[CALL_DRAW]] * 3
    assert acts_of_reply(game, 1, 3) in ([3], [6])
    assert played(game, [CALL_DRAW]).verdict == "draw"


@pytest.mark.parametrize("level", range(3))
@pytest.mark.parametrize("seed", range(5))
def test_after_its_own_cell_the_compiler_gives_what_it_would_have_given(level, seed):
    game = started(Quarto(), False)
    while len(game.acts) < 16:
        acts = acts_of_reply(game, seed, level)
        if len(acts) == 2:
            assert acts_of_reply(played(game, acts[:1]), seed, level) == acts[1:]
        elif game.acts:
            return  # the cell has won
        game.play(acts[-1:])


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("seed", range(5))
def test_after_any_cell_the_compiler_gives_a_harmless_piece(level, seed):
    three_tall_and_hollow = played(started(Quarto(), False), [1, 0, 3, 1, 5, 2])
    assert acts_of_reply(three_tall_and_hollow, seed, level) in ([8], [10], [12], [14])


def test_one_stone_can_make_two_fives():
    black = [1, 2, 3, 4, 20, 40, 60, 80]
    white = [210, 212, 214, 216, 250, 252, 254, 256]
    game = played(
        started(Gomoku(), 20), [act for pair in zip(black, white, strict=True) for act in pair] + [0]
    )
    assert game.lines == [[0, 1, 2, 3, 4], [0, 20, 40, 60, 80]]


@pytest.mark.parametrize(
    ("start", "acts", "message"),
    [
        (Classic, [4, 4], "move 2 is illegal, as 4 is not free"),
        (Classic, [4, CALL_DRAW], "move 2 is illegal"),
        (Classic, [*DEAD_DRAW, CALL_DRAW, 3], "move 9 is illegal, as the game was over"),
        (
            lambda: started(Quarto(), True),
            [13, 5, 0, 1, 12, 6, 1, 2, 11],
            "b1 c1 b2 c2 already form a square",
        ),
        (lambda: started(Gomoku(), 9), [81], "move 1 is illegal"),
    ],
)
def test_an_illegal_act_is_refused_with_its_cause_and_changes_nothing(start, acts, message):
    game = start()
    with pytest.raises(IllegalAct, match=message):
        game.play(acts)
    assert game.acts == acts[:-1]

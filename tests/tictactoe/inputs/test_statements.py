"""A line that states a rule, a size, the hand or a move is obeyed or refused, in every game."""

import pytest

from tictactoe.classic.parse import parse_board as classic
from tictactoe.gomoku.parse import parse_board as gomoku
from tictactoe.inputs.errors import InputError
from tictactoe.quarto.parse import parse_position as quarto

BOARD = "x..\n.o.\n...\n"
PIECES = "TBRH . . .\n" + ". . . .\n" * 3
HAND = "hand: SWRH\n"
GRID = "x....\n" + ".....\n" * 4
PSQ = "Piskvorky 15x15, 11:11, 0\n8,8,0\n2.0heron.zip\nRenju A1\n-1\n"
EXACT = "size 15\nexactly five\nh8"


@pytest.mark.parametrize(
    ("parse", "text", "meant"),
    [
        (classic, "Our 3x3 game, v2\nsize 3\n" + BOARD, BOARD),
        (classic, "X to move\n" + BOARD, BOARD),
        (gomoku, "White to play and win\n" + GRID, GRID),
        (quarto, "rule: squares\n" + PIECES + HAND, PIECES + HAND + "variant: squares"),
        (quarto, "Rule: 2×2.\n" + PIECES + HAND, PIECES + HAND + "variant: squares"),
        (quarto, "Rules = Classic\n" + PIECES + HAND, PIECES + HAND),
        (quarto, "In hand: SWRH\n" + PIECES, PIECES + HAND),
        (quarto, PIECES + "Piece in hand,SWRH,,", PIECES + HAND),
        (quarto, "Move 2\n" + PIECES + HAND + "move: place on a1, give SWRH", PIECES + HAND),
        (quarto, "1 7 . . .\n2 . . . .\n3 . . . .\n4 . . . .\n" + HAND, PIECES + HAND),
        (gomoku, "variant: exactly five\nsize 15\nh8", EXACT),
        (gomoku, "Board size: 15\nRules: standard\nh8", EXACT),
        (gomoku, "15 by 15 board\nvariant,freestyle\nh8", "size 15 h8"),
        (gomoku, PSQ + "0,Standard1", EXACT),
        (gomoku, PSQ + "1,Fastgame", "size 15 h8"),
        (gomoku, "(;GM[4]SZ[15]RU[Standard];B[hh])", EXACT),
        (gomoku, "(;GM[4]SZ[15];B[hh])\nexactly five", EXACT),
        (gomoku, "(\n ;GM[1]CA[gb2312]SZ[15]RU[]LB[hh:A]\n ;B[hh]\n)", "size 15 h8"),
        (gomoku, "(;GM[5]FF[4];B[hh];)", "size 15 h8"),
        (gomoku, GRID + "move: a1 (centre)", "size 5 a1"),
    ],
)
def test_a_statement_is_obeyed(parse, text, meant):
    assert parse(text, "file") == parse(meant, "file")


@pytest.mark.parametrize(
    ("parse", "text", "message"),
    [
        (classic, "rule: three in a row loses\n" + BOARD, "line 1, column 1: 'rule' may state"),
        (classic, "Then X plays b3\n" + BOARD, "line 1, column 6: 'X plays b3' may state"),
        (classic, "Next move: 5\n" + BOARD, "'move: 5' may state"),
        (classic, "O goes first\n" + BOARD, "'O goes first' may state"),
        (classic, "Puzzle 2, O to move\n" + BOARD, "line 1, column 11: O is out of turn"),
        (classic, "O's turn\n" + BOARD, "O is out of turn"),
        (classic, "Next player: O\n" + BOARD, "O is out of turn"),
        (gomoku, "Black to play\n" + GRID, "line 1, column 1: X is out of turn"),
        (classic, "O begins\n" + BOARD, "'O begins' may state"),
        (classic, "Three in a row loses\n" + BOARD, "'row loses' may state"),
        (quarto, "Blocks win too\n" + PIECES + HAND, "'Blocks' may state"),
        (quarto, "She gave me 5\n" + ". " * 16, "'gave me 5' may state"),
        (gomoku, "Six doesn't win\nh8", "line 1, column 1: 'Six doesn t' may state"),
        (gomoku, "Only five wins\nh8", "'Only five' may state"),
        (gomoku, "Black: h8 h9", "'Black:' may state"),
        (gomoku, "Board: 15\nh8", "'Board: 15' may state"),
        (gomoku, "width = 15\nh8", "'width =' may state"),
        (classic, "Misere: x.. .o. ...", "'Misere' may state"),
        (classic, "My 4x4 game\n" + BOARD, "'4x4' does not match the board, which is 3x3"),
        (quarto, "With squares\n" + PIECES + HAND, "'squares' may state"),
        (quarto, "You were given SWRH\n" + ". " * 16, "'SWRH' may state"),
        (quarto, "Piece to place: 7\n" + ". " * 16, "'Piece to place: 7' may state"),
        (quarto, PIECES + HAND + "move: place on b2", "'b2' may state"),
        (quarto, PIECES + HAND + "rule: squares\nvariant: classic", "line 7, column 10: the rule 'classic'"),
        (quarto, "1 . . .\n2 . . .\n3 . . .\n4 . . .", "line 1, column 1: these numbers may be row labels"),
        (quarto, "4,,,\n3,TBRH,,\n2,,,\n1,,,\n" + HAND, "may be row labels"),
        (quarto, "1,,,TBRH,\n2,,,,\n,,,,\n4,,,,\n" + HAND, "may be row labels"),
        (gomoku, "Black at h8\nWhite at i9\nh9 h10", "'Black at h8' may state"),
        (gomoku, "We play exactly five\nh8", "'exactly five' may state"),
        (gomoku, "Renju: h8 i9", "'Renju' may state"),
        (gomoku, "rule 4\nh8", "line 1, column 6: the rule 'renju' is not played"),
        (gomoku, "Rule 12\nh8", "the rule '12' is not played"),
        (gomoku, "size 15\nsize 9\nh8", "line 2, column 1: 'size 9' does not match"),
        (gomoku, "A 15x15 game\n" + GRID, "'15x15' does not match"),
        (gomoku, GRID + "move: c3", "'c3' may state"),
        (gomoku, "size 20\n" + PSQ, "'size 20' does not match"),
        (gomoku, PSQ + "0,Renju", "line 6, column 3: the rule 'Renju' is not played"),
        (gomoku, PSQ + "i9", "'i9' may state"),
        (gomoku, "(;GM[4]SZ[15]RU[4];B[hh])", "the rule 'renju' is not played"),
        (gomoku, "exactly five\n(;GM[4]SZ[15]RU[0];B[hh])", "contradicts"),
        (gomoku, "(;GM[5]SZ[19];B[hh])", "of game '5'"),
    ],
)
def test_a_statement_that_cannot_be_followed_is_refused(parse, text, message):
    with pytest.raises(InputError) as refusal:
        parse(text, "file")
    assert message in str(refusal.value)

"""`gomoku.inl`, as people write it."""

import pytest

from tictactoe.gomoku.api import board_with
from tictactoe.gomoku.parse import parse_board
from tictactoe.gomoku.render import reply_text
from tictactoe.gomoku.rules import game
from tictactoe.gomoku.rules.turn import next_board, standing
from tictactoe.inputs.errors import InputError
from tictactoe.kit.values import plain
from typelist import empty_type, evaluate, to_python

XS, OS = [(1, 0), (2, 2)], [(4, 3)]
PSQ = "Piskvorky 15x15, 11:11, 0\n"
SGF = "(;FF[4]GM[4]SZ[15]"


def rows(size=5, between=" ", empty="-", xs=XS, os=OS):
    marks = dict.fromkeys(xs, "x") | dict.fromkeys(os, "o")
    return [between.join(marks.get((x, y), empty) for x in range(size)) for y in range(size)]


def grid(*arguments, **options):
    return "\n".join(rows(*arguments, **options))


@pytest.mark.parametrize(
    ("size", "text"),
    [
        (20, "b1 e4 c3"),
        (20, '"B1","E4";\r\n c3, // mine\r\n'),
        (20, "1. b1 e4\n2. c3"),
        (20, "1.b1 2.e4 3.c03"),
        (15, "# a game\nsize 15\nb1 e4 c3"),
        (5, "Size: 5, b1, e4, c3"),
        (20, "b1e4C3"),
        (20, "b1-e4\n-----\nc3"),
        (9, "9x9\n(b1, e4, c3)"),
        (5, "After b1 e4 c3\n" + grid()),
        (5, "┌─●─┬─┬─┐\n│ │ │ │ │\n├─┼─┼─┼─┤\n├─┼─●─┼─┤\n├─┼─┼─┼─○\n└─┴─┴─┴─┘"),
        (20, '["b1", "e4", "c3"]'),
        (20, "Game 2, from Tuesday\n-----\n\nb1 e4\nc3"),
        (20, "Opening: b1\ne4 c3"),
        (15, "A 15x15 game\nb1 e4 c3"),
        (9, "My game\nsize 9\nb1 e4 c3"),
        (20, "/*\n(;GM[4]SZ[15])\n*/ b1 e4 c3"),
        (15, PSQ + "2,1,0\r\n5,4,412\r\n3,3\r\n2020 engine.exe\r\nother.zip\r\n-1\r\n0,Freestyle\r\n"),
        (15, SGF + ";B[ba];W[ed];B[cc])"),
        (15, SGF + r"C[#1 // it's /* ) \];B[aa\] \\]" + "\n;B[ba]\n(;W [ed] (;B[cc])(;B[aa]))(;W[bb]))"),
        (15, "My game\n" + SGF + "AB[ba]AW[ed]PL[B];Black[cc])"),
        (5, grid()),
        (5, "a b c d e\n" + grid()),
        (5, grid(empty="+").replace("x", "\u25cf").replace("o", "\u25cb")),
        (5, " 1  x  3  4  5\n 6  7  8  9 10\n11 12  x 14 15\n16 17 18 19  o\n21 22 23 24 25"),
        (9, "\n-----\n".join(rows(9, " ", "."))),
        (9, "\n---------\n".join(rows(9, "", " "))),
        (9, "A B C D E F G H J\n" + "".join(f"{9 - y} {row} {9 - y}\n" for y, row in enumerate(rows(9)))),
        (5, "size = 5\n" + grid()),
        (5, grid().replace("o", "0").replace("x", "\u0425")),
        (5, "".join(rows(between=""))),
        (20, grid(20, ",", "e").replace("\n", ",\n")),
        (26, grid(26, "", ".")),
        (10, "\n".join(map("".join, zip(rows(10)[::2], rows(10)[1::2], strict=True)))),
        (20, grid(20, ";", "")),
        (6, grid(6, "\t", "")),
        (5, ",a,b,c,d,e\n" + "\n".join(f"{y},{row}" for y, row in enumerate(rows(5, ",", "."), 1))),
        (5, ",a,b,c,d,e\n" + "\n".join(f"{y},{row}" for y, row in enumerate(rows(5, ",", ""), 1))),
    ],
)
def test_spellings_of_one_position(size, text):
    assert parse_board(text, "file") is evaluate(board_with(OS, XS, size))


@pytest.mark.parametrize(
    ("size", "is_exact", "text"),
    [
        (20, True, "exactly five\nb1 e4 c3"),
        (20, True, "b1 e4 c3\nExactly five."),
        (15, True, "size 15\nrule: exactly-five\nb1 e4 c3"),
        (15, True, "size 15 exactly five b1 e4 c3"),
        (15, True, '"Exactly 5", "size 15", "b1", "e4", "c3"'),
        (15, True, "Rule 1\nsize 15\n1. b1 e4 2. c3"),
        (15, True, "Our 15x15 game (exactly five)\nb1 e4 c3"),
        (5, True, "exactly five\n" + grid()),
        (15, True, "exactly five\n" + PSQ + "2,1,0\n5,4,0\n3,3,0"),
        (15, True, "exactly five\n" + SGF + ";B[ba];W[ed];B[cc])"),
        (15, True, SGF + "RU[1];B[ba];W[ed];B[cc])"),
        (15, False, SGF + "RU[0]C[exactly five];B[ba];W[ed];B[cc])"),
        (20, False, "# exactly five\nb1 e4 c3"),
        (20, False, "Black wins in exactly five\nb1 e4 c3"),
        (20, False, "Exactly five moves to go\nb1 e4 c3"),
    ],
)
def test_the_winning_rule(size, is_exact, text):
    assert parse_board(text, "file") is evaluate(board_with(OS, XS, size, is_exact))


def test_play_goes_on_after_an_overline_only_with_exactly_five():
    moves = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 k9"
    assert to_python(standing[parse_board(f"exactly five {moves}", "file")])[4] is empty_type
    with pytest.raises(InputError, match="k9 comes after the end"):
        parse_board(moves, "file")


@pytest.mark.parametrize(("size", "text"), [(20, ""), (20, "// no moves yet"), (9, "My game\nsize 9")])
def test_no_moves_is_a_new_game(size, text):
    assert parse_board(text, "file") is evaluate(board_with([], [], size))


def test_i_is_a_column():
    assert parse_board("i1 j20 t2", "file") is evaluate(board_with([(9, 19)], [(8, 0), (19, 1)], 20))


@pytest.mark.parametrize(
    "text",
    ["", "size 26 z26", "size 5 a1 a2 b1 b2 c1 c2 d1 d2", "t1 a1 t2 a2 t3 a3 t4 c9", "exactly five, k11"],
)
def test_a_printed_move_reads_back(text):
    reply = game[1, 1, parse_board(text, "file")]
    assert parse_board(reply_text(plain(reply)), "file") is evaluate(next_board[reply])


def line(y, length=5):
    return [(x, y) for x in range(length)]


SPARE = [(x, y) for x in (0, 2, 4, 6, 8) for y in (6, 8)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("k11 k11", "line 1, column 5: cell k11 is taken"),
        ("k11\n  u3", "line 2, column 3: 'u3' is off the board: expected a column a to t and a row 1 to 20"),
        ("k11 a21", "'a21' is off the board"),
        ("k11 a0", "'a0' is off the board"),
        ("k11 hello", "line 1, column 5: 'hello' is not a cell"),
        ("10,10", "'10' is not a cell"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "column 28: e2 comes after the end of the game"),
        ("size 4", "line 1, column 6: size '4' is out of range: expected 5 to 26"),
        ("size big", "expected a whole number"),
        ("size 6\n" + grid(), "expected 36 cells, found 25"),
        ("xo- --- ---", "size '3' is out of range"),
        (grid(27), "size '27' is out of range"),
        (grid().replace("o", "q"), "line 4, column 9: unknown cell 'q'"),
        ("\n".join(rows(20)[:-1]), "expected 400 cells, found 380"),
        ("-x--\n------\n--x--\n----o\n-----", "line 1, column 1: expected 5 cells in this row, found 4"),
        (
            "a b c d e\n" + "".join(f"{y} .....\n" for y in "12445"),
            "line 4, column 1: expected this row to start",
        ),
        (grid().replace("x", "b"), "line 1, column 3: 'b' is ambiguous"),
        ("\n".join(rows(8, ",", "")[:6]), "6 rows of 8 cells are not a square"),
        ("k11 slip\nl12", "line 1, column 5: 'slip' is not a cell"),
        ("slip k11\nl12", "line 1, column 1: 'slip' is not a cell"),
        ("kk11\nl12", "line 1, column 1: 'kk11' is not a cell"),
        ("k11l12k11", "line 1, column 7: cell k11 is taken"),
        ("my game", "line 1, column 1: unknown cell 'm'"),
        ("Piskvorky 20x15, 0:0, 0\n1,1,0", "line 1, column 11: a board of 20 by 15 is not a square"),
        (PSQ + "16,1,0", "line 2, column 1: '16,1,0' is off the board"),
        (PSQ + "1,1,0\n1,1,0", "line 3, column 1: cell a1 is taken"),
        (PSQ + "1,1,0\n2,x,0\n-1", "line 3, column 1: '2,x,0' is not a move"),
        (PSQ + "1,1,0\nslip\n2,2,0", "line 3, column 1: 'slip' is not a move"),
        ("(;GM[1]SZ[19];B[pd])", "this SGF record is of Go"),
        ("(;SZ[19];B[pd])", "this SGF record is of Go"),
        ("(;GM[4];B[hh])", "does not give the board's size"),
        ("(;GM[4]SZ[15:10])", "a board of 15 by 10 is not a square"),
        (SGF + ";W[hh])", "O is out of turn"),
        (SGF + ";B[hh]\n;B[ii])", "line 2, column 3: X is out of turn"),
        (SGF + "AB[hh]PL[B])", "X is out of turn"),
        (SGF + "AB[aa:ab])", "X is more than one move ahead"),
        (SGF + "AB[hh]AW[hh])", "cell h8 is given twice"),
        (SGF + ";B[hh];AW[ii])", "AW cannot be followed"),
        (SGF + ";B[hh];W[tt])", "a pass cannot be followed"),
        (SGF + ";B[hz])", "'hz' is not a cell"),
        (SGF + ";B[hh](;W[ii])", "cut short"),
        (SGF + ";B[hh", "this [ is never closed"),
        (SGF + ";B[hh])" + SGF + ")", "keep one game"),
        (grid(xs=[]), "O has more stones than X"),
        (grid(os=[]), "X is more than one move ahead"),
        (grid(xs=line(0), os=line(1)), "both players have five"),
        (grid(9, xs=line(0), os=SPARE[:5]), "O moved after X had five in a row"),
        (grid(9, xs=SPARE[:6], os=line(0)), "X moved after O had five in a row"),
        (grid(9, xs=line(0) + line(2), os=SPARE[:9]), "play went on after a five"),
    ],
)
def test_a_bad_file_is_explained(text, message):
    with pytest.raises(InputError) as error:
        parse_board(text, "file")
    assert str(error.value).startswith("file")
    assert message in str(error.value)

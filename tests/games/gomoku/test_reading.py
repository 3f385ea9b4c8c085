"""`gomoku.inl`, as people write it."""

import pytest

from tictactoe.gomoku.choosing import board_with
from tictactoe.gomoku.reading import parse_board
from tictactoe.gomoku.replies import Reply
from tictactoe.gomoku.rules import game
from tictactoe.gomoku.showing import reply_text
from tictactoe.inl import InputError
from typelist import evaluate, to_python

XS, OS = [(1, 0), (2, 2)], [(4, 3)]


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
        (5, grid()),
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


@pytest.mark.parametrize(("size", "text"), [(20, ""), (20, "// no moves yet"), (9, "size 9")])
def test_no_moves_is_a_new_game(size, text):
    assert parse_board(text, "file") is evaluate(board_with([], [], size))


def test_i_is_a_column():
    assert parse_board("i1 j20 t2", "file") is evaluate(board_with([(9, 19)], [(8, 0), (19, 1)], 20))


@pytest.mark.parametrize(
    "text", ["", "size 26 z26", "size 5 a1 a2 b1 b2 c1 c2 d1 d2", "t1 a1 t2 a2 t3 a3 t4 c9"]
)
def test_a_printed_move_reads_back(text):
    reply = Reply.of(to_python(game[1, 1, parse_board(text, "file")]))
    assert parse_board(reply_text(reply), "file") is evaluate(board_with(reply.other, reply.own, reply.size))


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
        ("a b c d e\n" + grid(), "line 2, column 1: expected this row to start with its number, 1"),
        ("\n".join(rows(8, ",", "")[:6]), "6 rows of 8 cells are not a square"),
        ("my game\nk11 l12", "line 1, column 1: unknown cell 'm'"),
        (grid(xs=[]), "O has more stones than X"),
        (grid(os=[]), "X is more than one move ahead"),
        (grid(xs=line(0), os=line(1)), "both players have five"),
        (grid(9, xs=line(0), os=SPARE[:5]), "O moved after X had won"),
        (grid(9, xs=SPARE[:6], os=line(0)), "X moved after O had won"),
        (grid(9, xs=line(0) + line(2), os=SPARE[:9]), "play went on after a five"),
    ],
)
def test_a_bad_file_is_explained(text, message):
    with pytest.raises(InputError) as error:
        parse_board(text, "file")
    assert str(error.value).startswith("file")
    assert message in str(error.value)

"""Boards as people draw them and as programs print them, in all three games."""

import json
import random

import pytest

from tictactoe.classic.parse import parse_board
from tictactoe.gomoku import parse as gomoku
from tictactoe.gomoku.api import board_with
from tictactoe.inputs.errors import InputError
from tictactoe.inputs.files import MAX_BYTES
from tictactoe.quarto.parse import parse_position
from tictactoe.quarto.position import Position
from tictactoe.quarto.spelling import code
from typelist import evaluate, to_python

LETTERS = "abcdefghijklmnopqrstuvwxyz"


def cells(text):
    return "".join(figure.__name__ for figure in to_python(parse_board(text, "board.inl")))


def lines(rows, between, left="", right=""):
    return [left + between.join(row) + right for row in rows]


def ruled(rows, between, rule, left="", right=""):
    return f"\n{rule}\n".join(lines(rows, between, left, right))


def framed(rows, bar, top, middle, bottom):
    return f"{top}\n{ruled(rows, f' {bar} ', middle, f'{bar} ', f' {bar}')}\n{bottom}"


def boxed(rows):
    strokes = ["───"] * len(rows)
    return framed(rows, "│", *(a + b.join(strokes) + c for a, b, c in ("┌┬┐", "├┼┤", "└┴┘")))


def markdown(rows, delimiter):
    head, *body = lines(rows, " | ", "| ", " |")
    return "\n".join([head, "|" + f"{delimiter}|" * len(rows[0]), *body])


def labelled(rows, across, down):
    return [[" ", *across[: len(rows)]], *([label, *row] for label, row in zip(down, rows, strict=False))]


def numbers(first):
    return [str(number) for number in range(first, 30)]


def tall(rows):
    padding = "|".join(["   "] * len(rows))
    return f"\n{padding.replace(' ', '_')}\n".join(f"{padding}\n{line}" for line in lines(rows, " | ", " "))


#: These show an empty cell even if it is blank.
TABLES = {
    "crossed rules": lambda rows: ruled(rows, " | ", "+".join(["---"] * len(rows))),
    "dashes": lambda rows: ruled(rows, "|", "-----"),
    "dashes and bars": lambda rows: ruled(rows, "|", "|".join("-" * len(rows))),
    "equals signs": lambda rows: ruled(rows, " | ", "==="),
    "frame": lambda rows: framed(rows, "|", *["+---" * len(rows) + "+"] * 3),
    "frame of dashes": lambda rows: framed(rows, "|", *["-" * 13] * 3),
    "box drawing": boxed,
    "tall": tall,
    "markdown": lambda rows: markdown(rows, "---"),
    "markdown, centred": lambda rows: markdown(rows, ":-:"),
    "markdown, blank head": lambda rows: markdown([[" "] * len(rows), *rows], "---"),
    "markdown, lettered head": lambda rows: markdown([LETTERS.upper()[: len(rows)], *rows], "---"),
    "markdown, coordinates": lambda rows: markdown(labelled(rows, numbers(1), LETTERS), "-"),
    "spreadsheet, coordinates": lambda rows: "\n".join(lines(labelled(rows, numbers(0), numbers(0)), ",")),
    "spreadsheet, title": lambda rows: "Friday's game,,\n" + "\n".join(lines(rows, ",")),
    "python": lambda rows: f"board = {rows}",
    "python, row by row": lambda rows: "\n".join(map(str, rows)),
    "tuples": lambda rows: str(tuple(map(tuple, rows))),
    "numpy": lambda rows: str(rows).replace("],", "]\n").replace(",", ""),
    "numpy's repr": lambda rows: f"array({rows}, dtype='<U1')".replace("],", "],\n"),
    "json, indented": lambda rows: json.dumps({"board": rows}, indent=2),
    "json, flat": lambda rows: json.dumps([cell.strip() or None for row in rows for cell in row]),
    "c": lambda rows: "char board[N][N] = " + str(rows).replace("[", "{").replace("]", "}") + ";",
    "java": lambda rows: str(rows).replace("'", ""),
    "boxes": lambda rows: "\n".join(lines(rows, "][", "[", "]")),
}
#: These need a mark in each empty cell.
PICTURES = {
    "rules": lambda rows: ruled(rows, " ", "-----"),
    "rules as wide as rows": lambda rows: ruled(rows, " ", "-" * len(rows)),
    "rules above and below": lambda rows: "\n".join(["-" * 40, *lines(rows, " ", "| ", " |"), "-" * 40]),
    "underlined title": lambda rows: "\n".join(["X to win", "-" * 11, *lines(rows, " ")]),
    "slashes": lambda rows: "/".join(lines(rows, " ")),
    "letters across": lambda rows: "\n".join(lines(labelled(rows, LETTERS, numbers(1)), " ")),
    "letters down": lambda rows: "\n".join(lines(labelled(rows, numbers(0), LETTERS.upper()), " ")),
    "rows numbered": lambda rows: "\n".join(f"{y}: {line}" for y, line in enumerate(lines(rows, " "), 1)),
}


def positions(chance):
    """For each game, its cells with None for empty, and a function that checks a drawing of them."""
    for side in 3, 5, 9:
        taken = chance.sample(range(side * side), chance.randint(0, 4))
        board = [("XO"[taken.index(at) % 2] if at in taken else None) for at in range(side * side)]
        xs, os = ([(at % side, at // side) for at in taken[start::2]] for start in (0, 1))
        if side == 3:
            yield side, board, cells, "".join(cell or "e" for cell in board).lower()
        elif taken:  # a table with nothing in it is a new game, of the usual size
            expected = evaluate(board_with(*((os, xs) if len(taken) % 2 else (xs, os)), side))
            yield side, board, lambda text: gomoku.parse_board(text, "gomoku.inl"), expected
    pieces = chance.sample([*chance.sample(range(1, 16), 3), *[None] * 13], 16)
    board = [piece and code(piece) for piece in pieces]
    yield 4, board, lambda text: parse_position(f"{text}\nhand: 0", "quarto.inl"), Position(tuple(pieces), 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "empty"),
    [(style, empty) for style in TABLES | PICTURES for empty in " -._b" if empty != " " or style in TABLES],
)
def test_every_style_in_every_game(style, empty):
    chance = random.Random(style + empty)
    for _ in range(8):
        for side, board, parse, expected in positions(chance):
            rows = [[cell or empty for cell in board[at : at + side]] for at in range(0, len(board), side)]
            text = (TABLES | PICTURES)[style](rows)
            assert parse(text) == expected, text


@pytest.mark.parametrize(
    "text",
    [
        "0 X 2\nO 4 5\n6 7 X",
        "1X3\n056\n78X",
        " 1 | X | 3\n---+---+---\n O | 5 | 6\n---+---+---\n 7 | 8 | X",
        "1\ufe0f\u20e3❌3\ufe0f\u20e3\n⭕5\ufe0f\u20e36\ufe0f\u20e3\n7\ufe0f\u20e38\ufe0f\u20e3✖\ufe0f",
        "⬜\ufe0f❌⬜\n⭕\ufe0f⬜⬜\n⬜⬜❌",
        "· ✕ ·\n◯ · ·\n· · ✗",
        "-x-\n---\no--\n---\n--x",
        "-x-\n- - - -\no--\n- - - -\n--x",
        " x\n---\no\n---\n  x",
        "  X  \n-----\nO    \n-----\n    X",
        "---------\n|   X   |\n| O     |\n|     X |\n---------",
        " x \no  \n  x",
        "  a b c\n1   x\n2 o\n3     x",
        "___|_X_|___\n_O_|___|___\n   |   | X ",
        '[" x ", "o  ", "  x"]',
        '[".x.", "o..", "..x"]',
        "[None, 'x', None,\n 'o', None, None,\n None, None, 'x',]",
        ",x,,o,,,,,x",
        "3 . x .\n2 o . .\n1 . . x\n  a b c",
        "1. . x .\n2. o . .\n3. . . x",
        "a) . x .\nb) o . .\nc) . . x",
        "    1   2   3\n  +---+---+---+\nA |   | X |   |\n  +---+---+---+\nB | O |   |   |\n"
        "  +---+---+---+\nC |   |   | X |\n  +---+---+---+",
        "| left | middle | right |\n|---|---|---|\n| | **X** | |\n| O | | |\n| | | X |",
        "```text\n.x.\no..\n..x\n```",
        ". \x1b[31mx\x1b[0m .\no . .\n. . x",
        "Board: .x. o.. ..x",
        " _ _ _\n|_|X|_|\n|O|_|_|\n|_|_|X|",
        ".x.\n*****\no..\n*****\n..x",
        "  0 1 2\n0  |X| \n  -----\n1 O| | \n  -----\n2  | |X",
        "|\tX\t|\n|O\t\t|\n|\t\tX|",
        "char[][] b = new char[][]{{' ','X',' '},{'O',' ',' '},{' ',' ','X'}};",
        '{"board": ".x.o….x"}',
        "🟦❌🟦\n⭕🟦🟦\n🟦🟦❌",
        *(
            f"{title}\n.x.\no..\n..x"
            for title in ("X vs O", "Bob vs Joe", "--- Game ---", "2024-05-01", "Turn: O")
        ),
    ],
)
def test_drawings_of_one_board(text):
    assert cells(text) == "exeoeeeex"


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("x--\n---\n--o", "xeeeeeeeo"),
        ("---\nxox\n---", "eeexoxeee"),
        ("x--\n------", "xeeeeeeee"),
        ("  1 2 3\n1 O   X\n2\n3", "oexeeeeee"),
        ("   |X  |   \n   |O  |   \n   |   |   ", "exeeoeeee"),
        ("\n---\n x\n---\n", "eeeexeeee"),
        ("1 2 3\n4 X 6\n7 8 9", "eeeexeeee"),
        ("0 2 3\n4 X 6\n7 8 9", "oeeexeeee"),
        ("0 1 2\n3 X 5\n6 7 8", "eeeexeeee"),
        ("0 X O\nX X O\nO O X", "exoxxooox"),
        ("0 X O\nX X O\nX O X", "oxoxxoxox"),
    ],
)
def test_marks_that_mean_two_things(text, board):
    assert cells(text) == board


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,e,q\nx,e,e\ne,o,e\ne,e,e", "line 1, column 5: unknown cell 'q'"),
        ("x,oq,e\nx,e,e\ne,o,e\ne,e,e", "line 1, column 4: unknown cell 'q'"),
        ("xeq\nxee\neoe\neee", "line 1, column 3: unknown cell 'q'"),
        ("x..\n.o.\n..x\nMy game", "line 4, column 1: unknown cell 'M'"),
        ("My game\n.o.\n..x", "expected 9 cells, found 6 ('My game' was read as a title)"),
        ("x--\n---\n-o-\n--x", "line 4, column 1: expected 9 cells, found 12"),
        ("xo\n-----\nxo", "line 2, column 1: this line could be a rule or empty cells"),
        ("x . . .\n=====\no .\n=====\n. . x", "line 1, column 1: expected 3 cells in this row, found 4"),
        ("x./.o../..x", "line 1, column 1: expected 3 cells in this row, found 2"),
        ("[[x, e], [e, e, o, e], [e, e, x]]", "line 1, column 3: expected 3 cells in this row, found 2"),
        ("[x, e, e, e, o, e, e, e, x", "line 1, column 1: the brackets from here on are not in pairs"),
        ("x, e, e, e, o, e, e, e, x}", "the brackets from here on are not in pairs"),
        ("x o x\no x\nx o o", "expected 3 cells in this row, found 2"),
        ("x\n----------\n    o\n----------\nx", "board.inl"),
        ("   \n   \n   ", "expected 9 cells, found 0"),
        ("7 8 9\n4 X 6\n1 2 3", "line 1, column 1: '7' is not this cell's own number"),
        ("X 2 3\n4 O 5\n7 8 X", "line 2, column 5: '5' is not this cell's own number, 6"),
        ("1 . .\n. x .\n. . .", "line 1, column 1: '1' is ambiguous"),
        ("0 1 X\n3 0 5\n6 7 X", "line 1, column 1: 0 could be O or this cell's number"),
        ("x . .\nb . .\n. . o", "line 2, column 1: 'b' is ambiguous"),
        ("⬜⬛⬜\n⬜⬜⬜\n⬜⬜⬜", "line 1, column 2: '⬛' is ambiguous"),
        ("     \n---\nx o  \n---\n     ", "board.inl"),
        (" |O| \n-----\n |X| \n-----", "expected 3 rows, found 2"),
        ("x.o\n------", "line 2, column 1: this line could be a rule or empty cells"),
        ("|x| | |\n|---|---|---|\n| |o| |", "expected 3 rows, found 2"),
        ("  1 2 3\na x . .\nb . o .", "board.inl"),
    ],
)
def test_refused_drawings(text, message):
    with pytest.raises(InputError) as refusal:
        cells(text)
    assert message in str(refusal.value)


@pytest.mark.slow
@pytest.mark.parametrize("parse", [parse_board, parse_position, gomoku.parse_board])
@pytest.mark.parametrize("unit", ["[", "(;", "a", "1", "x\n---\n", "tall "])
def test_the_largest_file_is_refused_without_overflow(parse, unit):
    with pytest.raises(InputError) as refusal:
        parse(unit * (MAX_BYTES // len(unit)), "file")
    assert len(str(refusal.value)) < 250

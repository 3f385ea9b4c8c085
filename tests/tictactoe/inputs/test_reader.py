import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictactoe.inputs.errors import InputError
from tictactoe.inputs.files import MAX_BYTES, read_text
from tictactoe.inputs.grid import FIGURES, parse_grid
from tictactoe.inputs.integers import parse_integer
from tictactoe.inputs.text import uncommented_lines


def cells(text):
    marks, _ = parse_grid(uncommented_lines(text, "board.inl"), "board.inl", range(3, 4), FIGURES)
    return "".join(mark.cell for mark in marks)


@pytest.mark.parametrize(
    "text",
    [
        "e,x,e,o,e,e,e,e,x",
        "E; X; E;\r\nO; E; E;\r\nE; E; X;\r\n",
        "-x-\r0__\r..X",
        "e\u00a0x\u2003e\u3000o\u200be\u2028e\te\fe x",
        "\u0435\u0425\u0435 \u043e\u0415\u0435 \u0435\u0435\u0445",
        "\uff45\uff0c\uff58\uff0c\u2013 o\u2013\u2013 \u2013\u2013x",
        "'e','x','e','o','e','e','e','e','x'",
        "\u201cexeoeeeex\u201d",
        "/* x's turn?\n // no */ e,x,e, // o /* \no,e,e, # x\ne,/**/e,x",
        "| - | x | - |\n| o | - | - |\n| - | - | x |",
        ",e,x,e,,\n,o,e,e,,\n,e,e,x,,\n,,,,,",
        "e\nx\ne\no\ne\ne\ne\ne\nx\n",
        ",x,\no,,\n,,x\n",
        '"";"x";""\n"o";"";""\n"";"";"x"\n;;\n',
        "sep=;\n;x;\no;;\n;;x",
        "\tx\t\no\t\t\n\t\tx\n",
        " |x| \no| | \n | |x",
        "| |x| |\n|o| | |\n| | |x|",
        ",,,\n,,x,\n,o,,\n,,,x\n",
        "e,x,\no,,\n,,x",
    ],
)
def test_spellings_of_one_board(text):
    assert cells(text) == "exeoeeeex"


def test_blank_rows_of_a_spreadsheet():
    assert cells(",,\n,,\n,,\n") == "e" * 9
    assert cells("\t\t\n\tx\t\n\t\t\n") == "eeeexeeee"


@given(
    st.text("exo", min_size=9, max_size=9),
    st.sampled_from(["", " ", ",", " ; ", "|", "\t"]),
    st.sampled_from(["\n", "\r\n", ",\n", " // row\n", " "]),
    st.sampled_from(["{}", '"{}"']),
    st.sampled_from("eE-._"),
)
def test_any_layout_reads_back(board, between, row_end, quoting, empty):
    written = [quoting.format(cell.replace("e", empty)) for cell in board]
    assert cells("".join(between.join(written[row : row + 3]) + row_end for row in (0, 3, 6))) == board


@given(st.text('exo,;|\t\n /*#"1-+[]b'))
def test_any_text_is_nine_cells_or_a_refusal(text):
    with contextlib.suppress(InputError):
        assert len(cells(text)) == 9


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "board.inl: expected 9 cells, found 0"),
        ("x,e,e,e,o,e,e,e,", "board.inl: expected 9 cells, found 8"),
        ("x,e,e,\ne,o,e,\ne,e,\n", "board.inl, line 3, column 1: expected 3 cells in this row, found 2"),
        ("x,,\n,o\n,,x", "board.inl: expected 9 cells, found 3"),
        ("x,,,\n,o,,\n,,,x", "board.inl: expected 9 cells, found 3"),
        ("xeeeoe\neeex", "board.inl, line 2, column 4: expected 9 cells, found 10"),
        ("x,e,e\n/* o */ e,q", "board.inl, line 2, column 11: unknown cell 'q'"),
        ("\x1b7", "board.inl, line 1, column 1: unknown cell '\\x1b'"),
        ("xee /* eoe eex", "board.inl, line 1, column 5: this /* comment is never closed"),
        ("x,,e,e,e,o,e,e,e,x", "board.inl, line 1, column 3: a blank cell as well as 9 written ones"),
        (",,\n,x,\n,,\n,,", "board.inl: the blank cells are ambiguous"),
        (",x,,\n,,o,\n,,,", "board.inl: the blank cells are ambiguous"),
    ],
)
def test_refused_boards(text, message):
    with pytest.raises(InputError) as refusal:
        cells(text)
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize(
    ("text", "number"),
    [("2", 2), (' "12" ,\r\n', 12), ("// seed\n-5 # odd", -5), ("\u22127", -7), ("+02", 2), ("2.0", 2)],
)
def test_numbers(text, number):
    assert parse_integer(text, "rand.inl") == number


@pytest.mark.parametrize(
    "text", ["", "# 2", "two", "1 2", "12,345", "2.5", "2.000", "--1", "1+1", "9" * 5000]
)
def test_refused_numbers(text):
    with pytest.raises(InputError, match=r"^rand\.inl") as refusal:
        parse_integer(text, "rand.inl")
    assert len(str(refusal.value)) < 120


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "board.inl"
    path.write_bytes("x,e,e,e,\u043e,e,e,e,e // \u0445\u043e\u0434\r\n".encode(encoding))
    assert cells(read_text(str(path))) == "xeeeoeeee"


@pytest.mark.parametrize(
    "data",
    [
        "\u0445,\u0435,\u0435,e,o,e,e,e,e".encode("cp1251"),
        "\u0445\u0435\u0435\n.o.\n...".encode("cp1251"),
        "\u201cxeeeoeeee\u201d".encode("cp1252"),
        "xeeeoeeee".encode("utf-16")[:-1],
        "\u0445,e,e,e,o,e,e,e,e".encode("utf-16-le"),
    ],
)
def test_cells_that_do_not_decode_are_refused(tmp_path, data):
    path = tmp_path / "board.inl"
    path.write_bytes(data)
    with pytest.raises(InputError, match="save it as UTF-8"):
        cells(read_text(str(path)))


def test_a_plain_board_does_not_load_the_readers_of_drawings(folder):
    program = "import sys, tictactoe.classic.parse as p; p.parse_board('x,e,e,e,o,e,e,e,x', '')"
    modules = folder.python("-c", f"{program}; print(*sys.modules)").stdout.split()
    assert "tictactoe.inputs.grid" in modules
    assert "tictactoe.inputs.grid.drawings" not in modules


def test_a_byte_that_is_not_utf_8_is_harmless_only_in_a_comment_or_a_title(tmp_path):
    path = tmp_path / "board.inl"
    path.write_bytes("Caf\u00e9 game\n".encode("latin-1") + "\u00d7.. .o. ... # ".encode() + b"\xff")
    assert cells(read_text(str(path))) == "xeeeoeeee"
    path.write_bytes(b"x.. .\xff. ...")
    with pytest.raises(InputError, match="line 1, column 6: unknown cell"):
        cells(read_text(str(path)))


def test_size_limit(tmp_path):
    path = tmp_path / "board.inl"
    path.write_text("e" * 9 + " " * (MAX_BYTES - 9))
    assert cells(read_text(str(path))) == "e" * 9
    path.write_text(" " * (MAX_BYTES + 1))
    with pytest.raises(InputError, match="64 KiB"):
        read_text(str(path))


def test_only_an_absent_file_is_missing(tmp_path):
    assert read_text(str(tmp_path / "absent")) is None
    with pytest.raises(InputError, match="cannot be read"):
        read_text(str(tmp_path))
    (tmp_path / "link").symlink_to("absent")
    with pytest.raises(InputError, match="link"):
        read_text(str(tmp_path / "link"))

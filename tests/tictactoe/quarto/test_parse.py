"""`quarto.inl`, and the spellings of a piece."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictactoe.inputs.errors import InputError
from tictactoe.quarto.parse import parse_position
from tictactoe.quarto.position import Position
from tictactoe.quarto.render import position_text
from tictactoe.quarto.spelling import code, description, drawing, parse_piece

from . import oracle

POSITION = Position((15, None, None, None, None, 0, *[None] * 9, 7), 10)
ROWS = "TBRF . . .\n. SWQH . .\n. . . .\n. . . TBRH\n"


@pytest.mark.parametrize("spell", [code, description, drawing, str, lambda piece: code(piece)[::-1].lower()])
def test_every_spelling_tells_the_pieces_apart(spell):
    assert [parse_piece(spell(piece), "text") for piece in range(16)] == list(range(16))


@given(st.integers(0, 10**6), st.integers(1, 16), st.booleans(), st.integers(0, 15))
def test_a_printed_position_reads_back(seed, empty_cells, squares, last):
    position = Position(*oracle.position(seed, empty_cells, squares), squares)
    assert parse_position(position_text(position, last, line=(0, 1, 2, 3)), "text") == position


@pytest.mark.parametrize(
    "text",
    [
        ROWS + "hand: SBQF",
        ROWS + "SBQF",
        "Hand = short black square solid\r\n\r\n" + ROWS.lower() + "variant: Classic // as usual",
        "15,e,e,e,e,0,e,e,e,e,e,e,e,e,e,7,10,",
        "tall-black-round-solid - - - _ [w w] . . . . . . . . . (B B) /* mine: */ [bbb]",
        ",,,,\nTBRF,,,,\n,SWQH,,,\n,,,,\n,,,TBRH,\n,,,,\nhand,SBQF,,,",
        "TBRF;;;\n;SWQH;;\n;;;\n;;;TBRH\nhand;SBQF;;",
        '"tall black round solid"\t\t\t\n\tSWQH\t\t\n\t\t\t\n\t\t\t7\nhand\t10',
        "a b c d\n" + ROWS + "SBQF",
        ROWS.replace(".", "----") + "hand: SBQF",
        "Game 7\n======\n" + ROWS.replace("\n", "\n----\n") + "SBQF",
        "TBRF . . ./. SWQH . ./..../. . . TBRH/SBQF",
        "[15, None, None, None, None, 0" + ", None" * 9 + ", 7]\n10",
        "[['tall black round solid', '', '', ''], ['', '[w w]', '', ''],\n"
        " ['', '', '', ''], ['', '', '', 7]]\nhand: 10",
        "| 1 | 2 | 3 | 4 |\n|-|-|-|-|\n| TBRF | | | |\n| | SWQH | | |\n"
        "| | | | |\n| | | | (B B) |\nhand: SBQF",
        "    a     b     c     d\n1 (BBB)\n2       [w w]\n3\n4                   (B B)\nhand: SBQF",
        "|TBRF|.|.|.|\n|.|SWQH|.|.|\n|.|.|.|.|\n|.|.|.|TBRH|\nhand: SBQF",
    ],
)
def test_ways_to_write_one_position(text):
    assert parse_position(text, "text") == POSITION


@pytest.mark.parametrize("hand", ["", "hand:", "hand: none"])
def test_a_new_game_has_no_hand(hand):
    assert parse_position(". " * 16 + f"\n{hand}", "text") == Position()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (",,,\n1,,,\n,,,\n,,,\n,,,\nhand,2", "the blank cells are ambiguous"),
        ("", "text: expected 16 cells, found 0"),
        (ROWS.replace("SWQH", "SWQ"), "line 2, column 3: 'SWQ' is not a piece"),
        (ROWS.replace("SWQH", "STQH"), "line 2, column 3: 'STQH' is not a piece"),
        (ROWS.replace("SWQH", "[w B]"), "line 2, column 3: '[w B]' is not a piece"),
        (ROWS + "hand: 16", "line 5, column 7: '16' is not a piece"),
        (ROWS.replace("SWQH", "SWQH ."), "line 2, column 1: expected 4 cells in this row, found 5"),
        (ROWS.replace("SWQH .", "SWQH") + "SBQF", "line 2, column 1: expected 4 cells in this row, found 3"),
        (ROWS + "SBQF\nhand: SBQH", "line 5, column 1: expected 16 cells, found 17"),
        (ROWS + "hand: 1\nhand: 2", "line 6, column 7: the hand is given twice"),
        (ROWS + "hand: 1\nvariant: cubes", "line 6, column 10: the rule 'cubes' is not played"),
        (
            "a b c d\n1 . . . .\n2 . . . .\n5 . . . .\n4 . . . .",
            "line 4, column 1: expected this row to start",
        ),
        ("a b c d\n1" + " ." * 16, "expected 4 cells in this row, found 17"),
        (". . . TBRX\n" + ROWS + "hand: 1", "line 1, column 7: 'TBRX' is not a piece"),
        (ROWS.replace("SWQH", "b") + "hand: 1", "line 2, column 3: 'b' is ambiguous"),
        (ROWS, "there is no piece in hand"),
        (ROWS + "hand: TBRH", "piece 7 (TBRH) is in hand, but is already on the board"),
    ],
)
def test_a_refusal_gives_the_place_and_the_cause(text, message):
    with pytest.raises(InputError) as refusal:
        parse_position(text, "text")
    assert message in str(refusal.value)


@pytest.mark.parametrize("empty", ["e", "E", "-", ".", "_", "\u0435", "\u2013"])
def test_empty_cells_are_spelled_as_in_the_other_games_and_need_nothing_between_them(empty):
    text = f"{empty} TBRH {empty * 2}\n" + f"{empty * 4}\n" * 3 + "hand: short-white-square-hollow"
    assert parse_position(text, "file") == Position((None, 7, *[None] * 14), 0)


def test_a_mark_too_many_is_found_in_its_column():
    with pytest.raises(InputError, match="line 1, column 18: expected 16 cells, found 18"):
        parse_position(" " + "." * 18, "file")

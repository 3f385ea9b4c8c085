"""`explain --debug` opens the debugger on the saved position, and draws it."""

import os
import sysconfig

import pytest


def test_why_it_chose_this_cell(folder):
    folder.write(board="x, x, e, o, o, e, e, e, e", level=2)
    printed = folder.output(
        "explain", "--debug", answers="break do_move[2, _]\ncontinue\nstep\nup\np Option\nreturn\n"
    )
    assert "  Board = [x, x, e, o, o, e, e, e, e]\n      X X -\n      O O -\n      - - -\n" in printed
    assert "2 does not fit -1" in printed and "proposal[Literal['win'], [pair[2, x]]]" in printed
    assert "      X X X\n" in printed


@pytest.mark.parametrize(
    ("game", "position", "commands", "drawn"),
    [
        ("quarto", "1 . . .\n. . . .\n. . . .\n. . . .\nhand: 2", "", ["a", "b", "c", "d"]),
        ("gomoku", "size: 5\nX . . . .\n" + ". . . . .\n" * 4, "", ["1", "X", ".", ".", ".", "."]),
        (
            "gomoku",
            "size: 5\nX . . . .\n" + ". . . . .\n" * 4,
            "break fives\nc\n",
            ["1", "X", ".", ".", ".", "."],
        ),
    ],
)
def test_the_other_games_draw_their_boards(folder, game, position, commands, drawn):
    folder.write(**{game: position}, level=1)
    printed = folder.output(game, "explain", "--debug", answers=commands)
    assert drawn in [line.split() for line in printed.rpartition("(debug) c")[2].splitlines()]
    assert "no picture" not in printed


def test_the_pictures_can_be_imported_into_any_command(folder):
    folder.environment["PYTHONPATH"] += os.pathsep + sysconfig.get_path("purelib")
    imports = "--import=tictactoe.classic.debugging", "--import=tictactoe.classic.rules"
    move = "game[1, 2, list_of[x, x, e, o, o, e, e, e, e]]"
    assert "X X -\n" in folder.python("-m", "typelist", "debug", *imports, move).stdout

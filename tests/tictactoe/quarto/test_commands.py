"""The commands, as whole processes."""

import re

import pytest

from tictactoe.quarto.parse import parse_position
from tictactoe.quarto.spelling import CELL_NAMES, code

from . import oracle

BLOCK = "TWQH TBQH . .\nTWRH . . .\n. . . .\n. . . .\nhand: TBRH"
WON_BY_BLOCK = """\
     a      b      c      d
1 *[W W]**[B B]*   .      .
2 *(W W)*>(B B)<   .      .
3    .      .      .      .
4    .      .      .      .
variant: squares
move: place on b2 (win)
result: first player wins on a1 b1 a2 b2 (compiler)
"""


def test_with_no_file_a_new_game_starts(folder):
    folder.write(rand=5)
    printed = folder.output("quarto")
    assert printed == folder.output("quarto", "move")
    assert re.search(r"move: give \w{4} \(first gift\)\n$", printed)


@pytest.mark.parametrize(
    ("arguments", "variant"),
    [(["--squares", "move"], ""), (["move", "--squares"], ""), ([], "variant: squares")],
)
def test_a_block_wins_when_squares_are_asked_for(folder, arguments, variant):
    folder.write(quarto=f"{BLOCK}\n{variant}")
    assert folder.output("quarto", *arguments) == WON_BY_BLOCK


def test_a_block_does_not_win_otherwise(folder):
    folder.write(quarto=BLOCK)
    assert "result" not in folder.output("quarto")


def test_a_finished_game_gets_its_verdict(folder):
    folder.write(quarto=WON_BY_BLOCK)
    printed = folder.output("quarto")
    assert printed.endswith("variant: squares\nresult: first player wins on a1 b1 a2 b2 (you)\n")
    assert "The game is over" in folder.output("quarto", "explain")


def test_selfplay_is_a_legal_game_to_its_end(folder):
    folder.write(rand=3)
    printed = folder.output("quarto", "selfplay").split("\n\n")
    positions = [parse_position(text, "selfplay") for text in printed]
    assert positions[0] == (oracle.EMPTY, None, False)
    for (board, hand, _), after in zip(positions, positions[1:], strict=False):
        moves = oracle.legal_moves(board, hand, False)
        assert after[:2] in [(oracle.put(board, cell, hand), gift) for cell, gift in moves]
    assert f"result: {oracle.outcome(positions[-1].board, False)}" in printed[-1]


@pytest.mark.parametrize("module", ["move", "selfplay"])
def test_printing_instantiates_nothing(folder, module):
    folder.write(level=1)
    script = (
        f"import typelist, tictactoe.quarto.{module} as program\n"
        "before = typelist.stats().instantiations\n"
        "program.main()\n"
        "assert 0 < before == typelist.stats().instantiations"
    )
    done = folder.python("-c", script)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("files", "arguments", "message"),
    [
        ({"quarto": "x"}, [], "quarto.inl, line 1, column 1: 'x' is not a piece"),
        ({"level": 4}, ["selfplay"], "level.inl, line 1, column 1: level '4' is out of range"),
        ({}, ["explain", "--board", ". ."], "--board: expected 16 cells, found 2"),
        ({}, ["play", "--turn", "3"], "--turn: '3' is not a turn"),
    ],
)
def test_bad_input_is_a_message(folder, files, arguments, message):
    folder.write(**files)
    done = folder.run("quarto", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(message)


def test_explain_gives_the_reasons_for_the_same_move(folder):
    folder.write(quarto=". 1 . 3 0 15 . 7 13 11 12 4 9 . 2 8\nhand: 6", rand=1)
    printed = folder.output("quarto", "explain")
    assert printed.endswith(folder.output("quarto"))
    assert re.search(r"^> +a1 +no .*SBRF", printed, re.MULTILINE)
    assert re.search(r"^Rule: +forced win", printed, re.MULTILINE)
    assert re.search(r"^Best play: +a1 SBRF, .*; the second player wins$", printed, re.MULTILINE)


@pytest.mark.slow
@pytest.mark.parametrize("turn", ["first", "2"])
def test_a_whole_game_against_the_compiler(folder, turn):
    # Whatever is asked for, a good answer comes in time; all the others are refused.
    answers = ["9", "1", "third", turn, *[*CELL_NAMES, *map(code, range(16))] * 10]
    printed = folder.output("quarto", "play", "--seed", "1", answers="\n".join(answers))
    assert printed.splitlines()[-1].startswith("result: ")
    for refusal in "out of range", "not a turn", "not a cell", "not a piece", "is taken", "is on the board":
        assert refusal in printed
    assert not list(folder.path.glob("*.inl"))


def test_level_3_comes_from_a_file_or_a_flag(folder):
    folder.write(quarto=BLOCK, level=3)
    assert folder.output("quarto").endswith("(keep it sharp)\n")
    folder.write(level=0)
    assert "keep it sharp. No win is proved" in folder.output("quarto", "explain", "--level", "3")

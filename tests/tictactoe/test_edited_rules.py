"""`explain` follows the rules, whatever a student does to them."""

import re
import shutil

import pytest

from .conftest import ROOT

BLOCK = '        option[Literal["block"], blocking_moves[Board]],\n'
FORKS = {
    "at every level": "forks[Seed, Board]",
    "at level 2": "if_[same_type[Level, Literal[2]], forks[Seed, Board], empty_list]",
}


@pytest.fixture
def edit(folder):
    """Copies the games into the folder, where Python finds them first, and changes a file of the copy."""
    shutil.copytree(ROOT / "tictactoe", folder.path / "tictactoe", ignore=shutil.ignore_patterns("static"))

    def change(name, old, new):
        path = folder.path / "tictactoe" / name
        source = path.read_text(encoding="utf-8")
        assert source.count(old) == 1
        path.write_text(source.replace(old, new), encoding="utf-8")

    return change


def fact(name, printed):
    return re.search(rf"^{name}: +(.*)", printed, re.MULTILINE)[1]


@pytest.mark.parametrize("where", FORKS)
def test_a_fork_rule_is_explained_and_each_level_keeps_its_order(folder, edit, where):
    edit("classic/rules/turn.py", BLOCK, f'{BLOCK}        option[Literal["fork"], {FORKS[where]}],\n')
    imports = "from typelist import *\nfrom .plans import forks\n"
    edit("classic/rules/turn.py", "class options(", f"{imports}class options(")
    at_2, at_1 = (
        folder.output("explain", "--board=xoeexeeeo", f"--level={n}", "--seed=12345") for n in (2, 1)
    )
    assert fact("Rule", at_2) == "fork. Make two threats at once."
    assert re.search(r"^> +fork +forks +3 6 ", at_2, re.MULTILINE)
    assert fact("Priority order", at_2) == "4 2 6 8 0 2 5 1 7 3 6 8 0"
    assert fact("Priority order", at_1) == "4 2 5 1 7 3 6 8 0"
    assert fact("Rule", at_1).startswith("fork" if where == "at every level" else "free cell")
    assert re.search(r"^ +draw +draw_list ", at_1, re.MULTILINE)


@pytest.mark.parametrize("level", [1, 2])
def test_the_reason_for_the_centre_names_it(folder, level):
    assert "centre" in fact("Rule", folder.output("explain", f"--level={level}"))


def test_a_rule_of_quarto_is_described_by_its_docstring_or_only_named(folder, edit):
    rule = 'from ...rules.turns import rule\nclass whim(rule[Literal["whim"]]):\n    """Just so."""\n'
    edit("quarto/rules/levels.py", "class decide(", f"{rule}class decide(")
    edit("quarto/rules/levels.py", "rule_names.safe_gift", "whim")
    edit("quarto/rules/levels.py", "rule_names.any_move", 'Literal["nameless"]')
    folder.write(quarto=". " * 16 + "3")
    assert fact("Rule", folder.output("quarto", "explain", "--level=1")) == "whim. Just so."
    assert fact("Rule", folder.output("quarto", "explain", "--level=0")) == "nameless."


class TestMisere:
    """One edit makes three in a row lose. In each of these games, X makes it."""

    @pytest.fixture(autouse=True)
    def _misere(self, edit):
        edit("classic/rules/board.py", "    type: Fig\n", "    type: opponent[Fig]\n")

    @pytest.mark.parametrize("level", [2, 3])
    def test_moves(self, folder, level):
        folder.write(board="xxeooeeee", level=level, rand=1)
        ending = "X X X\nO O -\n- - -\nO winner (you)"
        for command in "move", "selfplay", "explain", "build":
            assert folder.output(command).rstrip().endswith(ending), command
        assert folder.output("--board=xxxooeeee") == "O winner (compiler)\n"

    def test_play(self, folder):
        printed = folder.output("play", "--level=2", "--figure=o", "--seed=1", answers="1\n7\n3\n5\n")
        assert printed.endswith("O winner (you)\n")

    def test_the_stronger_maker_of_lines_loses_a_match(self, folder):
        in_all = folder.output("match", "3", "0", "--games=6", "--seed=1").splitlines()[-1]
        _, wins, _, losses = map(int, in_all.split()[2:])
        assert wins == 0 < losses

    def test_an_illegal_board(self, folder):
        assert "O moved after X had three in a row" in folder.run("--board=xxxooeoee").stderr

    def test_programs_and_the_page(self, folder):
        script = (
            "from tictactoe.classic import choose, judge\n"
            "from tictactoe.answers import answer\n"
            "print(judge('xxxooeeee').outcome, choose('xxeooeeee', 3).outcome)\n"
            "print(answer('classic/replay', {'moves': [0, 3, 1, 4, 2]})[1]['outcome'])"
        )
        assert folder.python("-c", script).stdout.split() == ["o", "o", "second"]


def test_one_edit_makes_quarto_misere(folder, edit):
    edit("quarto/rules/board.py", "last_to_place[Board]]", "opponent[last_to_place[Board]]]")
    edit("quarto/rules/board.py", "first_player, second_player\n", "first_player, opponent, second_player\n")
    script = (
        "from tictactoe.quarto import choose, judge, game\n"
        "print(judge([1, 3, 5, 7] + [None] * 12).outcome, choose([1, 3, 5] + [None] * 13, 7).outcome)\n"
        "print(game.Quarto().play([1, 0, 3, 1, 5, 2, 7, 3]).verdict)"
    )
    assert folder.python("-c", script).stdout.split() == ["second"] * 3
    folder.write(quarto="TWQH TBQH TWRH . " + ". " * 12 + "TBRH", level=1)
    ending = "result: second player wins on a1 b1 c1 d1 ({})\n"
    for command in "move", "selfplay":
        assert folder.output("quarto", command).endswith(ending.format("you"))
    folder.write(quarto=folder.output("quarto"))
    assert folder.output("quarto").endswith(ending.format("compiler"))


def test_one_edit_makes_five_in_a_row_misere(folder, edit):
    cases = 'Literal["{}"]],\n        case_[own_row[turned[Board]], Literal["{}"]]'
    edit("gomoku/rules/boards.py", cases.format("win", "loss"), cases.format("loss", "win"))
    script = (
        "from tictactoe.gomoku import choose, judge, game\n"
        "row = [(x, 0) for x in range(5)]\n"
        "print(judge(row, []).outcome, choose(row[:4], []).outcome)\n"
        "print(game.Gomoku().play([0, 20, 1, 21, 2, 22, 3, 23, 4]).verdict)"
    )
    assert folder.python("-c", script).stdout.split() == ["loss", "loss", "second"]
    folder.write(gomoku="size 5 a1 a2 b1 b2 c1 c2 d1 d2", level=1)
    folder.write(gomoku=(printed := folder.output("gomoku")))
    assert printed.endswith("result: O wins on a1 b1 c1 d1 e1 (you)\n")
    assert folder.output("gomoku").endswith("result: O wins on a1 b1 c1 d1 e1 (compiler)\n")

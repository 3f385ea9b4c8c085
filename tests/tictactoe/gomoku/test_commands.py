"""`python -m tictactoe gomoku`, in a process of its own."""

import re

import pytest

X_WINS_NEXT = "size 5 a1 a2 b1 b2 c1 c2 d1 d2"


def test_with_no_file_it_opens_in_the_centre(folder):
    lines = folder.output("gomoku").splitlines()
    assert lines[0] == "   a b c d e f g h i j k l m n o p q r s t"
    assert lines[11] == "11 . . . . . . . . . .[X]. . . . . . . . ."
    assert lines[21:] == ["move: k11 (centre)"]


def test_a_winning_move_and_the_game_after_it(folder):
    folder.write(gomoku=X_WINS_NEXT)
    printed = folder.output("gomoku", "move")
    assert printed == (
        "   a b c d e\n"
        " 1 X X X X[X]\n"
        " 2 O O O O .\n"
        " 3 . . . . .\n"
        " 4 . . . . .\n"
        " 5 . . . . .\n"
        "move: e1 (five)\n"
        "result: X wins on a1 b1 c1 d1 e1 (compiler)\n"
    )
    folder.write(gomoku=printed)
    assert folder.output("gomoku").endswith(" 5 . . . . .\nresult: X wins on a1 b1 c1 d1 e1 (you)\n")


@pytest.mark.parametrize(
    ("inputs", "start"),
    [
        ({"gomoku": "k11 k11"}, "gomoku.inl, line 1, column 5: "),
        ({"level": 4}, "level.inl, line 1, column 1: "),
    ],
)
def test_bad_input_gets_one_line_and_status_2(folder, inputs, start):
    folder.write(**inputs)
    done = folder.run("gomoku")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert done.stderr.startswith(start)


@pytest.mark.slow
def test_selfplay_fills_a_small_board(folder):
    folder.write(gomoku="size 5", rand=1)
    boards = folder.output("gomoku", "selfplay").split("\n\n")
    assert [len(re.findall("[XO]", board)) for board in boards] == list(range(26))
    assert boards[-1].endswith("result: draw\n")


@pytest.mark.parametrize("program", ["move", "selfplay"])
def test_the_import_plays_and_main_only_prints(folder, program):
    folder.write(gomoku=X_WINS_NEXT)
    done = folder.python(
        "-c",
        f"import typelist, tictactoe.gomoku.{program} as program\n"
        "before = typelist.stats().instantiations\n"
        "program.main()\n"
        "assert isinstance(program.result, type) and before == typelist.stats().instantiations",
    )
    assert (done.stderr, "X wins" in done.stdout) == ("", True)


@pytest.mark.slow
def test_play_explains_bad_answers_and_ends_with_the_game(folder):
    cells = [f"{column}{row}" for row in "12345" for column in "abcde"]
    answers = "\n".join(["7", "1", "z", "o", "c3", "f1", "?", *cells]) + "\n"
    printed = folder.output("gomoku", "play", "--size", "5", "--seed", "1", answers=answers)
    for text in "out of range", "not a figure", "cell c3 is taken", "off the board", "not a cell", "[O]":
        assert text in printed
    assert printed.splitlines()[-1].startswith("result: ")


def test_play_keeps_the_variant_from_move_to_move(folder):
    flags = ["--size", "6", "--level", "0", "--figure", "X", "--exactly-five"]
    printed = folder.output("gomoku", "play", *flags, answers="a1\n")
    assert re.search(r"exactly five\n[^M]*\[O\]", printed)


def test_play_leaves_cleanly_at_the_end_of_input(folder):
    assert folder.output("gomoku", "play", "--level", "0", "--figure", "X").endswith("Move [a1..t20]: \n")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("moves", "level", "expected"),
    [
        ("k11 a1 l11 a3 m11 t20", 2, r"Rule: +win by fours.*Win: +\w11, then five on \w11 or \w11"),
        ("k11 a1 l11 a3 m11", 2, r"Search value\n.*> +[jn]11 .*Opponent's win: \w11, then five"),
        ("g7 a1 h7 t1 j9 a20 j10 t20", 2, r"Rule: +win by threats.*Threat: +\w+"),
        ("size 6 c3 d4", 3, r"Cell +Score\n> .*Rule: +deep search.*Positions visited: +16,\d{3}"),
        ("k11 a1 l11 t1 m12 a20 m13 t20 m11", 2, r"against fours. No defence was found .* win by fours"),
        ("k11 a1 l11 t1 m12 a20 m13 t20 m11", 3, r"deep search. No defence was found .* win by fours"),
        ("k11 a1 l11 t1 l12 a20 k13", 2, r"search. No defence was found .* win by threats"),
        ("k11", 1, r"Cell +Score\n> .*Rule: +best score"),
        (X_WINS_NEXT + " e1", 2, "The game is over"),
    ],
)
def test_explain_gives_the_reasons(folder, moves, level, expected):
    printed = folder.output("gomoku", "explain", "--board", moves, "--level", str(level), "--seed", "1")
    assert re.search(expected, printed, re.DOTALL)


def test_explain_reads_the_files(folder):
    folder.write(gomoku=X_WINS_NEXT, level=1, rand=7)
    assert folder.output("gomoku", "explain").startswith("game[7, 1, board[5, own, other]]")

import signal

import pytest

from tictactoe.classic import choose

from . import oracle

MOVE = "Move [0..8, a1..c3]: "


def games(board, figure, level, seed):
    """Every way that a game can go on: the person's moves, the text printed, and the last board."""
    before = ""
    if oracle.mover(board) != figure:
        before = "compiling...\n" + oracle.move_output(board, level, seed)
        cell, winner, board = oracle.reply(board, level, seed)
        if cell < 0 or winner != "e" or "e" not in board:
            yield [], before + ("Draw\n" if cell >= 0 and winner == "e" else ""), board
            return
    for cell in range(9):
        if board[cell] == "e":
            after = oracle.after(board, cell)
            for moves, text, last in games(after, figure, level, seed):
                yield [cell, *moves], before + MOVE + oracle.picture(after) + text, last


@pytest.mark.slow
@pytest.mark.parametrize(
    ("figure", "ending", "fills_the_board"),
    [
        ("x", "X winner (you)\n", False),
        ("x", "O winner (compiler)\n", False),
        ("x", "Draw\n", False),
        ("o", "Draw\n", True),
    ],
)
def test_whole_games(folder, figure, ending, fills_the_board):
    moves, text = next(
        (moves, text)
        for moves, text, last in games(oracle.EMPTY_BOARD, figure, 0, 3)
        if text.endswith(ending) and (last != "" and "e" not in last) == fills_the_board
    )
    opening = oracle.picture(oracle.EMPTY_BOARD) if figure == "x" else ""
    answers = "".join(f"{cell}\n" for cell in moves)
    printed = folder.output("play", "--level=0", f"--figure={figure}", "--seed=3", answers=answers)
    assert printed == opening + text


def test_bad_answers_are_explained_and_asked_again(folder):
    printed = folder.output("play", answers="9\n\n2\nq\n0\nb2\n9\nd1\n A2 \n")
    assert printed.count("Level [0,1,2,3]: ") == 3
    assert printed.count("Figure [X,x,1,O,o,0]: ") == 2
    for explanation in "out of range", "'q' is not a figure", "cell b2 is taken", "'d1' is not a cell":
        assert explanation in printed
    assert MOVE + oracle.picture("eoeexeeee") in printed


def test_an_answer_in_another_encoding_is_only_a_bad_answer(folder):
    assert "expected a whole number" in folder.output("play", answers="\xff\n", encoding="latin-1")


def test_it_leaves_the_players_files_alone_and_no_folder_behind(folder):
    folder.write(board="mine", level="mine", rand="mine")
    folder.output("play", answers="1\nx\nb1\n")
    assert {path.read_text() for path in folder.path.glob("*.inl")} == {"mine\n"}
    assert not list((folder.path / "generated").iterdir())


def test_it_plays_where_nothing_can_be_written(folder):
    (folder.path / "generated").write_text("in the way, even of root")
    temporary = folder.path / "temporary"
    temporary.mkdir()
    folder.environment["TMPDIR"] = str(temporary)
    assert oracle.picture("eeeexeeee") in folder.output("play", answers="2\no\n")
    assert not list(temporary.iterdir())


def test_ctrl_c_leaves_cleanly(folder):
    def heed_interrupts():  # a test run in the background inherits "ignore"
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with folder.start("-m", "tictactoe", "play", preexec_fn=heed_interrupts) as process:
        assert process.stdout.read(len("Level")) == "Level"
        process.send_signal(signal.SIGINT)
        _, complaint = process.communicate()
    assert (process.returncode, complaint.strip()) == (130, "")


def test_level_3_plays_to_the_last_cell(folder):
    board, answers = oracle.EMPTY_BOARD, ""
    while "e" in board:
        is_person = oracle.mover(board) == "x"
        cell = min(oracle.best_cells(board)) if is_person else choose(board, 3, 1).cell
        answers += f"{cell}\n" * is_person
        board = oracle.after(board, cell)
    printed = folder.output("play", "--seed=1", answers="3\nx\n" + answers)
    assert printed.endswith(oracle.picture(board) + "compiling...\nDraw\n")

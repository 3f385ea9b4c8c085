"""Loading a game's file, its position, and the mistakes that it may have."""

import pytest

from benchmarks._serving import serving
from tictactoe import load_game
from tictactoe.answers import answer
from tictactoe.own.loading import loaded
from tictactoe.own.parse import parse_moves
from typelist import TemplateError

from .graphs import heap

#: The line at which text that is added to `heap` starts.
ADDED = heap(9).count("\n") + 1


def redefined(name, body):
    return heap(9, f"class {name}(Template[pair[N, P]]):\n    type: {body}\n")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (heap(9).replace("class cells", "class rows"), "heap.py: cells[Table] is not defined"),
        (heap(9, "acts = 5"), f"heap.py, line {ADDED}: expected a template acts[Table]"),
        (heap(9, "after = to_move"), f"heap.py, line {ADDED}: expected a template after[Table, Act]"),
        (heap(9, "tables_per_act = 0"), f"line {ADDED}: tables_per_act must be a positive integer"),
        (heap(9, "class broken(:"), f"heap.py, line {ADDED}: SyntaxError"),
        (heap(9, "missing"), f"heap.py, line {ADDED}: NameError: name 'missing' is not defined"),
        (heap(9, "start = head[empty_list]"), f"heap.py, line {ADDED}: head: expected a list"),
        (
            redefined("to_move", 'Literal["X"]'),
            f'heap.py, line {ADDED}: to_move[Table] must give Literal["first"] or Literal["second"],'
            " but it gave X for the table pair[9, 'first']",
        ),
        (
            redefined("verdict", "less[N, 1]"),
            'verdict[Table] must give Literal["first"], Literal["second"], Literal["draw"] or empty_type',
        ),
        (
            redefined("acts", "if_[less[N, 9], empty_list, list_of[1]]"),
            "gave [] for the table pair[8, 'second']",
        ),
        (heap(9, "class start:\n    type: inc[8]"), f"line {ADDED}: start has a `type`, but is no"),
        (redefined("score", "P"), "score[Table] must give an integer"),
        (redefined("cells", "list_of[N]"), "cells[Table] must give a list of rows"),
        (redefined("score", "divides[1, 0]"), f"]] at heap.py:{ADDED}"),
        (heap(9, "class strategy(Template[S, L, T]):\n    type: 4"), "must give a legal act or empty_type"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_is_named_with_its_line(source, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, body = answer("heap/replay/move", {"moves": []}, {str(tmp_path / "heap.py"): source})
    assert (status, body["mistake"]) == (422, True)
    assert message in body["detail"] and "game_rules" not in body["detail"]


@pytest.mark.parametrize("command", ["move", "play --level=2 --turn=second", "serve --port=0"])
def test_a_mistake_prints_no_traceback(folder, command):
    source = heap(9, "missing") if "serve" in command else redefined("score", "divides[1, 0]")
    (folder.path / "heap.py").write_text(source)
    done = folder.run("--game", "heap.py", *command.split())
    assert done.returncode == 2 and "heap.py" in done.stderr and "Traceback" not in done.stderr


def test_programs_get_errors_of_the_usual_kinds(tmp_path):
    with pytest.raises(ValueError, match="absent.py: there is no such file"):
        load_game(tmp_path / "absent.py")
    (tmp_path / "heap.py").write_text(redefined("acts", "N"))
    with pytest.raises(TemplateError, match="must give a list of integers"):
        load_game(tmp_path / "heap.py").choose([])


def test_the_position_is_a_flag_or_a_file_with_the_games_name(folder):
    (folder.path / "heap.py").write_text(heap(9, "print('a stray print')"), encoding="utf-16")
    folder.write(heap="[3, 2]  # so far\n1", level=3)
    expected = "0\nmove: 3 (win)\nresult: second player wins\n"
    assert folder.run("--game", "heap.py").stdout == expected
    folder.write(heap="3\n 4")
    assert folder.run("move", "--moves", "3.2.1", "--game", "heap.py").stdout == expected
    assert "heap.inl, line 2, column 2: move 2 is illegal" in folder.run("--game", "heap.py").stderr


@pytest.mark.parametrize("text", ["1. 3 2\n2. 1", "3.0,2.0", "3.2\n1"])
def test_dots_among_other_separators_are_refused(tmp_path, text):
    with pytest.raises(ValueError, match="line 1, column 1: .* is ambiguous"):
        parse_moves(loaded(str(tmp_path / "heap.py"), heap(9)), text, "heap.inl")


def test_a_file_in_another_encoding_is_refused(tmp_path):
    (tmp_path / "heap.py").write_text(heap(9, 'cross = Literal["×"]'), encoding="cp1252")
    with pytest.raises(ValueError, match=f"line {ADDED}: .* save it as UTF-8"):
        load_game(tmp_path / "heap.py")


def test_a_title_and_marks_stay_text(folder):
    source = redefined("cells", 'list_of[list_of[Literal["[b]\\x1b%s"]]]').replace("Heap", "\\x1b[2J 100%")
    (folder.path / "100%.py").write_text(source)
    for arguments in ["--help"], ["explain"], ["play", "--level=0", "--turn=1"]:
        printed = folder.output("--game=100%.py", *arguments)
        assert "\x1b" not in printed and ("[b]\\x1b%s" in printed or "100%.inl" in printed)


def test_a_changed_text_is_loaded_afresh():
    for size in 5, 6:
        assert answer("heap/replay", {"moves": []}, {"heap.py": heap(size)})[1]["rows"] == [[str(size)]]


@pytest.mark.slow
def test_the_server_adds_each_game_under_a_name_of_its_own(tmp_path):
    for name in "Big Heap.py", "quarto.py":
        (tmp_path / name).write_text(heap(9))
    arguments = "--workers=1", "-C", str(tmp_path), "--game", "Big Heap.py", "--game", "quarto.py"
    with serving(*arguments) as server, server.client() as client:
        names = [game["name"] for game in client.get("/games.json").json()]
        assert names == ["classic", "quarto", "gomoku", "big_heap", "my_quarto"]
        view = client.post("/api/big_heap/replay", json={"moves": [2]}).json()
        assert (view["rows"], view["acts"], view["changed"], view["legal"]) == (
            [["7"]],
            [None],
            [0],
            [1, 2, 3],
        )
        turn = client.post("/api/my_quarto/replay/move", json={"moves": [2], "level": 3}).json()
        assert (turn["moves"], turn["rule"], turn["picks"]) == ([3], "forced win", [[]])
        assert "/api/big_heap/move" in client.get("/openapi.json").json()["paths"]

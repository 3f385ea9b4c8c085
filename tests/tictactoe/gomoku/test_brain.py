"""The Gomocup protocol, line by line and through an independent client."""

import re
import sys
import time
from signal import SIG_DFL, SIGINT, signal

import pytest
from pygomo import BoardPosition, EngineClient, Move

from tictactoe.gomoku import choose, time_control
from tictactoe.gomoku.api import board_with
from tictactoe.gomoku.brain import Brain
from tictactoe.gomoku.time_control import Allowance, think
from typelist import LimitError, stats

from . import oracle

ENTRY_POINT = "from tictactoe.gomoku.brain import main; main()"
FOUR = ["1,1,1", "2,1,1", "9,9,2", "3,1,1", "0,1,2", "4,1,1"]


def talk(*lines):
    return list(Brain(["INFO timeout_turn 0", *lines]).replies())


def allowance(**values):
    made = Allowance()
    for key, value in values.items():
        made.set(key, value)
    return made


@pytest.fixture
def client(folder, monkeypatch):
    for name in "PYTHONPATH", "PYTHONPYCACHEPREFIX":
        monkeypatch.setenv(name, folder.environment[name])
    with EngineClient(sys.executable, args=["-c", ENTRY_POINT], working_directory=str(folder.path)) as engine:
        yield engine


def test_a_client_plays_whole_games(client):
    assert 'name="typelist"' in client.about()
    for size in 20, 9:
        assert client.start(size)
        client.set_time(turn_time_ms=200, match_time_ms=0)
        client.set_memory(350_000_000)
        client.set_rule(0)
        own, other = {client.begin().move.to_tuple()}, set()
        assert own == {(size // 2, size // 2)}
        while not oracle.in_fives(own, size):
            other.add(cell := min(oracle.gaps(4, own, other, size) or oracle.near(own, other, size)))
            reply = client.turn(cell).move.to_tuple()
            assert reply in set(oracle.cells(size)) - own - other
            own.add(reply)


def test_a_client_sets_up_a_board_and_takes_back(client):
    assert client.start(15)
    position = BoardPosition()
    for x, y, owner in (map(int, line.split(",")) for line in FOUR):
        position.add_move(Move((x, y)), owner)
    assert client.board(position).move.to_tuple() == (5, 1)
    assert client.takeback(Move((5, 1)))
    assert client.restart()
    assert client.begin().move.to_tuple() == (7, 7)


def test_the_command_takes_crlf_lower_case_and_any_bytes(folder):
    with folder.start("-m", "tictactoe", "gomoku", "brain", encoding=None) as process:
        stdout, stderr = process.communicate(b"start 20\r\n\r\n\xff\xfe\r\nbegin\r\nend\r\nabout\r\n")
    assert re.fullmatch(rb"OK\nUNKNOWN .*\n10,10\n", stdout)
    assert (process.returncode, stderr) == (0, b"")


def test_info_is_never_answered():
    assert talk("INFO folder C:\\x y", "INFO", "INFO timeout_turn soon", "INFO time_left -5", "START 5") == [
        "OK"
    ]


def test_swap2board_is_one_command():
    replies = talk("START 15", "SWAP2BOARD", "3,3", "4,5", "6,4", "DONE", "BEGIN")
    assert [reply.split()[0] for reply in replies] == ["OK", "UNKNOWN", "7,7"]


def test_about():
    assert re.fullmatch(r'name="typelist", version="[\d.]+"', *talk("about"))


def test_start_clears_the_board():
    assert talk("START 20", "BEGIN", "START 15", "BOARD", "DONE") == ["OK", "10,10", "OK", "7,7"]


def test_takeback_frees_the_cell():
    assert talk("START 20", "BEGIN", "TAKEBACK 10,10", "BEGIN") == ["OK", "10,10", "OK", "10,10"]


@pytest.mark.parametrize("ending", [[], ["END", "DONE"]])
def test_the_input_may_end_inside_a_board(folder, ending):
    assert (
        folder.output("gomoku", "brain", answers="\n".join(["START 20", "BOARD", *FOUR, *ending])) == "OK\n"
    )


def test_end_during_a_search_exits_with_no_move(folder):
    never_done = "from tictactoe.gomoku import brain; import time; brain.think = lambda *_: time.sleep(60); "
    with folder.start("-c", never_done + ENTRY_POINT) as process:
        print("START 20\nTURN 9,9", file=process.stdin, flush=True)
        assert process.stdout.readline() == "OK\n"
        time.sleep(0.2)
        print("END", file=process.stdin, flush=True)
        assert (process.wait(30), process.stdout.read(), process.stderr.read()) == (0, "", "")


def test_main_reads_what_a_caller_put_in_place_of_standard_input(folder):
    replaced = "import io, sys; sys.stdin = io.StringIO('START 5\\nBEGIN\\nEND'); "
    assert folder.python("-c", replaced + ENTRY_POINT).stdout == "OK\n2,2\n"


def test_ctrl_c_exits_quietly(folder):
    with folder.start("-c", ENTRY_POINT, preexec_fn=lambda: signal(SIGINT, SIG_DFL)) as process:
        print("ABOUT", file=process.stdin, flush=True)
        process.stdout.readline()
        process.send_signal(SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, "")


@pytest.mark.parametrize(("program", "status"), [("brain", 0), ("main", 130)])
def test_ctrl_c_during_the_imports_is_quiet(folder, program, status):
    (folder.path / "typelist.py").write_text("raise KeyboardInterrupt")
    done = folder.python("-c", f"import sys; from tictactoe.__main__ import {program}; sys.exit({program}())")
    assert (done.returncode, done.stderr.strip()) == (status, "")


def test_under_rule_1_an_overline_does_not_win():
    board = ["BOARD", *(f"{x},0,1" for x in (0, 1, 2, 4, 5)), *(f"{x},9,2" for x in range(4)), "DONE"]
    assert talk("START 15", *board, "INFO rule 1", *board) == ["OK", "3,0", "4,9"]


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["START 4"], "ERROR size 4 is out of range"),
        (["START"], "ERROR expected n"),
        (["TURN 20,0"], "ERROR 20,0 is off the board"),
        (["TURN -1,0"], "ERROR -1,0 is off the board"),
        (["TURN k11"], "ERROR expected x,y"),
        (["TAKEBACK 3,3"], "ERROR there is no stone on 3,3"),
        (["BOARD", "1,1,1", "1,1,2", "2,2,2", "DONE"], "ERROR 1,1 is taken"),
        (["BOARD", "1,1,3", "DONE"], "ERROR the stone 1,1 has owner 3"),
        (["BOARD", "oops", "2,2,2", "DONE"], "ERROR expected x,y,f"),
        (["BOARD", *FOUR, "5,1,1", "DONE"], "ERROR the game is over"),
        (["INFO rule 4", "TURN 3,3", "INFO rule 0"], "ERROR rule 4 is not supported"),
        (["RECTSTART 20,15"], "UNKNOWN command 'RECTSTART'"),
    ],
)
def test_a_bad_line_is_answered_and_changes_nothing(lines, reply):
    started, refusal, move = talk("START 20", *lines, "BEGIN")
    assert (started, move) == ("OK", "10,10")
    assert refusal.startswith(reply)


@pytest.mark.parametrize("command", ["BEGIN", "TURN 1,1", "RESTART"])
def test_nothing_is_played_before_start(command):
    assert talk(command) == ["ERROR there is no board yet: send START first"]


def test_the_time_for_a_move():
    assert allowance(timeout_turn=0).seconds() <= 0
    assert 0 < allowance(timeout_turn=1000, timeout_match=0).seconds() < 1
    assert allowance(timeout_turn=1000, timeout_match=0, time_left=100).seconds() < 0.1
    assert 0 < allowance(timeout_turn=30_000, timeout_match=180_000, time_left=10_000).seconds() < 1
    assert allowance(timeout_match=180_000, time_left=-20).seconds() <= 0


def test_the_longest_game_fits_in_the_match_and_the_next_starts_afresh():
    clock = allowance(timeout_turn=30_000, timeout_match=60_000)
    first, total = clock.seconds(), 0
    for _ in range(26 * 26 // 2):
        total += (seconds := max(clock.seconds(), 0))
        clock.spend(seconds)
    clock.start_game()
    assert total < 60
    assert clock.seconds() == first


def test_with_time_enough_it_plays_level_3():
    own, other = [(6, 6), (7, 6), (9, 8), (9, 9)], [(0, 0), (19, 0), (0, 19), (19, 19)]
    move = choose(own, other, level=3)
    assert move.rule == "deep search"
    assert think(lambda: board_with(own, other, 20), 1, Allowance(turn_seconds=600)) == (move.x, move.y)


def test_little_memory_cuts_the_search_short():
    limit = allowance(timeout_turn=600_000, max_memory=38_000_000)
    before = stats().instantiations
    assert think(lambda: board_with([(9, 9)], [(10, 10), (10, 8)], 20), 1, limit)
    assert 0 < stats().instantiations - before <= limit.steps() + 100


def test_the_last_search_that_finished_gives_the_move(monkeypatch):
    def search(seed, level, depth, board):
        if depth > 2:
            raise LimitError("out of time", "seconds")
        return level, depth

    monkeypatch.setattr(time_control, "_search", search)
    assert think(lambda: None, 1, allowance(timeout_turn=600_000)) == (3, 2)

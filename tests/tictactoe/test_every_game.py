"""One suite for every game: the built-in ones, and the examples."""

import gc
import os
import random
import re
import sys
from pathlib import Path

import pytest

from tictactoe import classic, gomoku, load_game, quarto
from tictactoe.answers import answer, games_with
from tictactoe.quarto.spelling import code
from typelist import unit

EXAMPLES = [
    Path(__file__).parents[2] / "examples" / f"{name}.py" for name in ("connect_four", "dots_and_boxes")
]
FILES = {str(path): path.read_text(encoding="utf-8") for path in EXAMPLES}
GAMES = games_with(FILES)
COMMANDS = {"classic": [], "quarto": ["quarto"], "gomoku": ["gomoku"]}
COMMANDS |= {path.stem: ["--game", str(path)] for path in EXAMPLES}
#: `choose`, and a position for it.
CHOOSERS = {
    "classic": (classic.choose, ["xeeeeeeee"]),
    "quarto": (quarto.choose, [[1] + [None] * 15, 2]),
    "gomoku": (gomoku.choose, [[(3, 3)], [(4, 4)]]),
    **{path.stem: (load_game(path).choose, [[1]]) for path in EXAMPLES},
}
SMALL_BOARD = {"gomoku": ["--size=5"]}

each_game = pytest.mark.parametrize("name", GAMES)


def ask(route, **request):
    status, body = answer(route, request, FILES)
    assert status == 200, body
    return body


def random_game(name, seed):
    dice, game = random.Random(seed), GAMES[name].load()
    while game.turn:
        game.play([dice.choice(game.legal)])
    return game


@each_game
@pytest.mark.parametrize("seed", range(3))
def test_a_random_game_ends_with_a_verdict_and_its_lines_on_the_board(name, seed):
    game = random_game(name, seed)
    assert game.verdict in ("first", "second", "draw") and game.legal == []
    assert set(game.actors) == {"first", "second"}
    assert all(game.marks()[cell] for line in game.lines for cell in line)


@each_game
def test_every_offered_act_is_legal_and_no_other(name):
    acts = random_game(name, 5).acts
    for count in 0, 1, len(acts) // 2, len(acts) - 1:
        game = GAMES[name].load().play(acts[:count])
        assert [act for act in range(-2, 402) if game.allows(act)] == sorted(game.legal) != []
        assert ask(f"{name}/replay", moves=acts[:count])["legal"] == [act for act in game.legal if act != -1]


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("level", range(4))
def test_a_level_repeats_itself_whatever_the_memo_holds(name, level):
    request = {"moves": random_game(name, 1).acts[:-2], "level": level, "seed": 7}
    first = ask(f"{name}/replay/move", **request)
    game = GAMES[name].load().play(request["moves"])
    with unit():
        game.acts_in(game.reply(8, level))
        assert game.acts_in(game.reply(7, level)) == first["moves"] != []
    assert first["reason"].endswith(".")
    assert set(game.play(first["moves"]).actors[len(request["moves"]) :]) == {game.actors[-1]}


@each_game
def test_the_routes_play_to_an_end(name):
    moves = []
    while (view := ask(f"{name}/replay", moves=moves))["turn"]:
        level = 1 if view["turn"] == "first" else 0
        moves += ask(f"{name}/replay/move", moves=moves, level=level, seed=3)["moves"]
    assert view["outcome"] and len(view["movers"]) == len(moves)
    assert answer(f"{name}/replay/move", {"moves": moves}, FILES)[0] == 422


def answers_for(name):
    """Every answer in turn, again and again. Those that are not legal are refused, and the next is tried."""
    if name == "gomoku":
        return [f"{column}{row}" for column in "abcde" for row in range(1, 6)]
    spelled = [code(piece) for piece in range(16)] if name == "quarto" else []
    return [*map(str, range(35)), *spelled] * 30


@pytest.mark.slow
@each_game
def test_the_terminal_plays_to_an_end(name, folder):
    side = "--figure=X" if name in ("classic", "gomoku") else "--turn=first"
    arguments = *COMMANDS[name], "play", "--level=1", "--seed=1", side, *SMALL_BOARD.get(name, [])
    printed = folder.output(*arguments, answers="\n".join(answers_for(name)) + "\n")
    assert re.search(r"(winner \(\w+\)|Draw|result: .*)\n\Z", printed)
    assert os.listdir(folder.path / "generated") == []


@each_game
def test_a_match_adds_up(name, folder):
    printed = folder.output(
        *COMMANDS[name], "match", "1", "0", "-n3", "--seed=1", "--show", *SMALL_BOARD.get(name, [])
    )
    first, second, in_all = ([int(n) for n in line.split()[-4:]] for line in printed.splitlines()[-3:])
    assert (first[0], second[0], printed.count("\nGame ")) == (2, 1, 2)
    assert in_all == [one + other for one, other in zip(first, second, strict=True)]
    assert (sum(in_all[1:]), in_all[2]) == (3, printed.count(". Draw."))


@each_game
def test_explain_gives_a_reason_and_then_the_move(name, folder):
    folder.write(level=2, rand=1)
    printed = folder.output(*COMMANDS[name], "explain")
    assert re.search(r"^Rule: +[a-z ]+\. [A-Z].*\.$", printed, re.MULTILINE)
    assert printed.endswith("\n\n" + folder.output(*COMMANDS[name]))


@each_game
@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"level": "2"}, TypeError, "level: expected an integer, got str"),
        ({"seed": None}, TypeError, "seed: expected an integer, got NoneType"),
        ({"level": 4}, ValueError, "level 4 is out of range: expected 0, 1"),
    ],
)
def test_a_bad_argument_is_named(name, arguments, error, message):
    choose, position = CHOOSERS[name]
    with pytest.raises(error, match=message):
        choose(*position, **arguments)


@each_game
def test_true_is_one(name):
    choose, position = CHOOSERS[name]
    assert choose(*position, True, True) == choose(*position, 1, 1)


@pytest.mark.slow
@each_game
def test_new_seeds_leave_nothing_behind(name):
    choose, position = CHOOSERS[name]

    def blocks_after(seeds):
        for seed in seeds:
            choose(*position, level=1, seed=seed)
        gc.collect()
        return sys.getallocatedblocks()

    settled = blocks_after(range(100))
    assert blocks_after(range(100, 200)) - settled < 2000


@pytest.mark.parametrize("arguments", [["--vers"], ["play", "--lev", "1"], ["quarto", "--sq"]])
def test_a_flag_is_not_abbreviated(folder, arguments):
    done = folder.run(*arguments)
    assert (done.returncode, "unrecognized arguments" in done.stderr) == (2, True)


def test_answering_needs_no_package_thread_or_process(folder):
    script = (
        "import sys; from tictactoe.answers import answer\n"
        f"assert answer('connect_four/replay/move', {{'moves': []}}, {FILES!r})[0] == 200\n"
        "assert answer('quarto/replay/move', {'moves': []})[0] == 200\n"
        "assert answer('classic/replay/move', {'moves': []})[0] == 200\n"
        "threading = sys.modules.get('threading')\n"
        "print('subprocess' in sys.modules, bool(threading) and threading.active_count() > 1)"
    )
    done = folder.python("-c", script)
    assert (done.stdout, done.stderr) == ("False False\n", "")

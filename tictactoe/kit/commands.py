"""The commands that every game has: `move`, `selfplay`, `play`, `explain` and `match`.

A command imports what only it needs, so that a move does not load the others.
"""

from collections.abc import Callable
from functools import partial

from typelist import evaluate

from ..inputs.files import flags
from ..inputs.integers import parse_between, parse_integer
from ..inputs.settings import LEVEL_FILE, SEED_FILE, parse_level
from .game import Game
from .options import Command, Flag
from .values import measured

#: Every game of a match stays in memory until its one evaluation ends.
MOST_GAMES = 10_000


def commands_of(game: Game) -> Command:
    """The `move` command, with all the game's commands under it."""

    def command(name: str, about: str, run: Callable[[Game], None], shared_flags: list[Flag]) -> Command:
        def prepare_and_run() -> None:
            game.prepare()
            run(game)

        own_flags = [flag for flag, commands in game.own_flags.items() if name in commands]
        # Flags are parsed in this order, since whether a position is legal may depend on the variant.
        return Command(about, prepare_and_run, own_flags + shared_flags)

    file, levels = game.position_file, f"from 0 to {game.levels[-1]}"
    level, seed = partial(Flag, parse=partial(parse_level, game.levels)), partial(Flag, parse=parse_integer)
    inputs = [
        game.position_flag,
        level("--level", f"{levels} (default: {LEVEL_FILE})"),
        seed("--seed", f"a whole number (default: {SEED_FILE}, the last build's, or a new one)"),
    ]
    for_play = [
        level("--level", f"how well the compiler plays, {levels} (default: ask)"),
        seed("--seed", "one seed for all the compiler's moves (default: a new one for each)"),
        game.sides.flag,
    ]
    for_explain = [*inputs, Flag("--debug", "step through the move instead", action="store_true")]
    for_match = [
        level("LEVEL", "whose score it is", default=3, nargs="?"),
        level("OPPONENT", "the other level", default=2, nargs="?"),
        Flag("-n --games", "how many games", partial(parse_between, 1, MOST_GAMES), game.usual_games),
        seed("--seed", "the first game's seed, from which the others follow (default: a new one)"),
        Flag("--show", "print each game too", action="store_true"),
    ]
    shared = {
        "move": (f"print the compiler's reply to {file}", _move, inputs),
        "selfplay": (f"let the compiler play {file} to its end", _selfplay, inputs),
        "play": ("play a game against the compiler", _play, for_play),
        "explain": (f"say why the compiler replies to {file} as it does", _explain, for_explain),
        "match": ("play games between two levels, and print the score", _match, for_match),
    }
    commands = {name: command(name, *rest) for name, rest in shared.items()}
    return commands["move"]._replace(commands={**commands, **game.own_commands})


def _move(game: Game) -> None:
    game.print_move(game.move())


def _selfplay(game: Game) -> None:
    game.print_game(game.selfplay())


def _play(game: Game) -> None:
    from .play import play

    play(game, flags["level"], flags[game.sides.flag.key], flags["seed"])


def _explain(game: Game) -> None:
    seed, level = game.read_files()
    if flags["debug"]:
        from typelist.tools import debug, register_picture

        for pattern, draw in game.debugger_pictures():
            register_picture(pattern, draw)
        debug(game.reply(seed, level))
        return
    from .reports import print_explanation

    reply, cost = measured(partial(evaluate, game.reply(seed, level)))
    explanation = game.explanation(seed, level, reply)
    print(game.reply_source(seed, level), game.picture(), sep="\n\n", end="\n\n")
    print_explanation(explanation, cost["instantiations"])
    game.print_move(reply)


def _match(game: Game) -> None:
    from .match import print_match

    print_match(game, flags["LEVEL"], flags["OPPONENT"], flags["games"], flags["seed"], flags["show"])

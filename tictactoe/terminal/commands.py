"""The four commands that every game has: `move`, `selfplay`, `play` and `explain`.

Each is the game's module of that name, which is imported only when the command runs. Importing `move` or
`selfplay` reads the player's files, and that has to wait for `-C` and the other flags.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..games import module_of
from ..inputs.files import overrides
from ..inputs.integers import parse_integer
from ..inputs.settings import LEVEL_FILE, SEED_FILE, parse_level, read_level, read_seed
from .options import Commands, add_shared_flag, parsed


class Inputs(NamedTuple):
    """What a game reads."""

    board_file: str
    #: How a position is written, for the help.
    notation: str
    parse_board: Callable[[str, str], object]
    read_board: Callable[[], object]
    levels: list[int]


class GameCommands:
    """Adds the four commands. A game can then add flags of its own to their parsers."""

    def __init__(self, commands: Commands, game: str, inputs: Inputs) -> None:
        self._game, self._inputs = game, inputs
        file, levels = inputs.board_file, f"from 0 to {inputs.levels[-1]}"
        move, selfplay = partial(self.run_program, "move"), partial(self.run_program, "selfplay")
        commands.parser.set_defaults(action=move)
        self.program_parsers = [
            commands.parser,
            commands.add("move", move, f"print the compiler's reply to {file}"),
            commands.add("selfplay", selfplay, f"let the compiler play {file} to its end"),
        ]
        self.play_parser = play = commands.add("play", self._play, "play a game against the compiler")
        add_shared_flag(play, "level", f"how well the compiler plays, {levels} (default: ask)")
        add_shared_flag(play, "seed", "one seed for all the compiler's moves (default: a new one for each)")
        about = f"say why the compiler replies to {file} as it does"
        self.explain_parser = commands.add("explain", self._explain, about)
        self.explain_parser.add_argument("--debug", action="store_true", help="step through the move instead")
        for parser in *self.program_parsers, self.explain_parser:
            add_shared_flag(parser, "board", f"{inputs.notation} (default: {file})")
            add_shared_flag(parser, "level", f"{levels} (default: {LEVEL_FILE})")
            about = f"a whole number (default: {SEED_FILE}, the last build's, or a new one)"
            add_shared_flag(parser, "seed", about)

    def take_flags(self, options: Namespace) -> None:
        """From now on, `--board`, `--level` and `--seed` are read in place of their files, if given."""
        board = parsed(vars(options).get("board"), "--board", self._inputs.parse_board)
        level, seed = self._level_flag(options), seed_flag(options)
        overrides.set({self._inputs.board_file: board, LEVEL_FILE: level, SEED_FILE: seed})

    def run_program(self, name: str, options: Namespace) -> None:
        self.take_flags(options)
        module_of(self._game, name).main()

    def _play(self, options: Namespace) -> None:
        from .loop import play

        start_game = module_of(self._game, "play").game_starter(options)
        play(start_game, self._inputs.levels, self._level_flag(options), seed_flag(options))

    def _explain(self, options: Namespace) -> None:
        self.take_flags(options)
        board = self._inputs.read_board()
        inputs = read_seed(), read_level(self._inputs.levels), board
        if options.debug:
            module_of(self._game, "debugging").debug_move(*inputs)
        else:
            module_of(self._game, "explain").explain(*inputs)

    def _level_flag(self, options: Namespace) -> int | None:
        return parsed(vars(options).get("level"), "--level", partial(parse_level, self._inputs.levels))


def seed_flag(options: Namespace) -> int | None:
    return parsed(vars(options).get("seed"), "--seed", parse_integer)


def add_figure_flag(play: ArgumentParser) -> None:
    play.add_argument("--figure", help="your figure, X or O; X moves first (default: ask)")

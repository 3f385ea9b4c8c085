"""`Game`: all that the commands and the server know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import Any

from ..inputs.files import flags
from ..inputs.settings import read_level, read_seed
from .explanations import Explanation, Pictures
from .options import Command, Flag
from .prompts import FIGURES
from .so_far import GameSoFar


class Game(GameSoFar, ABC):
    """A game in progress, with its files, its drawing, its prompts and its part of the server's answers."""

    levels: list[int]
    #: The file that holds the position, and the flag that replaces it.
    position_file: str
    position_flag: Flag
    sides = FIGURES
    #: The game's own flags, each with the commands that take it; and its own commands.
    own_flags: Mapping[Flag, Collection[str]] = {}
    own_commands: Mapping[str, Command] = {}
    #: What `play` prints before the first move.
    introduction = ""
    #: How many games a match has, unless `--games` says.
    usual_games = 10
    #: For /openapi.json: the fields that `view` and `reason` add, and the fields of a request as an example.
    view_fields: Mapping[str, object] = {}
    reason_fields: Mapping[str, object] = {}
    example: Mapping[str, object] = {}

    #: These print what `move` and `selfplay` give.
    print_move: Callable[[object], None]
    print_game: Callable[[object], None]

    def __init__(self) -> None:
        super().__init__(self.rules)

    def __reduce__(self) -> tuple[Any, ...]:
        """`play` sends the game to a new process, which reads the position from a file."""
        return type(self), ()

    def first_table(self) -> object:
        """A game with variants adds parameters. They are the names of its flags, and fields of a request."""
        return self.rules.start

    def prepare(self) -> None:
        """Before a command runs, start the variant that the flags ask for."""
        variant = {flag.key: flags[flag.key] for flag in self.own_flags if flag.key in flags}
        self.start_at(self.first_table(**variant))

    @abstractmethod
    def read_position(self) -> object:
        """Go to the position in the game's file."""

    def read_files(self) -> tuple[int, int]:
        """Go to the position in the game's file, and give the seed and the level."""
        self.read_position()
        return read_seed(), read_level(self.levels)

    @abstractmethod
    def reply(self, seed: int, level: int) -> Any:
        """The expression for the compiler's reply, which is the rest of this turn."""

    def reply_to_files(self) -> Any:
        return self.reply(*self.read_files())

    def move(self) -> object:
        """The reply to the `.inl` files. It is computed as a module is imported, so once in a process."""
        flags["game"] = self
        from .move import result

        return result

    @abstractmethod
    def selfplay(self) -> Any:
        """The game from the `.inl` files to its end, with the compiler on both sides."""

    @abstractmethod
    def picture(self) -> str: ...

    def saved(self) -> str:
        """The text of the position's file."""
        return self.picture()

    @abstractmethod
    def ask_act(self) -> int:
        """Ask until the person names an act that the rules allow."""

    def show_reply(self, reply: object) -> None:
        """Print the compiler's reply in `play`. It has been played already."""
        self.print_move(reply)

    def show_game(self, acts: list[int]) -> None:
        """Play the acts of a match's game, and print it."""
        print(self.play(acts).picture())

    @abstractmethod
    def reply_source(self, seed: int, level: int) -> str:
        """The source of `reply(seed, level)`, shortened."""

    @abstractmethod
    def explanation(self, seed: int, level: int, reply: Any) -> Explanation: ...

    def debugger_pictures(self) -> Pictures:
        return []

    @abstractmethod
    def routes(self) -> Mapping[str, Callable[..., Any]]:
        """`move`, and any other route that takes a position, by its path. See `routes.py`."""

    @abstractmethod
    def view(self) -> dict[str, object]:
        """For the route `replay`: the `position`, the `cells`, the `last` cell, and the `view_fields`."""

    @abstractmethod
    def reason(self, seed: int, level: int, reply: Any) -> dict[str, object]:
        """For the route `replay/move`: the `rule`, the `reason`, and the `reason_fields`."""

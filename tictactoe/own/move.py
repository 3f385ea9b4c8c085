"""One turn of the game that `--game` names. Importing this module reads the `.inl` files and computes it."""

from typing import Any

from ..inputs.files import flags
from ..inputs.settings import read_level, read_seed
from .api import LEVELS
from .parse import read_moves

reply: Any = read_moves(flags["game"]).reply(read_seed(), read_level(LEVELS))


class result(reply):  # type: ignore[misc]  # the move is computed by this statement
    """The compiler's answer to the game's `.inl` file."""

"""One turn of the running command's game. Importing this module reads the `.inl` files and computes it."""

from typing import Any

from ..inputs.files import flags

reply: Any = flags["game"].reply_to_files()


class result(reply):  # type: ignore[misc]  # the move is computed by this statement
    """The compiler's answer to the game's `.inl` file."""

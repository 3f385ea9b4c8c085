"""`explain --debug`: the debugger on one move, with boards drawn as boards."""

from typing import Any

from typelist import _, list_of, to_python
from typelist.tools import debug, register_picture

from .render import board_text
from .rules import e, game, o, x


def debug_move(seed: Any, level: Any, board: Any) -> None:
    debug(game[seed, level, board])


def _board_picture(nine_items: object) -> str | None:
    cells = to_python(nine_items)
    return board_text(cells) if all(cell in (e, x, o) for cell in cells) else None


register_picture(list_of[_, _, _, _, _, _, _, _, _], _board_picture)

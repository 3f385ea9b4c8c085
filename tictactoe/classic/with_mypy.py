"""`--compiler mypy` and `verify`: mypy computes the move or the self-play, or confirms a build's."""

from pathlib import Path

from typelist import to_python

from ..compiling.with_mypy import Rejected, check, revealed
from ..inputs.errors import InputError
from ..inputs.settings import GENERATED, read_level, read_seed
from . import rules
from .parse import LEVELS, read_board

_PROGRAM = """\
from typing import Literal

from tictactoe.classic.rules import e, game, o, x
from tictactoe.classic.rules.turn import whole_game
from typelist import Eval, list_of

Seed = Literal[{seed}]  # mypy's parser takes no very long number in an annotation
result: Eval[{template}[Seed, Literal[{level}], list_of[{cells}]]]
"""
#: The template behind each module of `generated/`.
_TEMPLATES = {"move": "game", "selfplay": "whole_game"}

# The rules are applied in a module of their own, which no specialization in `generated/` can reach.
_CONFIRMATION = """\
from typing import assert_type

import {name}
import {name}_by_the_rules
from typelist import Eval

assert_type({name}_by_the_rules.result, Eval[{name}.result])
"""


def verify() -> None:
    """Have mypy confirm that `generated/` holds what the rules give for the `.inl` files."""
    modules: dict[str, str | bytes] = {}
    paths = [Path(GENERATED, f"{name}.py") for name in _TEMPLATES]
    for path, (name, template) in zip(paths, _TEMPLATES.items(), strict=True):
        if not path.is_file():
            raise InputError(str(path), "is missing: run `make` first")
        modules[name] = path.read_bytes()
        modules[f"{name}_by_the_rules"] = _program(template)
        modules[f"confirm_{name}"] = _CONFIRMATION.format(name=name)
    try:
        check(modules)
    except Rejected as rejection:
        advice = "If the .inl files have changed since the build, run `make` again"
        raise Rejected(f"{GENERATED}/ is not confirmed. {advice}.\n{rejection}") from None
    print(f"mypy confirms {' and '.join(map(str, paths))}")


def computed(template: str) -> object:
    """The type that mypy computes when the template is applied to the `.inl` files."""
    return revealed(_program(template) + "reveal_type(result)\n", rules)


def _program(template: str) -> str:
    cells = ", ".join([figure.__name__ for figure in to_python(read_board())])
    return _PROGRAM.format(template=template, level=read_level(LEVELS), seed=read_seed(), cells=cells)

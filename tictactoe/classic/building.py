"""What `make` does: roll a seed, compile both programs into `generated/`, and print the move."""

import sys

from typelist import evaluate, from_python, to_python

from ..generated import list_source, roll_seed, write_module
from ..inl import GENERATED, read_level
from . import rules, showing
from .reading import LEVELS, read_board


def build() -> None:
    # Bad input should leave the last build, and the seed that replays it, as they are.
    read_board()
    read_level(LEVELS)
    try:
        roll_seed()
        _write_programs()
    except OSError as error:
        print(f"{GENERATED}/ cannot be written ({error.strerror}); printing the move only", file=sys.stderr)
    from .move import main

    main()


def _write_programs() -> None:
    from . import move, selfplay  # only now, because importing them reads the seed

    inputs = f"at level {move.level}, with seed {move.rand}"
    reply = repr(evaluate(move.result))
    results = list_source([from_python(result) for result in to_python(selfplay.result)])
    for name, about, source, printer in (
        ("move", "The reply to board.inl", reply, showing.print_move),
        ("selfplay", "The game from board.inl", results, showing.print_game),
    ):
        write_module(name, f"{about} {inputs}.", source, rules, (showing.__name__, printer.__name__))

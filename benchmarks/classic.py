"""Tic-tac-toe as a whole process, from start to exit."""

from ._processes import Process, compare


def run() -> None:
    compare(
        [
            _game("one move, level 2", "e,e,e,x,o,e,e,e,e", 2),
            _game("the same with `move`", "e,e,e,x,o,e,e,e,e", 2, "move"),
            _game("the same with `build`, which `make` runs", "e,e,e,x,o,e,e,e,e", 2, "build"),
            _game("one move, level 0", "e,e,e,x,o,e,e,e,e", 0),
            _game("one move, level 3, empty board", "e,e,e,e,e,e,e,e,e", 3),
            # The positions where level 3 takes the most instantiations.
            _game("one move, level 3, X in the centre", "e,e,e,e,x,e,e,e,e", 3),
            _game("one move, level 3, O in a corner too", "e,e,e,e,x,e,e,e,o", 3),
            _game("one move, level 3, O in the centre", "e,e,e,e,o,e,x,e,e", 3),
            _game("self-play, level 2", "e,e,e,e,e,e,e,e,e", 2, "selfplay"),
        ]
    )


def _game(label: str, board: str, level: int, *command: str) -> Process:
    files = {"board.inl": board, "level.inl": str(level), "rand.inl": "12345"}
    return Process(label, ["-m", "tictactoe", *command], files)

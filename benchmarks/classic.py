"""Tic-tac-toe as a whole process, from start to exit."""

from ._processes import Process, compare


def run() -> None:
    compare(
        [
            _game("one move, level 2", "e,e,e,x,o,e,e,e,e", 2),
            _game("one move, level 0", "e,e,e,x,o,e,e,e,e", 0),
            _game("self-play, level 2", "e,e,e,e,e,e,e,e,e", 2, "selfplay"),
        ]
    )


def _game(label: str, board: str, level: int, *command: str) -> Process:
    files = {"board.inl": board, "level.inl": str(level), "rand.inl": "12345"}
    return Process(label, ["-m", "tictactoe", *command], files)

"""ThreatSpace's moves, for another Python to run: a line `[seed, own, other]` in, a line `[x, y]` out."""

import contextlib
import importlib
import io
import json
import random
import sys

SIZE = 15


def main() -> None:
    board_of = importlib.import_module("gomoku").Board  # the package has no types to check
    player = importlib.import_module("gomoku.player").ThreatSpace()
    turns = 0
    for seed, own, other in map(json.loads, sys.stdin):
        is_same_game, turns = len(own + other) == turns + 2, len(own + other)
        sides = (other, own) if turns % 2 else (own, other)
        board = board_of(*(sum(1 << (y * SIZE + x) for x, y in stones) for stones in sides), turns)
        # It follows a winning line from move to move, and would go on into a cell that has been taken.
        if not (
            is_same_game and all(board.is_valid_index(step.gain_square) for step in player.winning_line[-1:])
        ):
            player.winning_line = []
        random.seed(f"{seed} {turns}")
        with contextlib.redirect_stdout(io.StringIO()):
            y, x = divmod(int(player.make_move(board)), SIZE)
        print(json.dumps([x, y]), flush=True)


if __name__ == "__main__":
    main()

"""Makes moves in a fresh process, with whichever checkout is on the path.

It reads `[game, [arguments of each move]]` as JSON, and prints the CPU time and the moves. The time includes
all first use, such as compiling, but not the import.
"""

import importlib
import json
import math
import sys
import time


def _measure(game: str, calls: list[list[object]]) -> tuple[float, list[str]]:
    from typelist import limits

    choose = importlib.import_module(f"tictactoe.{game}").choose
    started = time.process_time()
    with limits(seconds=math.inf):
        moves = [choose(*arguments) for arguments in calls]
    seconds = time.process_time() - started
    fields = ("cell", "give") if game == "quarto" else ("x", "y")
    return seconds, [str([getattr(move, field) for field in fields]) for move in moves]


if __name__ == "__main__":
    print(json.dumps(_measure(*json.load(sys.stdin))))

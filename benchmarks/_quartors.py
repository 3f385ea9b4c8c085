"""quartors as a server of moves. This is a script, since it may need another Python than the benchmark's.

For each line `[board, hand, seed, simulations]` of JSON on its input, it prints `[cell, gift]`.
"""

import importlib
import json
import sys


def move(board: list[int | None], hand: int | None, seed: int, simulations: int) -> list[int | None]:
    quartors = importlib.import_module("quartors")  # absent from the Python that checks the types

    # quartors reaches a position only by moves. No line has won yet, so any order of them will do.
    cells = [cell for cell, piece in enumerate(board) if piece is not None]
    first_gift, *gifts = [board[cell] for cell in cells] + [hand]
    state = quartors.State.initial()
    if first_gift is not None:
        state = state.apply(quartors.Action.give_only(first_gift))
    state = state.apply_many(map(quartors.Action.place_and_give, cells, gifts))

    engine = quartors.Mcts(quartors.MctsConfig(simulations=simulations), quartors.RolloutEvaluator())
    action = engine.search(state, seed=seed).select_action(seed=seed)
    return [action.position, action.give_piece]


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(move(*json.loads(line))), flush=True)

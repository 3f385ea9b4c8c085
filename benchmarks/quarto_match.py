"""Quarto: level 2 against level 1, taking turns to be the first player."""

from collections import Counter

from .quarto import turns

GAMES = 100


def run() -> None:
    for squares in False, True:
        results = Counter(_result(seed, squares) for seed in range(GAMES))
        score = (results["won"] + results["drawn"] / 2) / GAMES
        tally = ", ".join(f"{results[name]} {name}" for name in ("won", "drawn", "lost"))
        print(f"  {'squares' if squares else 'classic'}: {tally}; level 2 scores {score:.1%}", flush=True)
    print(f"  (seeds 0 to {GAMES - 1}; a draw is half a point)")


def _result(seed: int, squares: bool) -> str:
    """How one game ends for level 2."""
    side, levels = ("second", (1, 2)) if seed % 2 else ("first", (2, 1))
    *_, (_, last_move, _) = turns(levels, seed, squares)
    return {side: "won", "draw": "drawn"}.get(str(last_move.outcome), "lost")

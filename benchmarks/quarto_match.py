"""Quarto: level 2 against level 1, taking turns to be the first player."""

from collections import Counter

from tictactoe.kit.reports import progress

from .quarto import Player, at_level, turns

GAMES = 100


def run() -> None:
    match("classic", 2, at_level(1), GAMES)
    match("squares", 2, at_level(1), GAMES, squares=True)


def match(label: str, level: int, opponent: Player, games: int, squares: bool = False) -> None:
    """Play a level against an opponent, with seeds from 0, and print its score. A draw is half a point."""
    results = Counter(won=0, drawn=0, lost=0)
    slowest = 0.0
    with progress(label, games, results.total):
        for seed in range(games):
            goes_second = seed % 2
            players = (opponent, at_level(level)) if goes_second else (at_level(level), opponent)
            played = list(turns(players, seed, squares))
            side = "second" if goes_second else "first"
            results[{side: "won", "draw": "drawn"}.get(str(played[-1].outcome), "lost")] += 1
            slowest = max(slowest, *(turn.seconds for turn in played[goes_second::2]))
    score = (results["won"] + results["drawn"] / 2) / games
    tally = ", ".join(f"{count} {name}" for name, count in results.items())
    print(
        f"  {label}: {tally}; level {level} scores {score:.1%}; its slowest move took {slowest:.2f} s",
        flush=True,
    )

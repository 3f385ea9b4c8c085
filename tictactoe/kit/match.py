"""`match`: evaluate one expression that plays all the games, and print what it gives."""

from typelist import first, second, stats, to_python

from ..inputs.settings import fresh_seed
from ..rules.matches import duel, match
from .game import Game
from .reports import print_table, progress
from .values import call, played_out


def print_match(game: Game, host: int, guest: int, games: int, seed: int | None, show_games: bool) -> None:
    """The score is that of level `host`, which plays first in the first game."""
    seed, start, names = fresh_seed() if seed is None else seed, game.table, game.sides.names
    # Each game is one instantiation of `duel`, so its count is the number of games begun.
    with progress("Games", games, lambda: stats(duel).instantiations):
        result = played_out(call(match, game.contest(), host, guest, games, seed))
    records = to_python(call(second, result)) if show_games else []
    for number, (hosts_side, its_seed, (verdict, turns)) in enumerate(records, 1):
        levels = [f"{name} is level {host if side == hosts_side else guest}" for side, name in names.items()]
        ending = f"{names[verdict].capitalize()} wins" if verdict in names else "Draw"
        print(f"Game {number}, seed {its_seed}: {', '.join(levels)}. {ending}.")
        game.start_at(start).show_game([act for acts, _ in turns for act in acts])
        print()
    print(f"Level {host} against level {guest}: match[{host}, {guest}, {games}, {seed}]", end="\n\n")
    sides = *(f"as {name}" for name in names.values()), "in all"
    rows = [(side, *score) for side, score in zip(sides, to_python(call(first, result)), strict=True)]
    print_table([f"Level {host}", "Games", "Wins", "Draws", "Losses"], rows)

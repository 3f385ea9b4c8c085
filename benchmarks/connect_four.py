"""Connect Four in one file: OpenSpiel referees random games, and its `MCTSBot` plays level 3.

It needs the `bench` extra. `CONNECT_FOUR_GAMES` sets the number of games against the bot.
"""

import importlib
import os
import random
import statistics
import time
from collections import Counter
from typing import Any

from tictactoe import load_game
from tictactoe.kit.reports import progress
from tictactoe.kit.so_far import GameSoFar
from tictactoe.own.loading import read_game
from typelist import unit

from ._memory import peak_bytes
from ._processes import ROOT

SLOW = True
RULES = ROOT / "examples" / "connect_four.py"
RANDOM_GAMES = 1000
SIMULATIONS = 1000
SIDES = "first", "second"


def run() -> None:
    spiel = importlib.import_module("pyspiel")
    for seed in range(RANDOM_GAMES):
        with unit():
            referee(spiel.load_game("connect_four").new_initial_state(), random.Random(seed))
    print(f"  OpenSpiel agrees on every table of {RANDOM_GAMES:,} random games", flush=True)
    match(spiel, int(os.environ.get("CONNECT_FOUR_GAMES", 100)))


def outcome(state: Any) -> str | None:
    return {1: "first", -1: "second", 0: "draw"}[state.returns()[0]] if state.is_terminal() else None


def referee(state: Any, dice: random.Random) -> None:
    game = GameSoFar(read_game(RULES))
    while True:
        turn = None if state.is_terminal() else SIDES[state.current_player()]
        ours = game.turn, sorted(game.legal), game.verdict, [mark.lower() or "." for mark in game.marks()]
        if ours != (turn, state.legal_actions(), outcome(state), list("".join(str(state).split()))):
            raise AssertionError(f"OpenSpiel disagrees after {game.acts}")
        if turn is None:
            return
        state.apply_action(game.play([dice.choice(game.legal)]).acts[-1])


def match(spiel: Any, games: int) -> None:
    """The bot has OpenSpiel's usual settings: one random rollout, a UCT constant of 2, and its solver."""
    ours, theirs = load_game(RULES), spiel.load_game("connect_four")
    results, seconds = Counter(won=0, drawn=0, lost=0), []
    with progress("Games", games, results.total):
        for seed in range(games):
            rollout = spiel.RandomRolloutEvaluator(1, seed)
            bot = spiel.MCTSBot(theirs, rollout, 2.0, SIMULATIONS, 1000, True, seed, False)
            state, side = theirs.new_initial_state(), seed % 2
            while not state.is_terminal():
                if state.current_player() == side:
                    started = time.process_time()
                    state.apply_action(ours.choose(state.history(), 3, seed).acts[0])
                    seconds.append(time.process_time() - started)
                else:
                    state.apply_action(bot.step(state))
            results[{SIDES[side]: "won", "draw": "drawn"}.get(str(outcome(state)), "lost")] += 1
    tally = ", ".join(f"{count} {name}" for name, count in results.items())
    print(f"  {tally}; level 3 scores {(results['won'] + results['drawn'] / 2) / games:.1%}")
    times = f"median {statistics.median(seconds):.2f} s of CPU, slowest {max(seconds):.2f} s"
    print(f"  a move: {times}; the process's peak is {peak_bytes() / 1e6:.0f} MB")

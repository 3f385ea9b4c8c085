"""The move server under load: 16 clients, 2,000 mixed moves, and the workers' memory.

The requests are the positions of seeded games, shuffled, each with a seed of its own, so no answer can
come from a memo. The right answer to each is what `choose` gave in this process.
"""

import dataclasses
import json
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any

import httpx

from tictactoe import classic, gomoku, quarto
from typelist import unit

from ._serving import serving
from ._tables import print_table

CLIENTS = 16
WORKERS = 2
FIRST_BATCH = 200
#: The number of moves at each level, from 0 up. The searching levels are few because they are slow.
MIX = {"classic": (200, 200, 400, 100), "quarto": (150, 250, 200), "gomoku": (150, 290, 60)}
LONGEST_GOMOKU_GAME = 30

Position = dict[str, Any]


@dataclasses.dataclass(frozen=True)
class Case:
    game: str
    request: dict[str, Any]
    expected: dict[str, Any]


@dataclasses.dataclass(frozen=True)
class Game:
    choose: Callable[..., Any]
    start: Position
    after: Callable[[Position, Any], Position | None]  # None cuts the game short


def _after_gomoku(position: Position, move: Any) -> Position | None:
    own, other = position["own"], position["other"]
    is_long = len(own) + len(other) >= LONGEST_GOMOKU_GAME
    return None if is_long else {"own": other, "other": [*own, (move.x, move.y)]}


GAMES = {
    "classic": Game(classic.choose, {"board": "e" * 9}, lambda _, move: {"board": move.board}),
    "quarto": Game(
        quarto.choose,
        {"board": [None] * 16, "hand": None},
        lambda _, move: {"board": move.board, "hand": move.give},
    ),
    "gomoku": Game(gomoku.choose, {"own": [], "other": []}, _after_gomoku),
}


def run() -> None:
    chance = random.Random(1)
    cases = [
        case
        for game, counts in MIX.items()
        for level, count in enumerate(counts)
        for case in islice(_self_play(game, level, chance), count)
    ]
    chance.shuffle(cases)
    with serving("--workers", str(WORKERS)) as server, server.client() as client:
        started = time.perf_counter()
        results = _ask_all(client, cases[:FIRST_BATCH])
        early = server.workers()
        results += _ask_all(client, cases[FIRST_BATCH:])
        seconds = time.perf_counter() - started
        late = server.workers()
    _report(cases, results, seconds)
    _report_memory(early, late)


def _self_play(name: str, level: int, chance: random.Random) -> Iterator[Case]:
    game = GAMES[name]
    position = game.start
    while True:
        request = {**position, "level": level, "seed": chance.getrandbits(24)}
        with unit():
            move = game.choose(**request)
        yield Case(name, request, json.loads(json.dumps(dataclasses.asdict(move))))
        position = (None if move.outcome else game.after(position, move)) or game.start


def _ask_all(client: httpx.Client, cases: list[Case]) -> list[httpx.Response]:
    with ThreadPoolExecutor(CLIENTS) as clients:
        return list(clients.map(lambda case: client.post(f"/api/{case.game}/move", json=case.request), cases))


def _report(cases: list[Case], responses: list[httpx.Response], seconds: float) -> None:
    wrong = 0
    evaluations = defaultdict(list)
    for case, response in zip(cases, responses, strict=True):
        if response.is_success and case.expected.items() <= response.json().items():
            evaluations[case.game, case.request["level"]].append(response.json()["seconds"] * 1000)
        else:
            wrong += 1
            print(f"  WRONG: {case} got {response.status_code} {response.text}")
    rows = [
        (f"{game}, level {level}", f"{len(times)}", f"{statistics.median(times):.1f}", f"{max(times):.1f}")
        for (game, level), times in sorted(evaluations.items())
    ]
    print_table(["evaluating", "moves", "median ms", "worst ms"], rows)
    waits = statistics.quantiles([response.elapsed.total_seconds() * 1000 for response in responses], n=100)
    print(f"  {len(cases):,} moves for {CLIENTS} clients by {WORKERS} workers: {wrong} wrong")
    waiting = f"a client waits {waits[49]:.0f} ms (median), {waits[98]:.0f} ms (99th percentile)"
    print(f"  {len(cases) / seconds:.0f} moves/s; {waiting}")


def _report_memory(early: dict[int, int], late: dict[int, int]) -> None:
    if early.keys() != late.keys():
        print("  a worker was replaced during the run")
    for pid in sorted(early.keys() & late.keys()):
        sizes = f"{early[pid] / 1e6:.1f} MB after {FIRST_BATCH} moves, {late[pid] / 1e6:.1f} MB after all"
        print(f"  worker {pid}: {sizes} ({late[pid] / early[pid] - 1:+.0%})")
    print("  (the smallest only replays the page's games, and is idle here)")

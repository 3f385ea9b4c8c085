"""A worker process: answers each line of standard input, and ends when the input does.

A question names a route and gives its request as data. Nothing that a client sends is evaluated as code.
"""

import gc
import json
import sys
import traceback
from collections.abc import Mapping
from typing import Any

from typelist import stats

from ..answers import answer
from ..games import GAMES

#: Garbage is collected after a request that makes more instantiations than this.
LARGE_SEARCH = 10_000


def reply(
    task: str, arguments: dict[str, Any], deadline: float, files: Mapping[str, str] = {}
) -> dict[str, Any]:
    """Either `status` and `body`, or `bug`."""
    try:
        status, body = answer(task, arguments, files, deadline)
    except Exception:
        return {"bug": traceback.format_exc()}
    return {"status": status, "body": body}


def main() -> None:
    for game in GAMES.values():
        game.load().routes()
    gc.freeze()  # the rules are never freed, so collections need not scan them
    print("{}", flush=True)
    for line in sys.stdin:
        first_count = stats().instantiations
        print(json.dumps(reply(**json.loads(line))), flush=True)
        if stats().instantiations - first_count > LARGE_SEARCH:
            # This empties Python's free lists, whose scattered tuples pin the memory of the search.
            gc.collect()


if __name__ == "__main__":
    main()

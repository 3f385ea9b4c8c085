"""A worker process: answers each line of standard input, and ends when the input does.

A question names one of `TASKS` and gives its arguments as data. Nothing in it is evaluated as code.
"""

import gc
import json
import sys
import traceback
from collections.abc import Callable
from typing import Any

from typelist import LimitError, limits, stats, unit

from ..games import GAMES, module_of
from ..turns import IllegalAct

#: Garbage is collected after a request that makes more instantiations than this.
LARGE_SEARCH = 10_000

TASKS: dict[str, Callable[..., dict[str, Any]]] = {
    f"{game}/{path}": task for game in GAMES for path, task in module_of(game, "answers").ANSWERS.items()
}


def answer(task: str, arguments: dict[str, Any], deadline: float) -> dict[str, Any]:
    """One of `result`, `illegal`, `exceeded` and `bug`. What was instantiated for it is freed."""
    with unit(), limits(seconds=deadline):
        try:
            return {"result": TASKS[task](**arguments)}
        except IllegalAct as error:
            return {"illegal": str(error), "move": error.number, "cause": error.cause}
        except ValueError as error:
            return {"illegal": str(error)}
        except LimitError as error:
            return {"exceeded": error.resource}
        except Exception:
            return {"bug": traceback.format_exc()}


def main() -> None:
    gc.freeze()  # the rules are never freed, so collections need not scan them
    print("{}", flush=True)
    for line in sys.stdin:
        first_count = stats().instantiations
        print(json.dumps(answer(**json.loads(line))), flush=True)
        if stats().instantiations - first_count > LARGE_SEARCH:
            # This empties Python's free lists, whose scattered tuples pin the memory of the search.
            gc.collect()


if __name__ == "__main__":
    main()

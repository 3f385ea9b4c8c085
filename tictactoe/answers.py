"""The answer to any route, as plain data. It needs no server, thread or process, so a browser can run it."""

import json
from collections.abc import Mapping
from functools import partial
from itertools import starmap
from typing import Any

from typelist import LimitError, TemplateError, limits, unit

from .games import GAMES, Entry
from .inputs.settings import DEFAULT_LEVEL, fresh_seed
from .kit.game import Game
from .kit.mistakes import mistake_text
from .kit.routes import Route, routes_of
from .kit.so_far import IllegalAct
from .kit.values import seed_and_level
from .own.game import OwnGame
from .own.loading import Mistake, loaded


def answer(
    route: str, request: Mapping[str, Any], files: Mapping[str, str] = {}, seconds: float | None = None
) -> tuple[int, Any]:
    """The HTTP status and the JSON for a route such as "quarto/replay". What it instantiated is freed.

    `files` has the text of each game in one file, by its path. The route "games" lists all the games.
    """
    name, _, path = route.partition("/")
    try:
        if route == "games":
            listed = games_with(files).items()
            return 200, [{"name": name, "title": each.title, "about": each.about} for name, each in listed]
        entry = GAMES.get(name) or games_with(files).get(name)
        if entry is None or (found := routes_of(game := entry.load()).get(path)) is None:
            return 404, {"detail": "there is no such route"}
        with unit(), limits(seconds=seconds):
            result = _with_level_and_seed(game, found, request) if found.searches else found.answer(**request)
        return 200, json.loads(json.dumps(result))
    except IllegalAct as error:
        return 422, {"detail": str(error), "move": error.number, "cause": error.cause}
    except Mistake as error:
        return 422, {"detail": str(error), "mistake": True}
    except TemplateError as error:
        if isinstance(error, LimitError) and error.allowance:  # without one, no limit would be enough
            return 504, {"detail": overdue(error.resource)}
        return 422, {"detail": mistake_text(error), "mistake": True}
    except (TypeError, ValueError) as error:
        return 422, {"detail": str(error)}


def overdue(resource: str) -> str:
    return f"the search ran out of {resource}; a lower level needs less"


def games_with(files: Mapping[str, str]) -> dict[str, Entry]:
    own = starmap(loaded, files.items())
    return GAMES | {file.name: Entry(file.title, partial(OwnGame, file), file.about) for file in own}


def _with_level_and_seed(game: Game, route: Route, request: Mapping[str, Any]) -> dict[str, object]:
    seed = fresh_seed() if request.get("seed") is None else request["seed"]
    seed, level = seed_and_level(game.levels, seed, request.get("level", DEFAULT_LEVEL))
    return {**route.answer(**{**request, "level": level, "seed": seed}), "seed": seed}

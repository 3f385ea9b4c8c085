"""The models of a route's request and answer, made from its function as `kit/routes.py` describes."""

from collections.abc import Iterable, Mapping, Sequence
from inspect import signature
from typing import Annotated, Any, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, create_model

from ..inputs.settings import DEFAULT_LEVEL
from ..kit.game import Game
from ..kit.routes import Route

_LARGEST_SEED = 2**53 - 1  # the largest integer that every JSON reader holds exactly
_SEEDS = range(-_LARGEST_SEED, _LARGEST_SEED + 1)
#: Nothing is coerced or skipped: `"2"` and `true` are not levels, and a misspelt field is an error.
_STRICT = ConfigDict(strict=True, extra="forbid")
_EXAMPLE: dict[str, Any] = {"moves": [], "level": DEFAULT_LEVEL, "seed": 1}
#: JSON has only lists. Some OpenAPI tools cannot read the `prefixItems` of a tuple of fixed length either.
_AS_LISTS = {
    Iterable[int]: list[int],
    Iterable[int | None]: list[int | None],
    Iterable[Sequence[int]]: list[list[int]],
    tuple[tuple[int, int], ...]: list[list[int]],
}


def request_model(name: str, route: Route, game: Game) -> type[BaseModel]:
    parameters = [each for function in route.takes for each in signature(function).parameters.values()]
    hints = {each.name: each.annotation for each in parameters if each.kind != each.VAR_KEYWORD}
    defaults = {each.name: each.default for each in parameters if each.default is not each.empty}
    if route.searches:
        hints["level"] = Annotated[int, "How well the compiler plays.", game.levels]
        hints["seed"] = Annotated[int | None, "Left out or null, a fresh one is rolled and reported.", _SEEDS]
        defaults |= {"level": DEFAULT_LEVEL, "seed": None}
    example = {key: value for key, value in {**_EXAMPLE, **game.example}.items() if key in hints}
    config = _STRICT | ConfigDict(json_schema_extra={"examples": [example]})
    return create_model(f"{name}Request", __config__=config, **_fields(hints, defaults))


def answer_model(name: str, route: Route) -> type[BaseModel]:
    seed = {"seed": Annotated[int, "Send it again to get the same move."]} if route.searches else {}
    return create_model(f"{name}Answer", **_fields({**route.gives, **seed}, {}))


def _fields(hints: Mapping[str, Any], defaults: Mapping[str, object]) -> dict[str, Any]:
    return {name: _field(hint, defaults.get(name, ...)) for name, hint in hints.items()}


def _field(hint: Any, default: object) -> tuple[object, object]:
    kind, *notes = get_args(hint) if get_origin(hint) is Annotated else [hint]
    least, most = ("ge", "le") if kind in (int, int | None) else ("min_length", "max_length")
    settings: dict[str, Any] = {}
    for note in notes:
        settings |= {"description": note} if isinstance(note, str) else {least: note[0], most: note[-1]}
    return _AS_LISTS.get(kind, kind), Field(default, **settings)

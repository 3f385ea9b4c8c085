"""The types of functions as terms.

A parameter is a name and a type. The type is inside a kind, such as `KEYWORD_ONLY`, unless it may be passed
both by position and by name; and that is inside `NOT_REQUIRED` if it has a default.
"""

from collections.abc import Callable, Sequence
from typing import Any

from ..terms import Value, constant, is_term
from .shapes import (
    ELLIPSIS,
    GENERIC,
    OPEN,
    POSITIONAL_ONLY,
    SIGNATURE,
    VAR_KEYWORD,
    VAR_POSITIONAL,
    Entry,
    Shape,
    entries_of,
    generic,
    qualified,
    unpacked_by,
)


def parameter(name: str, of: Value, kind: Shape | None = None, *, has_default: bool = False) -> Entry:
    return name, qualified(kind.term((of,)) if kind else of, is_required=not has_default)


def signature(parameters: Sequence[Entry], result: Value) -> Value:
    """The type of a function. It is a plain `Callable[...]` if that can say all of it."""
    types = [of for _, of in parameters]
    if all(is_term(of, POSITIONAL_ONLY) for of in types):
        return generic(Callable, [*[of.args[0] for of in types], result])
    if types == [of for _, of in _any_parameters()]:
        return generic(Callable, [ELLIPSIS, result])
    return SIGNATURE.term((result, *[part for name, of in parameters for part in (constant(name), of)]))


def signature_parts(function: Value) -> tuple[list[Entry], Value] | None:
    """The inverse of `signature`. The parameters of a plain `Callable` are named `_0`, `_1` and so on."""
    if is_term(function, SIGNATURE):
        return entries_of(function), function.args[0]
    if function is Callable:
        return _any_parameters(), Any
    if not (is_term(function, GENERIC) or is_term(function, OPEN)) or function.args[0] is not Callable:
        return None
    parameters = []
    for index, of in enumerate(function.args[1:-1]):
        if is_term(repeated := unpacked_by(of), OPEN):  # `*tuple[int, ...]`
            parameters.append(parameter("args", repeated.args[1], VAR_POSITIONAL))
        elif function.head is OPEN and len(function.args) == 3:  # `...`, or a ParamSpec
            parameters += _any_parameters()
        else:
            parameters.append(parameter(f"_{index}", of, POSITIONAL_ONLY))
    return parameters, function.args[-1]


def _any_parameters() -> list[Entry]:
    return [parameter("args", Any, VAR_POSITIONAL), parameter("kwargs", Any, VAR_KEYWORD)]

"""The types of functions as terms.

A parameter is a name and a type. The type is inside a kind, such as `KEYWORD_ONLY`, unless it may be passed
both by position and by name; and that is inside `NOT_REQUIRED` if it has a default.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from keyword import iskeyword
from typing import Any

from ...core.hints.shapes import (
    CONCATENATE,
    ELLIPSIS,
    GENERIC,
    KEYWORD_ONLY,
    NOT_REQUIRED,
    OPEN,
    POSITIONAL_ONLY,
    SIGNATURE,
    VAR_KEYWORD,
    VAR_POSITIONAL,
    Entry,
    Shape,
    entries_of,
    generic,
    kind_of,
    qualified,
    unpacked_by,
)
from ...core.terms import Arguments, Term, Value, constant, is_term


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
    return parameters_in(function), function.args[-1]


def parameters_in(function: Term) -> list[Entry]:
    """The parameters of a `Callable[...]`. `...` and a ParamSpec are `*args: Any, **kwargs: Any`."""
    listed, rest = listed_and_rest(function)
    parameters = []
    for index, of in enumerate(listed):
        if is_term(repeated := unpacked_by(of), OPEN):  # `*tuple[int, ...]`
            parameters.append(parameter("args", repeated.args[1], VAR_POSITIONAL))
        else:
            parameters.append(parameter(f"_{index}", of, POSITIONAL_ONLY))
    return parameters if rest is None else parameters + _any_parameters()


def listed_and_rest(function: Term) -> tuple[Arguments, Value | None]:
    """The parameter types that a `Callable[...]` lists, and the `...` or the ParamSpec after them, if any."""
    listed = function.args[1:-1]
    if function.head is not OPEN or any(map(unpacked_by, listed)):
        return listed, None
    if type(listed[0]) is Term and listed[0].args[0] is CONCATENATE:
        listed = listed[0].args[1:]
    return listed[:-1], listed[-1]


def _any_parameters() -> list[Entry]:
    return [parameter("args", Any, VAR_POSITIONAL), parameter("kwargs", Any, VAR_KEYWORD)]


def misplaced(parameters: Sequence[Entry]) -> str | None:
    """What is wrong with these parameters, if a `def` could not have them."""
    order: list[Shape | None] = [POSITIONAL_ONLY, None, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD]
    for name, of in parameters:
        if not name.isidentifier() or iskeyword(name):
            return f"{name[:80]!r} is not a name for a parameter"
        if is_term(of, NOT_REQUIRED) and kind_of(of) in (VAR_POSITIONAL, VAR_KEYWORD):
            return f"{name} takes any number of arguments, so it cannot have a default"
    for (before, earlier), (name, of) in pairwise(parameters):
        step = order.index(kind_of(of)) - order.index(kind_of(earlier))
        if step < 0 or (step == 0 and kind_of(of) in (VAR_POSITIONAL, VAR_KEYWORD)):
            return f"the parameter {name} cannot come after {before}"
        lacks_default = is_term(earlier, NOT_REQUIRED) and not is_term(of, NOT_REQUIRED)
        if lacks_default and kind_of(of) in (POSITIONAL_ONLY, None):
            return f"the parameter {name} needs a default, since {before} before it has one"
    return None

"""The types of functions as terms.

A parameter is a name and a type. The type is inside a kind, such as `KEYWORD_ONLY`, unless it may be passed
both by position and by name; and that is inside `NOT_REQUIRED` if it has a default.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from keyword import iskeyword
from typing import Any

from ..terms import Value, constant, is_term
from .shapes import (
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
    bare,
    entries_of,
    generic,
    kind_of,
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


def paired_parameters(taken: Sequence[Entry], passed: Sequence[Entry]) -> list[tuple[Value, Value]] | None:
    """The types that meet when a function that has `taken` is called in each way that `passed` allows.

    None if one of those calls would not fit it.
    """
    own, other = _Parameters(taken), _Parameters(passed)
    takes_the_rest = (
        bare(other.rest) is bare(other.keywords) is Any
    )  # as `...` does, it stands for any others
    if bare(own.rest) is bare(own.keywords) is Any and len(taken) == 2:
        return []
    pairs: list[tuple[Value | None, Value]] = []
    used: set[str] = set()
    for index, (name, of) in enumerate(other.positional):
        is_named = kind_of(of) is None
        if index >= len(own.positional):
            pairs.append((own.rest, of))
            if is_named:
                pairs.append((own.named.get(name, own.keywords), of))
        elif is_named and (own.positional[index][0] != name or name not in own.named):
            return None
        else:
            used.add(own.positional[index][0])
            pairs.append((own.positional[index][1], of))
    for name, of in other.named.items():
        if kind_of(of) is KEYWORD_ONLY:
            if name in used and name in own.named:
                return None
            used |= {name} & own.named.keys()
            pairs.append((own.named.get(name, own.keywords), of))
    if not takes_the_rest:
        unused = {name: of for name, of in [*own.positional, *own.named.items()] if name not in used}
        if not all(is_term(of, NOT_REQUIRED) for of in unused.values()):
            return None
        if other.rest is not None:
            pairs += [
                (of, other.rest) for of in [own.rest, *[of for name, of in own.positional if name in unused]]
            ]
        if other.keywords is not None:
            pairs += [
                (of, other.keywords)
                for of in [own.keywords, *[own.named[n] for n in unused if n in own.named]]
            ]
    for one, two in pairs:
        lacks_default = is_term(two, NOT_REQUIRED) and not is_term(one, NOT_REQUIRED)
        if one is None or (lacks_default and kind_of(one) not in (VAR_POSITIONAL, VAR_KEYWORD)):
            return None
    return [(bare(one), bare(two)) for one, two in pairs]


class _Parameters:
    """Parameters by how they can be passed. `rest` is the `*args`, and `keywords` the `**kwargs`."""

    def __init__(self, parameters: Sequence[Entry]) -> None:
        self.positional = [(name, of) for name, of in parameters if kind_of(of) in (None, POSITIONAL_ONLY)]
        self.named = {name: of for name, of in parameters if kind_of(of) in (None, KEYWORD_ONLY)}
        self.rest = next((of for _, of in parameters if kind_of(of) is VAR_POSITIONAL), None)
        self.keywords = next((of for _, of in parameters if kind_of(of) is VAR_KEYWORD), None)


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
        if kind_of(of) in (POSITIONAL_ONLY, None) and is_term(earlier, NOT_REQUIRED) > is_term(
            of, NOT_REQUIRED
        ):
            return f"the parameter {name} needs a default, since {before} before it has one"
    return None

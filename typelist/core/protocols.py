"""How a term behaves as a Python object.

These methods need the evaluator, which needs terms. They are attached to `Term` here, above both.
"""

from __future__ import annotations

from typing import Any, Union

from . import expressions
from .errors import own_frames_hidden
from .evaluation import boxed, evaluate, to_python
from .expressions import bind, read_subscript, substitute, variables_in
from .notation import Named
from .terms import CONSTANT, Term
from .turns import building


def _repr(term: Term) -> str:
    from .display import source

    return source(term)


def _reduce(term: Term) -> tuple[Any, ...]:
    from .pickling import flatten, rebuild

    return rebuild, (flatten(term),)


def _getitem(alias: Term, subscript: object) -> Any:
    """`double = plus[N, N]` is a generic alias, so `double[3]` fills it in."""
    with own_frames_hidden, building:
        return boxed(substitute(alias, bind(variables_in((alias,)), read_subscript(subscript), alias)))


def _read_ordinary(thing: object, namespace: dict[str, Any] | None) -> Any:
    from .ordinary.reading import read_ordinary

    return read_ordinary(thing, namespace)


_METHODS: dict[str, object] = {
    "type": property(evaluate),
    "value": property(to_python),
    "__bool__": lambda term: term.head is not CONSTANT or bool(term.args[1]),
    "__getitem__": _getitem,
    "__iter__": None,  # or `__getitem__` would make it look like a sequence
    "__mro_entries__": lambda term, bases: (Named,),
    "__or__": lambda term, other: Union[term, other],  # noqa: UP007
    "__ror__": lambda term, other: Union[other, term],  # noqa: UP007
    "__parameters__": property(lambda term: tuple([variable.args[0] for variable in variables_in((term,))])),
    "__reduce__": _reduce,
    "__repr__": _repr,
}

for _name, _method in _METHODS.items():
    setattr(Term, _name, _method)

expressions.read_ordinary = _read_ordinary

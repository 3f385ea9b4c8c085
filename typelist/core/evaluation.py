"""Evaluating an expression, and crossing between types and Python's own values."""

from __future__ import annotations

import sys
from typing import Any

from . import session
from .budget import meter
from .errors import expected_list, own_frames_hidden
from .expressions import read
from .interpreter import interpreter
from .lowering import Lowering
from .terms import CELL, CLOSURE, CONSTANT, Head, Term, Value, is_list, is_value, items_of
from .turns import building

_EVALUATED = Head("evaluate")  # its memo holds the results of whole expressions


def evaluate(expression: object) -> Any:
    """The type that an expression computes. Equal results are the same object.

    >>> evaluate(reverse[type_list_n[int, str]])
    type_list_n[str, int]
    >>> evaluate(inc[1]) is evaluate(2)
    True
    """
    with own_frames_hidden:
        with building:
            term = read(expression, _caller_namespace())
        return boxed(value_of(term))


def to_python(expression: object) -> Any:
    """Evaluates, then gives lists as lists, pairs and other data as tuples, and constants as values.

    Python's own types, such as `list[int]`, come back as `typing` objects.

    >>> to_python(split[1, type_list_n[int, 2, Literal["three"]]])
    ([<class 'int'>], [2, 'three'])
    """
    with own_frames_hidden:
        with building:
            term = read(expression, _caller_namespace())
        return session.run(lambda term: _python_value(value_of(term)), term)


def value_of(term: Value) -> Value:
    """Evaluate a term."""
    return term if is_value(term) else session.run(_compute, term)


def _compute(term: Term) -> Value:
    result = _EVALUATED.memo.get((term,))
    if result is None:
        result = _EVALUATED.memo[term,] = interpreter.compute(Lowering().lower(term))
    return result


def boxed(value: Value) -> Any:
    """A value as users see it. An integer needs a box, for its identity and its `.value`."""
    if type(value) is not int:
        return value
    with building:
        return CONSTANT.value((int, value))


def _python_value(value: Value) -> Any:
    if type(value) is Term:  # its parts are shared, so a small term can unfold without end
        meter.budget.check_time_and_memory()
    if is_list(value):
        return [_python_value(item) for item in items_of(value)]
    if type(value) is not Term:
        return None if value is type(None) else value
    head = value.head
    if head is CONSTANT:
        return value.args[1]
    if head.is_ordinary:
        from .ordinary.writing import as_annotation

        return as_annotation(value)
    if head is CELL:
        raise expected_list("to_python", value)
    return value if head is CLOSURE else tuple([_python_value(arg) for arg in value.args])


def _caller_namespace() -> dict[str, Any]:
    return sys._getframe(2).f_globals

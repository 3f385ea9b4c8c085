"""Evaluating an expression."""

import sys
from typing import Any

from .declare.expressions import boxed, python_value
from .errors import own_frames_hidden
from .hints.reading import read
from .jit.evaluator import value_of
from .locks import building
from .terms import Value


def evaluate(expression: object) -> Any:
    """The type that an expression computes. Equal results are the same object.

    >>> evaluate(reverse[type_list_n[int, str]])
    type_list_n[str, int]
    >>> evaluate(inc[1]) is evaluate(2)
    True
    """
    with own_frames_hidden:
        return boxed(value_of(_read_for_caller(expression)))


def to_python(expression: object) -> Any:
    """Evaluates, then gives lists as lists, pairs and other data as tuples, and constants as values.

    Python's own types, such as `list[int]`, come back as `typing` objects.

    >>> to_python(split[1, type_list_n[int, 2, Literal["three"]]])
    ([<class 'int'>], [2, 'three'])
    """
    with own_frames_hidden:
        return python_value(_read_for_caller(expression))


def _read_for_caller(expression: object) -> Value:
    with building:
        return read(expression, sys._getframe(2).f_globals)

"""From Python's own values to types."""

from typing import Any

from .core.errors import own_frames_hidden
from .core.evaluation import boxed
from .core.expressions import read
from .core.terms import Value, constant, list_from
from .core.turns import building
from .pairs import tuple_


def from_python(value: object) -> Any:
    """The inverse of `to_python`: a list becomes a type list, a tuple a `tuple_`, a string a constant.

    >>> from_python([1, "two", (int, [])])
    type_list_n[Literal[1], Literal['two'], tuple_[int, empty_list]]
    """
    with own_frames_hidden, building:
        return boxed(_term(value))


def _term(value: object) -> Value:
    if isinstance(value, list):
        return list_from([_term(item) for item in value])
    if isinstance(value, tuple):
        return tuple_.__definition__.term(tuple([_term(item) for item in value]))
    return constant(value) if type(value) is str else read(value)

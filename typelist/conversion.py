"""From Python's own values to types."""

from typing import Any

from .core.declare.expressions import boxed
from .core.errors import TemplateError, own_frames_hidden
from .core.hints.reading import read
from .core.locks import building
from .core.recursion import Steps, finish
from .core.terms import Value, constant, list_from
from .tuples import tuple_


def from_python(value: object) -> Any:
    """The inverse of `to_python`: a list becomes a type list, a tuple a `tuple_`, a string a constant.

    >>> from_python([1, "two", (int, [])])
    type_list_n[Literal[1], Literal['two'], tuple_[int, empty_list]]
    """
    with own_frames_hidden, building:
        return boxed(finish(_term(value, set())))


def _term(value: object, enclosing: set[int]) -> Value:
    if isinstance(value, list | tuple):
        return _container(value, enclosing)
    return constant(value) if type(value) is str else read(value)


def _container(value: list[Any] | tuple[Any, ...], enclosing: set[int]) -> Steps:
    if id(value) in enclosing:
        raise TemplateError("a list cannot be one of its own items", "from_python")
    enclosing.add(id(value))
    items = []
    for item in value:
        items.append(item if type(item) is int else (yield _term(item, enclosing)))
    enclosing.remove(id(value))
    return list_from(items) if isinstance(value, list) else tuple_.__definition__.term(tuple(items))

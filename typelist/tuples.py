"""Pairs, tuples and other records. A slot that is not there is an error."""

from __future__ import annotations

from .core.declare import accessors
from .core.declare.statements import Data, Specialization, Template
from .functions import _
from .variables import A, B, Slot, T, Ts


class pair(Data[A, B]):
    """Two types.

    >>> to_python(pair[int, inc[1]])
    (<class 'int'>, 2)
    """


class tuple_(Data[*Ts]):
    """Any number of types.

    >>> to_python(tuple_[1, 2, 3])
    (1, 2, 3)
    """


class make_pair(Template[A, B]):
    """`pair[A, B]`.

    >>> evaluate(make_pair[int, str])
    pair[int, str]
    """

    type: pair[A, B]


class make_tuple(Template[*Ts]):
    """`tuple_[*Ts]`.

    >>> evaluate(make_tuple[int, str, bytes])
    tuple_[int, str, bytes]
    """

    type: tuple_[*Ts]


# Slots by position


class first(Template[T]):
    """The first slot of a pair or tuple.

    >>> to_python(first[pair[10, 20]])
    10
    """


class _first_of_pair(Specialization[first[pair[A, _]]]):
    type: A


class _first_of_tuple(Specialization[first[tuple_[Slot, *Ts]]]):
    type: Slot


class second(Template[T]):
    """The second slot of a pair or tuple.

    >>> to_python(second[pair[10, 20]])
    20
    """


class _second_of_pair(Specialization[second[pair[_, A]]]):
    type: A


class _second_of_tuple(Specialization[second[tuple_[_, Slot, *Ts]]]):
    type: Slot


class third(Template[T]):
    """The third slot of a tuple.

    >>> to_python(third[tuple_[10, 20, 30, 40, 50]])
    30
    """


class _third_of_tuple(Specialization[third[tuple_[_, _, Slot, *Ts]]]):
    type: Slot


class fourth(Template[T]):
    """The fourth slot of a tuple.

    >>> to_python(fourth[tuple_[10, 20, 30, 40, 50]])
    40
    """


class _fourth_of_tuple(Specialization[fourth[tuple_[_, _, _, Slot, *Ts]]]):
    type: Slot


class fifth(Template[T]):
    """The fifth slot of a tuple.

    >>> to_python(fifth[tuple_[10, 20, 30, 40, 50]])
    50
    """


class _fifth_of_tuple(Specialization[fifth[tuple_[_, _, _, _, Slot, *Ts]]]):
    type: Slot


# Fields by name


class with_field(Template[T, A, B], _kernel=accessors.with_field):
    """The record T, with B as the field that the `Accessor` A reads.

    >>> X, Y, Point = TypeVar("X"), TypeVar("Y"), TypeVar("Point")
    >>> class point(Data[X, Y]):
    ...     class y(Accessor[Point]): ...
    >>> evaluate(with_field[point[3, 4], point.y, 0])
    point[Literal[3], Literal[0]]
    """

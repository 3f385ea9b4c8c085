"""Pairs, tuples and other records. A slot that is not there is an error."""

from __future__ import annotations

from .core.declare import accessors
from .core.declare.statements import Data, Template
from .core.declare.where import Where
from .functions import _
from .logic import case_, match_
from .variables import A, B, T, Ts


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


class first(Template[T], Where[A, *Ts]):
    """The first slot of a pair or tuple.

    >>> to_python(first[pair[10, 20]])
    10
    """

    type: match_[T, case_[pair[A, _], A], case_[tuple_[A, *Ts], A]]


class second(Template[T], Where[A, *Ts]):
    """The second slot of a pair or tuple.

    >>> to_python(second[pair[10, 20]])
    20
    """

    type: match_[T, case_[pair[_, A], A], case_[tuple_[_, A, *Ts], A]]


class third(Template[T], Where[A, *Ts]):
    """The third slot of a tuple.

    >>> to_python(third[tuple_[10, 20, 30, 40, 50]])
    30
    """

    type: match_[T, case_[tuple_[_, _, A, *Ts], A]]


class fourth(Template[T], Where[A, *Ts]):
    """The fourth slot of a tuple.

    >>> to_python(fourth[tuple_[10, 20, 30, 40, 50]])
    40
    """

    type: match_[T, case_[tuple_[_, _, _, A, *Ts], A]]


class fifth(Template[T], Where[A, *Ts]):
    """The fifth slot of a tuple.

    >>> to_python(fifth[tuple_[10, 20, 30, 40, 50]])
    50
    """

    type: match_[T, case_[tuple_[_, _, _, _, A, *Ts], A]]


# Fields by name


class with_field(Template[T, A, B], _kernel=accessors.with_field):
    """The record T, with B as the field that the `Accessor` A reads.

    >>> X, Y, Point = TypeVar("X"), TypeVar("Y"), TypeVar("Point")
    >>> class point(Data[X, Y]):
    ...     class y(Accessor[Point]): ...
    >>> evaluate(with_field[point[3, 4], point.y, 0])
    point[Literal[3], Literal[0]]
    """

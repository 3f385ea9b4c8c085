"""Pairs and tuples. A slot that is not there is an error."""

from .core.notation import Data, Specialization, Template
from .core.parameters import TypeVar
from .functions import _
from .variables import A, B, T, Ts

Slot = TypeVar("Slot")  # a checker allows no default before a pack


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


class first(Template[T], memoised=False):
    """The first slot of a pair or tuple.

    >>> to_python(first[pair[10, 20]])
    10
    """


class _first_of_pair(Specialization[first[pair[A, _]]]):
    type: A


class _first_of_tuple(Specialization[first[tuple_[Slot, *Ts]]]):
    type: Slot


class second(Template[T], memoised=False):
    """The second slot of a pair or tuple.

    >>> to_python(second[pair[10, 20]])
    20
    """


class _second_of_pair(Specialization[second[pair[_, A]]]):
    type: A


class _second_of_tuple(Specialization[second[tuple_[_, Slot, *Ts]]]):
    type: Slot

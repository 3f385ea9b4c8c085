"""Making pairs and tuples by function, and the later slots of a tuple."""

from .core.notation import Specialization, Template
from .functions import _
from .pairs import Slot, pair, tuple_
from .variables import A, B, T, Ts


class make_pair(Template[A, B], memoised=False):
    """`pair[A, B]`.

    >>> evaluate(make_pair[int, str])
    pair[int, str]
    """

    type: pair[A, B]


class make_tuple(Template[*Ts], memoised=False):
    """`tuple_[*Ts]`.

    >>> evaluate(make_tuple[int, str, bytes])
    tuple_[int, str, bytes]
    """

    type: tuple_[*Ts]


class third(Template[T], memoised=False):
    """The third slot of a tuple.

    >>> to_python(third[tuple_[10, 20, 30, 40, 50]])
    30
    """


class _third_of_tuple(Specialization[third[tuple_[_, _, Slot, *Ts]]]):
    type: Slot


class fourth(Template[T], memoised=False):
    """The fourth slot of a tuple.

    >>> to_python(fourth[tuple_[10, 20, 30, 40, 50]])
    40
    """


class _fourth_of_tuple(Specialization[fourth[tuple_[_, _, _, Slot, *Ts]]]):
    type: Slot


class fifth(Template[T], memoised=False):
    """The fifth slot of a tuple.

    >>> to_python(fifth[tuple_[10, 20, 30, 40, 50]])
    50
    """


class _fifth_of_tuple(Specialization[fifth[tuple_[_, _, _, _, Slot, *Ts]]]):
    type: Slot

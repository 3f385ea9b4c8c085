"""Making a list: by joining, counting, repeating, or applying a function again and again."""

from typing import Literal

from ..core.declare.parameters import Function, Integer, TypeList
from ..core.declare.statements import Data, Specialization, Template
from ..core.pytypes.variables import TypeVar
from ..core.terms import empty_list
from ..functions import apply
from ..integers import dec, greater, inc, less
from ..logic import case_, default_, fail, if_, switch_
from ..variables import L1, L2, F, G, Head, L, N, T, Tail
from .cells import is_type_list, type_list

Start = TypeVar("Start", default=Literal[0])


# Joining


class merge(Template[L1, L2]):
    """The items of L1, then those of L2. What is not a list acts as one item.

    >>> to_python(merge[type_list_n[1, 2], 3])
    [1, 2, 3]
    """

    type: "_concatenate[_as_list[L1], _as_list[L2]]"


class _as_list(Template[T], memoised=False):
    type: if_[is_type_list[T], T, type_list[T]]


class _concatenate(Template[TypeList[L1], TypeList[L2]], memoised=False):
    type: L2


class _concatenate_cell(Specialization[_concatenate[type_list[Head, Tail], L2]]):
    type: type_list[Head, _concatenate[Tail, L2]]


# From nothing


class _count(Template[N], memoised=False):
    """N, if it can be the length of a list."""

    type: if_[less[N, Literal[0]], fail[Literal["expected a count that is not negative, got "], N], N]


class iota(Template[Integer[N], Integer[Start]]):
    """N integers in a row, from Start.

    >>> to_python(pair[iota[3], iota[3, 10]])
    ([0, 1, 2], [10, 11, 12])
    """

    type: "_count_up[_count[N], Start]"


class _count_up(Template[N, T], memoised=False):
    type: if_[N, type_list[T, "_count_up[dec[N], inc[T]]"], empty_list]


class repeat(Template[Integer[N], T]):
    """The list of N times T.

    >>> evaluate(repeat[2, int])
    type_list_n[int, int]
    """

    type: "_repeat_onto[_count[N], T, empty_list]"


class _repeat_onto(Template[N, T, L], memoised=False):
    type: if_[N, "_repeat_onto[dec[N], T, type_list[T, L]]", L]


class generator(Data[T, Function[F]]):
    """The endless sequence T, `F[T]`, `F[F[T]]`, and so on, for `generate`.

    >>> to_python(generate[4, generator[1, times[_, 2]]])
    [1, 2, 4, 8]
    """


class generate(Template[Integer[N], G]):
    """The first N items of a `generator`.

    >>> to_python(generate[3, generator[1, inc[_]]])
    [1, 2, 3]
    """

    type: fail[Literal["expected a generator[T, F], got "], G]


class _generate_from(Specialization[generate[N, generator[T, F]]]):
    type: switch_[
        case_[greater[N, Literal[0]], "_iterate[dec[N], T, F]"],
        case_[N, fail[Literal["expected a count that is not negative, got "], N]],
        default_[empty_list],
    ]


class _iterate(Template[N, T, F], memoised=False):
    """T and N more. F is not applied to the last."""

    type: type_list[T, if_[N, "_iterate[dec[N], apply[F, T], F]", empty_list]]

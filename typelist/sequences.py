"""Making lists: by counting, by repeating, and out of other lists."""

from typing import Literal

from .cells import length, list_of, type_list
from .core.notation import Specialization, Template
from .core.parameters import Function, Integer, TypeList, TypeVar
from .core.terms import empty_list
from .ends import reverse
from .functions import _1, outer
from .integers import dec, inc, less
from .lists import _concatenate, erase, type_at
from .logic import fail, if_
from .loops import _fold
from .pairs import Slot, pair, tuple_
from .pairwise import _map2
from .transforming import _as_long_as, transform
from .variables import L1, L2, F, L, N, T, Ts

Start = TypeVar("Start", default=Literal[0])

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


# Side by side


class zip_(Template[TypeList[L1], TypeList[L2]]):
    """The pairs of the items at each index. Unequal lengths are an error.

    >>> to_python(zip_[type_list_n[1, 2], type_list_n[10, 20]])
    [(1, 10), (2, 20)]
    """

    type: _map2[L1, _as_long_as[L1, L2], pair]


class enumerate_(Template[TypeList[L], Integer[Start]]):
    """The pair of each item's number, counted from Start, and the item.

    >>> to_python(enumerate_[type_list_n[10, 20]])
    [(0, 10), (1, 20)]
    """

    type: zip_[iota[length[L], Start], L]


# One after another


class flat_map(Template[TypeList[L], Function[F]]):
    """The lists that F gives for the items, joined. Lists inside those stay nested.

    >>> to_python(flat_map[type_list_n[1, 2, 3], iota])
    [0, 0, 1, 0, 1, 2]
    """

    type: "_join_onto[reverse[transform[L, F]], empty_list]"


class _join_onto(Template[L1, L2], memoised=False):
    """L2 behind the lists in L1, which has the last of them first."""

    type: L2


class _join_cell_onto(Specialization[_join_onto[type_list[L, L1], L2]]):
    type: _join_onto[L1, _concatenate[L, L2]]


# In every way


class product(Template[*Ts]):
    """Each `tuple_` of one item from each list. The last slot changes fastest.

    >>> to_python(product[type_list_n[1, 2], type_list_n[10, 20]])
    [(1, 10), (1, 20), (2, 10), (2, 20)]
    """

    type: _fold[list_of[*Ts], type_list[tuple_[()]], "_extend_each"]


class _extend_each(Template[L1, TypeList[L2]], memoised=False):
    type: flat_map[L1, transform[L2, "_extend[outer[_1], _1]"]]


class _extend(Template[L, T], memoised=False):
    """The `tuple_` L, with T in one more slot."""


class _extend_tuple(Specialization[_extend[tuple_[*Ts], Slot]]):
    type: tuple_[*Ts, Slot]


class permutations(Template[TypeList[L]]):
    """Each order of the items, as a list. They come as from `itertools.permutations`.

    >>> to_python(permutations[type_list_n[1, 2, 3]])
    [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]
    """

    type: if_[
        length[L],
        flat_map[
            iota[length[L]], transform["permutations[erase[_1, L]]", type_list[type_at[outer[_1], L], _1]]
        ],
        type_list[empty_list],
    ]

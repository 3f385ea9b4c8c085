"""Every way to choose or order items."""

from ..core.declare.parameters import TypeList
from ..core.declare.statements import Specialization, Template
from ..core.terms import empty_list
from ..functions import _1, outer
from ..lists.building import iota
from ..lists.cells import length, list_of, type_list
from ..lists.indexing import erase, type_at
from ..logic import if_
from ..tuples import Slot, tuple_
from ..variables import L1, L2, L, T, Ts
from .loops import _fold
from .transforming import flat_map, transform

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

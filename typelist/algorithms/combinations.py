"""Every way to choose or order items."""

from __future__ import annotations

from ..core.declare.parameters import TypeList
from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..core.terms import empty_list
from ..functions import _1, outer
from ..lists.building import iota, merge
from ..lists.cells import length, list_of, type_list
from ..lists.indexing import erase, type_at
from ..logic import case_, default_, if_, match_
from ..tuples import tuple_
from ..variables import L1, L2, A, Head, L, Length, Others, T, Tail, Ts
from .loops import _fold
from .transforming import flat_map, transform


class product(Template[*Ts]):
    """Each `tuple_` of one item from each list. The last slot changes fastest.

    >>> to_python(product[type_list_n[1, 2], type_list_n[10, 20]])
    [(1, 10), (1, 20), (2, 10), (2, 20)]
    """

    type: _fold[list_of[*Ts], type_list[tuple_[()]], _extend_each]


class _extend_each(Template[L1, TypeList[L2]]):
    """Each `tuple_` of L1, with each item of L2 in one more slot."""

    type: flat_map[L1, transform[L2, _extend[outer[_1], _1]]]


class _extend(Template[T, A], Where[*Ts], memoised=False):
    type: match_[T, case_[tuple_[*Ts], tuple_[*Ts, A]]]


class permutations(Template[TypeList[L]], Where[Length]):
    """Each order of the items, as a list. They come as from `itertools.permutations`.

    >>> to_python(permutations[type_list_n[1, 2, 3]])
    [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]
    """

    type: if_[
        Length,
        flat_map[iota[Length], transform[permutations[erase[_1, L]], type_list[type_at[outer[_1], L], _1]]],
        list_of[empty_list],
    ]
    Length: length[L]


class power_set(Template[TypeList[L]], Where[Head, Tail, Others]):
    """Each subset of the items, as a list: those without the first item, and then those with it.

    >>> to_python(power_set[type_list_n[1, 2]])
    [[], [2], [1], [1, 2]]
    """

    type: match_[
        L,
        case_[type_list[Head, Tail], merge[Others, transform[Others, type_list[Head, _1]]]],
        default_[list_of[empty_list]],
    ]
    Others: power_set[Tail]

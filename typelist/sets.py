"""Sets: lists without repeats, in the order of first appearance. Any list counts as the set of its items.

Each operation takes linear time, so build a large set with `as_set`, and not item by item.
"""

from __future__ import annotations

from .algorithms.uniqueness import unique_first
from .core.declare.parameters import TypeList
from .core.declare.statements import Template
from .lists.building import merge
from .lists.cells import is_type_list, length, type_list
from .lists.slicing import drop
from .logic import and_, not_, same_type
from .variables import L1, L2, L, T


class as_set(Template[TypeList[L]]):
    """The set of the items.

    >>> to_python(as_set[type_list_n[2, 1, 2]])
    [2, 1]
    """

    type: unique_first[L]


class is_set(Template[L]):
    """Whether L is a list with no item twice.

    >>> to_python(is_set[type_list_n[1, True]])
    True
    """

    type: and_[is_type_list[L], same_type[as_set[L], L]]


class set_union(Template[TypeList[L1], TypeList[L2]]):
    """The items of L1, then those that only L2 has.

    >>> to_python(set_union[type_list_n[1, 2], type_list_n[3, 2]])
    [1, 2, 3]
    """

    type: as_set[merge[L1, L2]]


class set_difference(Template[TypeList[L1], TypeList[L2]]):
    """The items of L1 that are not in L2.

    >>> to_python(set_difference[type_list_n[1, 2, 3], type_list_n[2]])
    [1, 3]
    """

    type: drop[length[as_set[L2]], set_union[L2, L1]]


class set_intersection(Template[TypeList[L1], TypeList[L2]]):
    """The items of L1 that are also in L2.

    >>> to_python(set_intersection[type_list_n[1, 2, 3], type_list_n[3, 1]])
    [1, 3]
    """

    type: set_difference[L1, set_difference[L1, L2]]


class set_insert(Template[T, TypeList[L]]):
    """L with T at its end, unless it has it already. T is one item, even if it is a list.

    >>> to_python(set_insert[3, type_list_n[1, 2]])
    [1, 2, 3]
    """

    type: set_union[L, type_list[T]]


class set_erase(Template[T, TypeList[L]]):
    """L without T, which it need not have.

    >>> to_python(set_erase[1, type_list_n[1, 2]])
    [2]
    """

    type: set_difference[L, type_list[T]]


class is_subset(Template[TypeList[L1], TypeList[L2]]):
    """Whether each item of L1 is in L2.

    >>> to_python(is_subset[type_list_n[2], type_list_n[1, 2]])
    True
    """

    type: not_[length[set_difference[L1, L2]]]


class same_set(Template[TypeList[L1], TypeList[L2]]):
    """Whether the two have the same items, in any order.

    >>> to_python(same_set[type_list_n[1, 2], type_list_n[2, 1]])
    True
    """

    type: and_[is_subset[L1, L2], is_subset[L2, L1]]

"""Counting and filtering the items of a list."""

from .cells import length, type_list
from .core import intrinsics
from .core.notation import Specialization, Template
from .core.parameters import Function, TypeList
from .core.terms import empty_list
from .functions import _1, apply
from .logic import if_, not_, same_type
from .variables import C, Head, L, T, Tail

# Counting


class count_if(Template[TypeList[L], Function[C]]):
    """The number of items of which C holds.

    >>> to_python(count_if[type_list_n[1, 5, 9], greater[_, 3]])
    2
    """

    type: length["select[L, C]"]


class type_count(Template[T, TypeList[L]], _intrinsic=intrinsics.type_count):
    """How many times T is at the top level of L.

    >>> to_python(type_count[1, type_list_n[1, True, inc[0]]])
    2
    """

    type: count_if[L, same_type[_1, T]]


class count(Template[T, TypeList[L]], memoised=False):
    """`type_count`, under the name that goes with `count_if`.

    >>> to_python(count[int, type_list_n[int, str, int]])
    2
    """

    type: type_count[T, L]


# Filtering. The order is kept.


class select(Template[TypeList[L], Function[C]]):
    """The items of which C holds.

    >>> to_python(select[type_list_n[1, 2, 3], greater[_, 1]])
    [2, 3]
    """

    type: "_select[L, C]"


class _select(Template[L, C], memoised=False):
    type: empty_list


class _select_cell(Specialization[_select[type_list[Head, Tail], C]]):
    type: if_[apply[C, Head], type_list[Head, _select[Tail, C]], _select[Tail, C]]


class erase_if(Template[TypeList[L], Function[C]]):
    """The items of which C does not hold.

    >>> to_python(erase_if[type_list_n[1, 2, 3], greater[_, 1]])
    [1]
    """

    type: select[L, not_[apply[C, _1]]]

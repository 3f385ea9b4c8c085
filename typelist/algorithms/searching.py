"""Searching a list. Each search stops at the first item that settles it."""

from typing import Literal

from ..core.builtins import indexes
from ..core.declare.parameters import Function, TypeList
from ..core.declare.statements import Specialization, Template
from ..core.pytypes.variables import TypeVar
from ..core.terms import empty_list, empty_type
from ..functions import _1, apply, lambda_
from ..integers import minus
from ..lists.cells import head, length, type_list
from ..logic import bool_, if_, not_, same_type
from ..variables import C, Head, L, T, Tail

Holds = TypeVar("Holds", default=bool_)


class _from_match(Template[L, C], memoised=False):
    """The rest of L from its first match on; empty if there is none."""

    type: empty_list


class _cell_from_match(Specialization[_from_match[type_list[Head, Tail], C]]):
    type: if_[apply[C, Head], type_list[Head, Tail], _from_match[Tail, C]]


class find_if(Template[TypeList[L], Function[C]]):
    """The first item of which C holds, or `empty_type`.

    >>> to_python(find_if[type_list_n[1, 5, 9], greater[_, 3]])
    5
    """

    type: "_head_if_any[_from_match[L, C]]"


class _head_if_any(Template[L], memoised=False):
    type: if_[length[L], head[L], empty_type]


class index_of_if(Template[TypeList[L], Function[C]]):
    """The index of the first item of which C holds, or -1.

    >>> to_python(index_of_if[type_list_n[1, 5, 9], greater[_, 3]])
    1
    """

    type: "_start_of[_from_match[L, C], L]"


class _start_of(Template[Tail, L], memoised=False):
    type: if_[length[Tail], minus[length[L], length[Tail]], Literal[-1]]


class index_of(Template[T, TypeList[L]]):
    """The first index of T at the top level, or -1.

    >>> to_python(index_of[str, type_list_n[int, str, str]])
    1
    """

    type: index_of_if[L, same_type[_1, T]]


# Each of these stops at the first item that settles it.


class any_of(Template[TypeList[L], Function[Holds]]):
    """Whether the condition holds of some item. Without one, the items are the conditions.

    >>> to_python(any_of[type_list_n[1, 5], greater[_, 3]])
    True
    """

    type: bool_[length[_from_match[L, Holds]]]


class none_of(Template[TypeList[L], Function[Holds]]):
    """Whether the condition holds of no item.

    >>> to_python(none_of[type_list_n[1, 5], greater[_, 3]])
    False
    """

    type: not_[length[_from_match[L, Holds]]]


class all_of(Template[TypeList[L], Function[Holds]]):
    """Whether the condition holds of every item, as it does if there is none.

    >>> to_python(all_of[type_list_n[1, 5], greater[_, 0]])
    True
    """

    type: not_[length[_from_match[L, lambda_[not_[apply[Holds, _1]]]]]]


class contains(Template[T, TypeList[L]], _intrinsic=indexes.contains):
    """Whether T is an item of L. Asking again about the same list takes constant time.

    >>> to_python(contains[int, type_list_n[str, int]])
    True
    """

    type: any_of[L, same_type[_1, T]]

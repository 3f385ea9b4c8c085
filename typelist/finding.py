"""Finding an item of a list. Each search stops at the first match."""

from typing import Literal

from .cells import head, length, type_list
from .core.notation import Specialization, Template
from .core.parameters import Function, TypeList
from .core.terms import empty_list, empty_type
from .functions import _1, apply
from .integers import minus
from .logic import if_, same_type
from .variables import C, Head, L, T, Tail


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

"""Searching a list. Each search stops at the first item that settles it."""

from __future__ import annotations

from typing import Literal

from ..core.builtins import indexes
from ..core.declare.parameters import Function, TypeList
from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..core.hints.type_variables import TypeVar
from ..core.terms import empty_type
from ..functions import _, _1, apply, lambda_
from ..integers import minus
from ..lists.cells import length, type_list
from ..logic import bool_, case_, default_, if_, match_, not_, same_type
from ..variables import C, Head, L, Length, T, Tail

Holds = TypeVar("Holds", default=bool_)

# Finding an item


class find_if(Template[TypeList[L], Function[C]], Where[Head]):
    """The first item of which C holds, or `empty_type`.

    >>> to_python(find_if[type_list_n[1, 5, 9], greater[_, 3]])
    5
    """

    type: match_[_from_match[L, C], case_[type_list[Head, _], Head], default_[empty_type]]


class _from_match(Template[L, C], Where[Head, Tail], memoised=False):
    """The rest of L from its first match on; empty if there is none."""

    type: match_[L, case_[type_list[Head, Tail], if_[apply[C, Head], L, _from_match[Tail, C]]], default_[L]]


class index_of_if(Template[TypeList[L], Function[C]], Where[Length]):
    """The index of the first item of which C holds, or -1.

    >>> to_python(index_of_if[type_list_n[1, 5, 9], greater[_, 3]])
    1
    """

    type: if_[Length, minus[length[L], Length], Literal[-1]]
    Length: length[_from_match[L, C]]


class index_of(Template[T, TypeList[L]]):
    """The first index of T at the top level, or -1.

    >>> to_python(index_of[str, type_list_n[int, str, str]])
    1
    """

    type: index_of_if[L, same_type[_1, T]]


# Whether there is one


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

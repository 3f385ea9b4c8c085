"""Dropping the repeats from a list. `Same` is called as `Same[earlier, later]`."""

from __future__ import annotations

from ..core.builtins import intrinsics
from ..core.declare.parameters import Function, TypeList
from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..core.hints.type_variables import TypeVar
from ..core.terms import empty_list
from ..functions import _1, _2, apply, lambda_
from ..lists.cells import type_list
from ..lists.ends import reverse
from ..logic import case_, default_, if_, match_, same_type
from ..variables import C, Head, L, Tail
from .filtering import erase_if

Same = TypeVar("Same", default=same_type)


class unique_first(Template[TypeList[L]], _intrinsic=intrinsics.unique_first):
    """Each type once, where it first stood.

    >>> to_python(unique_first[type_list_n[1, 2, 1, 3, 2]])
    [1, 2, 3]
    """

    type: _keep_first[L, same_type]


class unique(Template[TypeList[L]]):
    """Each type once, where it last stood.

    >>> to_python(unique[type_list_n[1, 2, 1, 3, 2]])
    [1, 3, 2]
    """

    type: reverse[unique_first[reverse[L]]]


class unique_first_if(Template[TypeList[L], Function[Same]]):
    """Of the items that Same calls equal, the first.

    With any Same but `same_type` this takes quadratic time. To compare keys in linear time, use `as_map`.

    >>> to_python(unique_first_if[type_list_n[1, 2, 3], same_type[modulus[_1, 2], modulus[_2, 2]]])
    [1, 2]
    """

    type: if_[same_type[Same, same_type], unique_first[L], _keep_first[L, Same]]


class _keep_first(Template[L, C], Where[Head, Tail], memoised=False):
    type: match_[
        L,
        case_[type_list[Head, Tail], type_list[Head, _keep_first[erase_if[Tail, apply[C, Head, _1]], C]]],
        default_[empty_list],
    ]


class unique_if(Template[TypeList[L], Function[Same]]):
    """Of the items that Same calls equal, the last. It takes the time of `unique_first_if`.

    >>> to_python(unique_if[type_list_n[1, 2, 3], same_type[modulus[_1, 2], modulus[_2, 2]]])
    [2, 3]
    """

    type: if_[
        same_type[Same, same_type], unique[L], reverse[_keep_first[reverse[L], lambda_[apply[Same, _2, _1]]]]
    ]

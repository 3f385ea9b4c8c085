"""Transforming a list by its suffixes."""

from .cells import head, length, tail, type_list
from .core.notation import Template
from .core.parameters import Function, TypeList
from .core.terms import empty_list
from .functions import apply
from .logic import if_, true_
from .variables import C, F, L


class transform_tail(Template[TypeList[L], Function[F]]):
    """For each index in turn, the suffix from there becomes F of that suffix.

    >>> to_python(transform_tail[type_list_n[1, 2, 3, 4], reverse])
    [4, 1, 3, 2]
    """

    type: "_map_suffixes[L, F, true_]"


class transform_tail_if(Template[TypeList[L], Function[F], Function[C]]):
    """As `transform_tail`, where C holds of the item at the index. The index advances either way.

    >>> to_python(transform_tail_if[type_list_n[1, 2, 2, 3], tail, same_type[_, 2]])
    [1, 2, 3]
    """

    type: "_map_suffixes[L, F, C]"


class _map_suffixes(Template[L, F, C], memoised=False):
    type: if_[length[L], "_past_head[if_[apply[C, head[L]], apply[F, L], L], F, C]", empty_list]


class _past_head(Template[TypeList[L], F, C], memoised=False):
    type: if_[length[L], type_list[head[L], _map_suffixes[tail[L], F, C]], empty_list]

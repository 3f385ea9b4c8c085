"""Finding, counting and filtering the items of a list."""

from typing import Literal

from .cells import head, length, type_list
from .core import primitives
from .core.notation import Specialization, Template
from .core.parameters import Function, TypeList, TypeVar
from .core.terms import empty_list, empty_type
from .functions import _1, _2, apply, lambda_
from .integers import inc, minus
from .lists import reverse
from .logic import if_, not_, same_type
from .loops import accumulate
from .variables import C, Head, L, T, Tail

Same = TypeVar("Same", default=same_type)

# Finding. Each stops at the first match.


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


# Counting


class count_if(Template[TypeList[L], Function[C]]):
    """The number of items of which C holds.

    >>> to_python(count_if[type_list_n[1, 5, 9], greater[_, 3]])
    2
    """

    type: accumulate[L, Literal[0], if_[apply[C, _2], inc[_1], _1]]


class type_count(Template[T, TypeList[L]]):
    """How many times T is at the top level of L.

    >>> to_python(type_count[1, type_list_n[1, True, inc[0]]])
    2
    """

    type: accumulate[L, Literal[0], if_[same_type[_2, T], inc[_1], _1]]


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


# Dropping repeats. `Same` is called as `Same[earlier, later]`.


class unique_first(Template[TypeList[L]], _intrinsic=primitives.unique_first):
    """Each type once, where it first stood.

    >>> to_python(unique_first[type_list_n[1, 2, 1, 3, 2]])
    [1, 2, 3]
    """

    type: "_keep_first[L, same_type]"


class unique(Template[TypeList[L]]):
    """Each type once, where it last stood.

    >>> to_python(unique[type_list_n[1, 2, 1, 3, 2]])
    [1, 3, 2]
    """

    type: reverse[unique_first[reverse[L]]]


class unique_first_if(Template[TypeList[L], Function[Same]]):
    """Of the items that Same calls equal, the first.

    >>> to_python(unique_first_if[type_list_n[1, 2, 3], same_type[modulus[_1, 2], modulus[_2, 2]]])
    [1, 2]
    """

    type: if_[same_type[Same, same_type], unique_first[L], "_keep_first[L, Same]"]


class _keep_first(Template[L, C], memoised=False):
    type: empty_list


class _keep_first_of_cell(Specialization[_keep_first[type_list[Head, Tail], C]]):
    type: type_list[Head, _keep_first[erase_if[Tail, apply[C, Head, _1]], C]]


class unique_if(Template[TypeList[L], Function[Same]]):
    """Of the items that Same calls equal, the last.

    >>> to_python(unique_if[type_list_n[1, 2, 3], same_type[modulus[_1, 2], modulus[_2, 2]]])
    [2, 3]
    """

    type: if_[
        same_type[Same, same_type], unique[L], reverse[_keep_first[reverse[L], lambda_[apply[Same, _2, _1]]]]
    ]

"""Ordering classes by inheritance.

`sort[L, super_subclass]` is right only if the classes form one chain: a sort compares few pairs, and an
unrelated class between two related ones keeps them from meeting.
"""

from .cells import type_list
from .core import indexes
from .core.notation import Specialization, Template
from .core.parameters import TypeList
from .core.terms import empty_list
from .ends import reverse
from .functions import _1
from .lists import merge
from .logic import super_subclass
from .pairs import pair
from .slicing import partition
from .sorting import _precedes
from .variables import L1, L2, Head, L, T, Tail


class bases_first(Template[TypeList[L]], _intrinsic=indexes.bases_first):
    """The classes in their order, except that each pulls its bases in front of itself.

    >>> evaluate(bases_first[type_list_n[KeyError, int, LookupError, str, Exception]])
    type_list_n[Exception, LookupError, KeyError, int, str]
    """

    type: empty_list


class _bases_first_of_cell(Specialization[bases_first[type_list[Head, Tail]]]):
    type: "_between[Head, partition[Tail, _precedes[_1, Head, super_subclass]]]"


class _between(Template[T, L], memoised=False):
    """T between its bases and the other classes, which come as a pair."""


class _between_two(Specialization[_between[T, pair[L1, L2]]]):
    type: merge[bases_first[L1], type_list[T, bases_first[L2]]]


class derived_first(Template[TypeList[L]]):
    """The classes in their order, except that each pushes its bases behind itself, as `except` clauses need.

    >>> evaluate(derived_first[type_list_n[Exception, int, LookupError, KeyError]])
    type_list_n[int, KeyError, LookupError, Exception]
    """

    type: reverse[bases_first[reverse[L]]]

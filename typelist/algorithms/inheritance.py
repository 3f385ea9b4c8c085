"""Lists of classes: ordering them by inheritance, and making a class that derives from them all."""

from __future__ import annotations

from ..core.builtins import indexes
from ..core.declare.parameters import TypeList
from ..core.declare.statements import Specialization, Template
from ..core.declare.where import Where
from ..core.pytypes import inheriting
from ..core.terms import empty_list
from ..functions import _1
from ..lists.building import merge
from ..lists.cells import type_list
from ..lists.ends import reverse
from ..logic import super_subclass
from ..tuples import first, second
from ..variables import Head, L, Parts, Tail
from .filtering import partition
from .sorting import _precedes


class inherit(Template[TypeList[L]], _kernel=inheriting.inherit):
    """A class with the items, at most 1,000, as its bases. The same list gives the same class.

    As in a class statement, each must come once, and before its own bases, as in `derived_first[as_set[L]]`.

    A class that is derived from an expression only names its result. For a real subclass, which can also be
    pickled, write `Base = Eval[inherit[L]]` and derive from `Base`.

    >>> evaluate(inherit[type_list_n[KeyError, ValueError]]).__bases__
    (<class 'KeyError'>, <class 'ValueError'>)
    """


class bases_first(Template[TypeList[L]], _intrinsic=indexes.bases_first):
    """The classes in their order, except that each pulls its bases in front of itself.

    >>> evaluate(bases_first[type_list_n[KeyError, int, LookupError, str, Exception]])
    type_list_n[Exception, LookupError, KeyError, int, str]
    """

    type: empty_list


class _bases_first_of_cell(Specialization[bases_first[type_list[Head, Tail]]], Where[Parts]):
    type: merge[bases_first[first[Parts]], type_list[Head, bases_first[second[Parts]]]]
    Parts: partition[Tail, _precedes[_1, Head, super_subclass]]


class derived_first(Template[TypeList[L]]):
    """The classes in their order, except that each pushes its bases behind itself, as `except` clauses need.

    >>> evaluate(derived_first[type_list_n[Exception, int, LookupError, KeyError]])
    type_list_n[int, KeyError, LookupError, Exception]
    """

    type: reverse[bases_first[reverse[L]]]

"""Lists of classes: ordering them by inheritance, and making a class that derives from them all."""

from __future__ import annotations

from ..core import inheriting
from ..core.builtins import indexes
from ..core.declare.parameters import TypeList
from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..functions import _1
from ..lists.building import merge
from ..lists.cells import head, length, tail, type_list
from ..lists.ends import reverse
from ..logic import if_, super_subclass
from ..tuples import first, second
from ..variables import L, Parts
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


class bases_first(Template[TypeList[L]], Where[Parts], _intrinsic=indexes.bases_first):
    """The classes in their order, except that each pulls its bases in front of itself.

    >>> evaluate(bases_first[type_list_n[KeyError, int, LookupError, str, Exception]])
    type_list_n[Exception, LookupError, KeyError, int, str]
    """

    type: if_[length[L], merge[bases_first[first[Parts]], type_list[head[L], bases_first[second[Parts]]]], L]
    Parts: partition[tail[L], _precedes[_1, head[L], super_subclass]]


class derived_first(Template[TypeList[L]]):
    """The classes in their order, except that each pushes its bases behind itself, as `except` clauses need.

    >>> evaluate(derived_first[type_list_n[Exception, int, LookupError, KeyError]])
    type_list_n[int, KeyError, LookupError, Exception]
    """

    type: reverse[bases_first[reverse[L]]]

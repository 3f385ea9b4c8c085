"""Questions about the items of a list."""

from .cells import _needs_an_item, head, length
from .core import indexes
from .core.notation import Template
from .core.parameters import Function, TypeList, TypeVar
from .finding import _from_match
from .functions import _1, _2, apply, lambda_
from .logic import bool_, if_, not_, same_type
from .loops import accumulate
from .sorting import Order, _precedes
from .variables import L, T

Holds = TypeVar("Holds", default=bool_)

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


# The extremes. Of several, the first is taken; the empty list is an error.


class min_element(Template[TypeList[L], Function[Order]]):
    """The item that `sort` would put first.

    >>> to_python(min_element[type_list_n[3, 1, 2]])
    1
    """

    type: accumulate[L, "_first_item[L]", if_[_precedes[_2, _1, Order], _2, _1]]


class max_element(Template[TypeList[L], Function[Order]]):
    """The item that comes before no other.

    >>> to_python(max_element[list_of[iota[1], iota[3], iota[2]], less[length[_1], length[_2]]])
    [0, 1, 2]
    """

    type: accumulate[L, "_first_item[L]", if_[_precedes[_1, _2, Order], _2, _1]]


class _first_item(Template[L], memoised=False):
    type: if_[length[L], head[L], _needs_an_item[L]]

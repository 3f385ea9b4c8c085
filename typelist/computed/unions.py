"""Lists to and from Python's tuples, unions and literals."""

from __future__ import annotations

from typing import Literal

from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..lists.cells import list_of
from ..logic import _shown, case_, default_, fail, match_
from ..variables import L, T, Ts
from . import kernel_operations


class as_tuple(Template[L], _kernel=kernel_operations.as_tuple):
    """The `tuple[...]` of the items.

    >>> Eval[as_tuple[type_list_n[int, str]]]
    tuple[int, str]
    """


class from_tuple(Template[T], Where[*Ts]):
    """The items of a `tuple[...]` of fixed length.

    >>> evaluate(from_tuple[tuple[int, str]])
    type_list_n[int, str]
    """

    type: match_[
        T,
        case_[tuple[*Ts], list_of[*Ts]],
        default_[fail[Literal["expected a tuple[...] of fixed length, got "], _shown[T]]],
    ]


class as_union(Template[L], _kernel=kernel_operations.as_union):
    """The union of the items. That of one item is the item, and that of none is `Never`.

    >>> evaluate(as_union[type_list_n[str, None, int, str]])
    int | str | None
    """


class from_union(Template[T], _kernel=kernel_operations.from_union):
    """The members of a union: constants, then other types by name, then None. Any other type is one member.

    >>> evaluate(from_union[str | None | int])
    type_list_n[int, str, None]
    """


class as_literal(Template[L], _kernel=kernel_operations.as_literal):
    """The `Literal[...]` of the items, which must be constants.

    >>> Eval[as_literal[transform[type_list_n[1, 2], inc]]]
    typing.Literal[2, 3]
    """


class from_literal(Template[T], _kernel=kernel_operations.from_literal):
    """The constants of a `Literal[...]`, in ascending order.

    >>> to_python(from_literal[Literal["b", "a"]])
    ['a', 'b']
    """

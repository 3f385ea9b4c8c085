"""To and from Python's own types: tuples, unions and literals, and `Eval`, which makes an annotation."""

from typing import TYPE_CHECKING, Any, Literal

from .cells import list_of
from .core.errors import own_frames_hidden
from .core.expressions import read_subscript
from .core.notation import Specialization, Template
from .core.ordinary import operations
from .core.turns import building
from .logic import fail
from .variables import L, T, Ts

if TYPE_CHECKING:
    from typing_extensions import TypeAliasType

    Eval = TypeAliasType("Eval", Any, type_params=(T,))  # to a checker without the plugin
else:

    class Eval:
        """The `typing` object that an expression computes, for use as an annotation.

        While the expression has type variables, it is a generic alias that waits for them.

        >>> Eval[as_tuple[transform[type_list_n[int, str], list[_1]]]]
        tuple[list[int], list[str]]
        >>> T = TypeVar("T")
        >>> Eval[as_tuple[reverse[from_tuple[T]]]][tuple[int, str]]
        tuple[str, int]
        """

        def __class_getitem__(cls, subscript):
            from .core.ordinary.evaluating import annotation_for

            with own_frames_hidden:
                with building:
                    args = read_subscript(subscript)
                return annotation_for(args)


class as_tuple(Template[L], _kernel=operations.as_tuple):
    """The `tuple[...]` of the items.

    >>> Eval[as_tuple[type_list_n[int, str]]]
    tuple[int, str]
    """


class from_tuple(Template[T]):
    """The items of a `tuple[...]` of fixed length.

    >>> evaluate(from_tuple[tuple[int, str]])
    type_list_n[int, str]
    """

    type: fail[Literal["expected a tuple[...] of fixed length, got "], T]


class _from_fixed_tuple(Specialization[from_tuple[tuple[*Ts]]]):
    type: list_of[*Ts]


class as_union(Template[L], _kernel=operations.as_union):
    """The union of the items. That of one item is the item, and that of none is `Never`.

    >>> evaluate(as_union[type_list_n[str, None, int, str]])
    int | str | None
    """


class from_union(Template[T], _kernel=operations.from_union):
    """The members of a union: constants, then other types by name, then None. Any other type is one member.

    >>> evaluate(from_union[str | None | int])
    type_list_n[int, str, None]
    """


class as_literal(Template[L], _kernel=operations.as_literal):
    """The `Literal[...]` of the items, which must be constants.

    >>> Eval[as_literal[transform[type_list_n[1, 2], inc]]]
    typing.Literal[2, 3]
    """


class from_literal(Template[T], _kernel=operations.from_literal):
    """The constants of a `Literal[...]`, in ascending order.

    >>> to_python(from_literal[Literal["b", "a"]])
    ['a', 'b']
    """

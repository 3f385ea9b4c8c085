"""Questions about a type: what it can be assigned to, its arguments, its metadata, and an Enum's members."""

from __future__ import annotations

from ..algorithms.searching import contains
from ..core.declare.statements import Template
from ..core.hints.type_variables import TypeVar, Unbound
from ..variables import E, M, T
from .kernel_operations import deferred, metadata

From = TypeVar("From", default=Unbound)
To = TypeVar("To", default=Unbound)
Base = TypeVar("Base", default=Unbound)


class is_assignable(Template[From, To], _kernel=deferred("class_operations.is_assignable")):
    """Whether a value of type From may be used as a To, as the typing specification defines it.

    If the answer depends on what Python cannot see, such as a stub, it is an error that says so.

    >>> from collections.abc import Sequence
    >>> to_python(pair[is_assignable[list[bool], list[int]], is_assignable[list[bool], Sequence[int]]])
    (False, True)
    """


class arguments_as(Template[T, Base], _kernel=deferred("class_operations.arguments_as")):
    """The type arguments that T gives to a generic Base, from which it must be derived.

    Base is bare, or has `Any` for its arguments, as a strict checker without the plugin requires.

    >>> from collections.abc import Iterable
    >>> evaluate(arguments_as[dict[str, int], Iterable])
    type_list_n[str]
    """


class members(Template[E], _kernel=deferred("class_operations.members")):
    """The `pair[name, member]`s of an Enum, in order. Another name for a member is left out.

    >>> from enum import Enum
    >>> to_python(members[Enum("Colour", "RED GREEN")])
    [('RED', <Colour.RED: 1>), ('GREEN', <Colour.GREEN: 2>)]
    """


class has_metadata(Template[T, M]):
    """Whether T, or a member of the union T, is `Annotated` with M.

    M is a class or a constant. An instance of the class is not M.

    >>> from typing import Annotated
    >>> class Secret: ...
    >>> to_python(transform[list_of[Annotated[str, Secret], str], has_metadata[_1, Secret]])
    [True, False]
    """

    type: contains[M, _metadata[T]]


class _metadata(Template[T], _kernel=metadata):
    """Its metadata, and that of its members. A checker allows no `*Ts` in metadata, so no pattern can do."""

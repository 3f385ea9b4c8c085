"""Type variables with defaults."""

import sys
import typing
from typing import TYPE_CHECKING, Any

from ..run.session import unlocked

_NO_DEFAULT: Any = getattr(typing, "NoDefault", object())

if TYPE_CHECKING:
    from typing_extensions import TypeVar as TypeVar
else:

    def TypeVar(name, *constraints, default=_NO_DEFAULT, **options):
        """A `typing.TypeVar` that takes a `default` on every supported Python.

        >>> N, Step = TypeVar("N"), TypeVar("Step", default=Literal[1])
        >>> class advance(Template[N, Step]):
        ...     type: plus[N, Step]
        >>> to_python(pair[advance[10], advance[10, 5]])
        (11, 15)
        """
        if default is not _NO_DEFAULT and sys.version_info >= (3, 13):
            options["default"] = default
        variable = typing.TypeVar(name, *constraints, **options)
        variable.__module__ = sys._getframe(1).f_globals.get("__name__")
        if default is not _NO_DEFAULT and "default" not in options:
            variable.__default__ = default
        return variable


class Unbound:
    """A default that only type checkers see. The argument is still required.

    A strict checker accepts a bare template as an argument only if all its variables have defaults.

    >>> N = TypeVar("N", default=Unbound)
    >>> class double(Template[N]):
    ...     type: plus[N, N]
    >>> to_python(transform[type_list_n[1, 2], double])
    [2, 4]
    """


def written_default(variable: object) -> tuple[Any, ...]:
    """The default of a type variable, alone in a tuple; or no item, if it has none."""
    if not isinstance(variable, (typing.TypeVar, typing.TypeVarTuple, typing.ParamSpec)):
        return ()
    if variable.__module__ == "typing":  # as in `class f[N = ...]`: evaluated now, so it may import a module
        default = unlocked(lambda: getattr(variable, "__default__", Unbound))
    else:
        default = getattr(variable, "__default__", Unbound)
    return () if default is Unbound or type(default).__name__ == "NoDefaultType" else (default,)

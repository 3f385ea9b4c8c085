"""Parameters from which mypy, with the plugin, infers more than it otherwise would."""

from typing import TYPE_CHECKING, Any

from ..variables import T

if TYPE_CHECKING:
    from typing_extensions import TypeAliasType

    Constant = TypeAliasType("Constant", T, type_params=(T,))
    Keywords = TypeAliasType("Keywords", Any, type_params=(T,))
else:

    class Constant:
        """`key: Constant[K]` makes K the argument's `Literal` type, which mypy would widen to `str` or `int`.

        To Python and to other checkers it is K.

        >>> K = TypeVar("K")
        >>> Constant[K]
        ~K
        """

        def __class_getitem__(cls, variable):
            return variable

    class Keywords:
        """`**wanted: Keywords[K]` makes K a TypedDict of the keyword arguments of each call.

        To Python and to other checkers it accepts anything.

        >>> Keywords[TypeVar("K")]
        typing.Any
        """

        def __class_getitem__(cls, variable):
            return Any

"""`Eval`, which makes an annotation of an expression."""

from __future__ import annotations

from types import GenericAlias
from typing import TYPE_CHECKING, Any, TypeVarTuple, Union, Unpack

from ..core.declare.expressions import boxed, read_subscript
from ..core.display import source
from ..core.errors import TemplateError, own_frames_hidden
from ..core.jit.evaluator import value_of
from ..core.locks import building
from ..core.pytypes.writing import as_annotation
from ..core.run import session
from ..core.run.substitution import bind, substitute, variables_in
from ..core.terms import QUOTED, Arguments, Term, Value, is_term
from ..variables import T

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
            with own_frames_hidden:
                with building:
                    args = read_subscript(subscript)
                return annotation_for(args)


def annotation_for(args: Arguments) -> Any:
    """The `typing` object that `Eval[*args]` computes; or, while it has type variables, an alias."""
    if len(args) != 1:
        raise TemplateError(f"expected 1 argument, got {len(args)}", "Eval")
    return session.run(_annotation, args[0])


def _annotation(term: Value) -> Any:
    if is_term(term, QUOTED):
        term = term.args[0].term(None)
    variables = variables_in((term,))
    return _pending(term, variables) if variables else as_annotation(value_of(term), boxed)


class _PendingAlias(GenericAlias):
    """Its arguments are the type variables, so whatever fills in a generic type can fill it in."""

    def __getitem__(self, subscript: Any) -> Any:
        origin: Any = self.__origin__
        return origin[subscript]

    def __or__(self, other: Any) -> Any:
        return Union[self, other]  # noqa: UP007

    def __ror__(self, other: Any) -> Any:
        return Union[other, self]  # noqa: UP007

    def __repr__(self) -> str:
        return self.__origin__.__name__


def _pending(term: Term, variables: list[Term]) -> GenericAlias:
    def filled(args: Arguments) -> Value:
        return substitute(term, bind(variables, args, term))

    class origin:
        __pending__ = filled

        def __class_getitem__(cls, subscript: object) -> Any:
            with own_frames_hidden:
                with building:
                    expression = filled(read_subscript(subscript))
                return annotation_for((expression,))

        @classmethod
        def __get_pydantic_core_schema__(cls, source: object, handler: Any) -> Any:
            return handler.generate_schema(Any)  # as for a type variable, until the model is given arguments

    origin.__name__ = origin.__qualname__ = f"Eval[{source(term)}]"
    unpack: Any = Unpack
    written = [variable.args[0] for variable in variables]
    return _PendingAlias(origin, tuple([unpack[v] if type(v) is TypeVarTuple else v for v in written]))

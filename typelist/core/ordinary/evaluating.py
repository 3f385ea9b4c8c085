"""What `Eval[...]` gives at run time."""

from __future__ import annotations

from types import GenericAlias
from typing import Any, TypeVarTuple, Union, Unpack

from .. import session
from ..errors import TemplateError, own_frames_hidden
from ..evaluation import value_of
from ..expressions import bind, read_subscript, substitute, variables_in
from ..sources import unquote
from ..terms import QUOTED, Arguments, Term, Value, is_term
from ..turns import building
from .writing import as_annotation


def annotation_for(args: Arguments) -> Any:
    """The `typing` object that `Eval[*args]` computes; or, while it has type variables, an alias."""
    if len(args) != 1:
        raise TemplateError(f"expected 1 argument, got {len(args)}", "Eval")
    return session.run(_annotation, args[0])


def _annotation(term: Value) -> Any:
    if is_term(term, QUOTED):
        term = unquote(term.args[0], None)
    variables = variables_in((term,))
    return _pending(term, variables) if variables else as_annotation(value_of(term))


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

    origin.__name__ = origin.__qualname__ = f"Eval[{term!r}]"
    unpack: Any = Unpack
    written = [variable.args[0] for variable in variables]
    return _PendingAlias(origin, tuple([unpack[v] if type(v) is TypeVarTuple else v for v in written]))

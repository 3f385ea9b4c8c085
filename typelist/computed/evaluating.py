"""`Eval`, which makes an annotation of an expression."""

from functools import partial
from types import GenericAlias
from typing import TYPE_CHECKING, Any, Self, TypeVarTuple, Union, Unpack

from ..core.declare.expressions import boxed, read_subscript
from ..core.display import brief, source
from ..core.errors import LimitError, TemplateError, own_frames_hidden
from ..core.hints.filling import filled_in
from ..core.hints.python_values import as_annotation, check_annotation
from ..core.hints.reading import UndefinedName
from ..core.hints.shapes import bare, is_record
from ..core.hints.type_variables import written_default
from ..core.jit.evaluator import value_of
from ..core.locks import building
from ..core.run import session
from ..core.run.substitution import parts_in, variables_in
from ..core.terms import QUOTED, VARIABLE, Arguments, Term, Value, is_term, is_value
from ..variables import T
from .hints import field_hints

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
    (term,) = args
    if field_hints.mode() is field_hints.Mode.EXPRESSION:
        return boxed(term)
    try:
        return session.run(_annotation, term)
    except TemplateError as error:
        if field_hints.mode() is field_hints.Mode.TYPE_OR_EXPRESSION and not isinstance(error, LimitError):
            return boxed(term)
        if error._undefined is None:
            raise
        from .classes import forward_references

        quoted = [part.args[0] for part in parts_in(term, is_record) if is_term(part, QUOTED)]
        is_own = any(quotation.text == error._undefined[1] for quotation in quoted)  # and not a field's
        has_undefined = any(isinstance(quotation, UndefinedName) for quotation in quoted)
        if not has_undefined and not forward_references.is_defined_later(error, or_skipped=is_own):
            raise
    return forward_references.forward_reference(
        f"Eval[{brief(term)}]", lambda: session.run(_annotation, term)
    )


def _annotation(term: Value) -> Any:
    if is_term(term, QUOTED):
        term = term.args[0].term(None)
    if not is_value(term):  # `Self` is then a variable too, which each subclass fills in
        term = field_hints.with_self(term, VARIABLE.term((Self,)))
    if variables := variables_in((term,)):
        return _pending(term, variables)
    written = as_annotation(check_annotation(bare(value_of(term))), boxed)
    expressions = vars(written).get("__expressions__", []) if isinstance(written, type) else []
    if len(expressions) == 1 and not is_value(term):  # a computed class, which is pickled as the first one
        expressions.insert(0, boxed(term))
    return written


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
    class origin:
        __pending__ = partial(filled_in, term)

        def __class_getitem__(cls, subscript: object) -> Any:
            with own_frames_hidden:
                with building:
                    expression = filled_in(term, read_subscript(subscript))
                return annotation_for((expression,))

        @classmethod
        def __get_pydantic_core_schema__(cls, source: object, handler: Any) -> Any:
            # As for a type variable, until the model is given arguments.
            defaults = [default for variable in written for default in written_default(variable)]
            has_defaults = len(defaults) == len(written)
            return handler.generate_schema(cls.__class_getitem__(tuple(defaults)) if has_defaults else Any)

    origin.__name__ = origin.__qualname__ = f"Eval[{source(term)}]"
    unpack: Any = Unpack
    written = [variable.args[0] for variable in variables]
    return _PendingAlias(origin, tuple([unpack[v] if type(v) is TypeVarTuple else v for v in written]))

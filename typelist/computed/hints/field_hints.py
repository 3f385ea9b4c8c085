"""The annotation of a field or a parameter becomes a term.

This extends the core's `Reader`. It looks up quoted names at once, fills in the class's type variables, and
keeps the members of a union in their written order. `canonical` then gives the type's one form.
"""

from __future__ import annotations

import sys
import threading
import typing
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from copy import copy
from enum import Enum, auto
from functools import partial
from types import GenericAlias
from typing import Any, NoReturn, ParamSpec, TypeVar, TypeVarTuple, get_origin

from ...core.errors import TemplateError, reraise_if_from_signal
from ...core.hints import aliases
from ...core.hints.filling import with_defaults
from ...core.hints.reading import Reader, StandIn
from ...core.hints.shapes import UNION, WRITTEN_UNION, is_record, opaque
from ...core.hints.type_variables import written_default
from ...core.hints.typing_objects import Writer
from ...core.run.session import unlocked
from ...core.run.substitution import bind, parts_in, rewritten, substitute, variables_in
from ...core.terms import SPREAD, VARIABLE, Arguments, Term, Value, is_term

SELF = opaque(typing.Self)
_QUOTED = (str, typing.ForwardRef)
_ANYTHING: dict[type, tuple[Any, ...]] = {
    TypeVar: (Any,),
    ParamSpec: (...,),
    TypeVarTuple: (*GenericAlias(tuple, (Any, ...)),),
}

#: What type variables stand for. That of a `*Ts` is a tuple.
Bindings = Mapping[Term, Value]

#: Given a class, a field's name, its annotation and the reader, gives the annotation to read. For `sync`.
annotation_hook: ContextVar[Callable[..., Any] | None] = ContextVar("annotation_hook", default=None)


class Mode(Enum):
    """What an `Eval[...]` gives while an annotation is run.

    The reader can use the unevaluated expression in place of the type. For a record that mentions itself it
    must, since the type cannot be computed until the annotation has been read.
    """

    TYPE = auto()
    TYPE_OR_EXPRESSION = auto()  # a generic pydantic model around it needs the type
    EXPRESSION = auto()


class _Thread(threading.local):
    def __init__(self) -> None:
        self.mode = Mode.TYPE
        self.owners: list[object] = []  # the classes and functions whose lazy annotations are being run


_thread = _Thread()


def mode() -> Mode:
    return _thread.mode


@contextmanager
def in_mode(new: Mode) -> Iterator[None]:
    before, _thread.mode = _thread.mode, new
    try:
        yield
    finally:
        _thread.mode = before


def own_annotations(owner: Any) -> dict[str, Any]:
    """The annotations in the body of a class, or of a function. Names that are not defined stay quoted."""
    if sys.version_info >= (3, 14):
        from annotationlib import Format, call_annotate_function, get_annotations

        if owner not in _thread.owners:
            _thread.owners.append(owner)
            try:
                with in_mode(Mode.TYPE):  # Python caches these, for everyone
                    annotations: dict[str, Any] = unlocked(partial(get_annotations, owner))
                    return annotations
            except Exception as error:
                reraise_if_from_signal(error)
            finally:
                _thread.owners.pop()
        with in_mode(Mode.EXPRESSION):
            return call_annotate_function(owner.__annotate__, Format.FORWARDREF, owner=owner)
    else:
        # The attribute of a class might be that of a base, or of its metaclass.
        written = vars(owner).get("__annotations__") if isinstance(owner, type) else owner.__annotations__
        return written if isinstance(written, dict) else {}


def canonical(value: Value) -> Value:
    """The one form of a type whose unions are in their written order."""
    return rewritten(
        value, lambda part: UNION.term(part.args) if is_term(part, WRITTEN_UNION) else part, is_record
    )


def with_self(term: Value, cls: Value) -> Value:
    """With `cls` for each `Self`."""
    has_self = type(term) is Term and SELF in parts_in(term, is_record)
    return rewritten(term, lambda part: cls if part is SELF else part, is_record) if has_self else term


class AnnotationReader(Reader):
    """Reads the annotations that one class, function or alias wrote.

    A quoted name is looked up in `names`, and then in `namespace`, the globals of the module.
    """

    namespace: dict[str, Any]
    union_head = WRITTEN_UNION
    drops_mapped = True  # as for a field

    def __init__(self, namespace: dict[str, Any], names: Mapping[str, Any], bindings: Bindings) -> None:
        super().__init__(namespace)
        self.names, self.bindings = names, bindings

    def read(self, hint: Any) -> Value:
        """The term for a whole annotation. It may still need evaluating."""
        reader = copy(self)
        reader.namespace = self._home_of(hint)
        return reader.term(self.resolve(hint))

    def resolve(self, hint: Any) -> Any:
        """The object that a quoted annotation spells. Any other stays as it is."""
        seen = []
        while isinstance(hint, _QUOTED) and hint not in seen:
            seen.append(hint)
            with in_mode(Mode.EXPRESSION if mode() is Mode.EXPRESSION else Mode.TYPE_OR_EXPRESSION):
                hint = unlocked(partial(self._run, hint))
        return hint

    def _run(self, quoted: Any) -> Any:
        if sys.version_info >= (3, 14) and not isinstance(quoted, str) and not quoted.__forward_module__:
            with suppress(NameError):
                return quoted.evaluate()  # it may know the variables of the function that made the class
        text = getattr(quoted, "__forward_arg__", quoted)
        return eval(f"[{text}][0]" if text[:1] == "*" else f"({text}\n)", self._home_of(quoted), self.names)

    def _home_of(self, hint: Any) -> dict[str, Any]:
        module = hint.__forward_module__ if isinstance(hint, typing.ForwardRef) else None
        return getattr(sys.modules.get(module or ""), "__dict__", self.namespace)

    def term(self, hint: Any) -> Value:
        origin = get_origin(hint)
        if isinstance(hint, _QUOTED):
            text = hint if isinstance(hint, str) else hint.__forward_arg__
            return aliases.recursive_name(text, self._home_of(hint)) or self.read(hint)
        if aliases.is_alias(origin or hint) and _can_be_written_out(origin or hint, hint):
            return written_out(origin or hint, self.arguments(hint.__args__) if origin else ())
        if self.drops_mapped and _is_column(origin):
            return self.term(hint.__args__[0])
        if hint is typing.Final:  # bare, it names no type
            return Any
        if isinstance(hint, TypeVar | ParamSpec) and VARIABLE.term((hint,)) in self.bindings:
            return self.bindings[VARIABLE.term((hint,))]
        if isinstance(hint, type) and "__pydantic_generic_metadata__" in vars(hint):
            return self._filled_model(hint)
        return self._filled(super().term(hint)) if isinstance(hint, StandIn) else super().term(hint)

    def arguments(self, written: Iterable[Any]) -> Arguments:
        args: list[Value] = []
        for item in written:
            is_open_list = type(item) is tuple and variables_in(Reader(None).arguments(item))
            for arg in [opaque(self.arguments(item))] if is_open_list else super().arguments([item]):
                args += self.bindings.get(arg.args[0], [arg]) if is_term(arg, SPREAD) else [arg]
        return tuple(args)

    def template_arguments(self, written: Iterable[Any]) -> Arguments:
        return tuple(map(canonical, self.arguments(written)))

    def _filled_model(self, model: Any) -> Any:
        """pydantic's `Inner[T]` is a class, not an alias, so only a subscript can fill in its variables."""
        variables = model.__pydantic_generic_metadata__["parameters"]
        if not variables or not all(VARIABLE.term((variable,)) in self.bindings for variable in variables):
            return model

        def refuse(*term: Term) -> NoReturn:
            raise TemplateError(f"the argument of {model.__name__} must be a type; put Eval[...] around it")

        writer = Writer(box=refuse, classes=refuse)
        return model[tuple([writer.write_whole(self.term(variable)) for variable in variables])]

    def _filled(self, expression: Value) -> Value:
        known = {}
        for variable in variables_in((expression,)):
            if (value := self.bindings.get(variable)) is not None:
                known[variable] = tuple(map(canonical, value)) if type(value) is tuple else canonical(value)
        return substitute(expression, known) if known else expression


def written_out(alias: Any, args: Arguments) -> Value:
    """The value of a `type` statement, with these arguments."""
    namespace = aliases.globals_of(alias)
    bindings = bindings_for(alias.__type_params__, args, opaque(alias), namespace)
    return AnnotationReader(namespace, aliases.own_names(alias), bindings).read(aliases.written_value(alias))


def bindings_for(
    parameters: tuple[Any, ...], args: Arguments, owner: Value, namespace: dict[str, Any]
) -> Bindings:
    """What the variables of a class or an alias stand for. With no arguments, their defaults or `Any`."""
    variables = [VARIABLE.term((parameter,)) for parameter in parameters]
    if args:
        return bind(variables, with_defaults(variables, args, namespace), owner)
    bindings: dict[Term, Value] = {}
    reader = AnnotationReader(namespace, {}, bindings)
    for variable, parameter in zip(variables, parameters, strict=True):
        default = written_default(parameter) or _ANYTHING[type(parameter)]
        terms = reader.arguments(tuple(each) if type(each) is list else each for each in default)
        bindings[variable] = terms if type(parameter) is TypeVarTuple else terms[0]
    return bindings


def _can_be_written_out(alias: Any, use: Any) -> bool:
    is_bare_function = use is alias and alias.__type_params__
    return not is_bare_function and not aliases.contains_itself(alias)


def _is_column(origin: object) -> bool:
    """Whether it is SQLAlchemy's `Mapped`, which an instance's attribute does not have around its type."""
    orm = sys.modules.get("sqlalchemy.orm")
    return orm is not None and origin is orm.Mapped

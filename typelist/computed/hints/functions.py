"""The signature of a real function becomes a term."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Coroutine
from typing import Any, ParamSpecArgs, ParamSpecKwargs, TypeVarTuple, get_origin

from ...core.errors import TemplateError, reraise_if_from_signal
from ...core.hints import shapes
from ...core.hints.reading import special_form
from ...core.hints.shapes import Entry, generic
from ...core.run.substitution import substitute, variables_in
from ...core.terms import Value
from . import callables
from .field_hints import AnnotationReader, canonical, own_annotations

KINDS: dict[Any, shapes.Shape | None] = {
    inspect.Parameter.POSITIONAL_OR_KEYWORD: None,
    inspect.Parameter.POSITIONAL_ONLY: shapes.POSITIONAL_ONLY,
    inspect.Parameter.KEYWORD_ONLY: shapes.KEYWORD_ONLY,
    inspect.Parameter.VAR_POSITIONAL: shapes.VAR_POSITIONAL,
    inspect.Parameter.VAR_KEYWORD: shapes.VAR_KEYWORD,
}

_Callable: Any = Callable  # a checker would take its subscript for an annotation


def signature_of(function: Any, reader: AnnotationReader | None = None, *, is_bound: bool = False) -> Value:
    """The type of a function. A type variable of its own, and a missing annotation, are `Any`."""
    parameters, result = parameters_and_result(function, reader)
    term = callables.signature(parameters[is_bound:], result)
    any_number = generic(shapes.UNPACK, [generic(tuple, [Any, shapes.ELLIPSIS])])
    variables = variables_in((term,))
    return substitute(term, {v: (any_number,) if type(v.args[0]) is TypeVarTuple else Any for v in variables})


def parameters_and_result(function: Any, outer: AnnotationReader | None) -> tuple[list[Entry], Value]:
    """The function's own type variables stay in. `outer` is the reader for its class, if it has one."""
    unwrapped = inspect.unwrap(function)
    names = {variable.__name__: variable for variable in getattr(unwrapped, "__type_params__", ())}
    outer = outer or AnnotationReader(getattr(unwrapped, "__globals__", {}), {}, {})
    reader = AnnotationReader(outer.namespace, {**outer.names, **names}, outer.bindings)
    hints = own_annotations(unwrapped)
    if sys.version_info >= (3, 14):
        import annotationlib

        written = inspect.signature(function, annotation_format=annotationlib.Format.STRING)
    else:
        written = inspect.signature(function)
    parameters: list[Entry] = []
    try:
        for name, each in written.parameters.items():
            parameters += _parameters_for(each, reader.resolve(hints.get(name, Any)), reader)
        name = "return"
        result = canonical(reader.read(hints.get(name, Any)))
    except RecursionError:
        raise
    except Exception as error:  # an annotation may run any code
        reraise_if_from_signal(error)
        problem = f"cannot read the annotation of {name} in {function.__qualname__}: {error}"
        raise TemplateError(problem) from None
    is_async = inspect.iscoroutinefunction(function)
    return parameters, generic(Coroutine, [Any, Any, result]) if is_async else result


def _parameters_for(parameter: inspect.Parameter, hint: Any, reader: AnnotationReader) -> list[Entry]:
    """Usually one. `*args: P.args` and `*args: *Ts` give the parameters that P or Ts stands for."""
    if isinstance(hint, ParamSpecKwargs):
        return []
    kind = KINDS[parameter.kind]
    is_unpacked = getattr(hint, "__unpacked__", False) or special_form(get_origin(hint)) == "Unpack"
    if kind is shapes.VAR_POSITIONAL and (is_unpacked or isinstance(hint, ParamSpecArgs)):
        function = _Callable[[hint] if is_unpacked else hint.__origin__, None]
        return callables.parameters_in(canonical(reader.read(function)))
    has_default = parameter.default is not parameter.empty
    return [callables.parameter(parameter.name, canonical(reader.read(hint)), kind, has_default=has_default)]

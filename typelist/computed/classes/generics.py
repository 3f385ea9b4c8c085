"""The type variables and the bases of a generic class, and its arguments as one of those bases sees them."""

from __future__ import annotations

import ast
import inspect
import sys
import textwrap
from typing import Any, Generic, Protocol, get_origin

from typing_extensions import is_typeddict

from ...core.hints.reading import special_form
from ...core.hints.shapes import ELLIPSIS, GENERIC, OPEN, UNION, unpacked_by
from ...core.terms import VARIABLE, Arguments, Value, is_term
from ..hints.field_hints import AnnotationReader, bindings_for, own_annotations
from .class_cache import remembered
from .standard_generics import NAMES, declaration_of, has_stub, unknown


def class_and_arguments(value: Value) -> tuple[Any, Arguments]:
    """`(list, (int,))` for `list[int]`. Anything that has no subscript comes back with no arguments."""
    if is_term(value, GENERIC) or is_term(value, OPEN):
        return value.args[0], value.args[1:]
    return value, ()


def generic_and_arguments(value: Value) -> tuple[Any, Arguments]:
    """As `class_and_arguments`, but it also takes apart a subscripted pydantic model."""
    cls, args = class_and_arguments(value)
    return bases_of(cls, args)[0] if isinstance(cls, type) and _is_subscripted_model(cls) else (cls, args)


def _is_subscripted_model(cls: type) -> bool:
    """Whether it is like pydantic's `Page[int]`, which is a subclass of `Page` and not an alias."""
    return bool(vars(cls).get("__pydantic_generic_metadata__", {}).get("origin"))


def parameters_of(cls: type) -> tuple[Any, ...]:
    """The type variables that its subscript fills."""
    if standard := declaration_of(cls):
        return standard[0]
    if pydantic := vars(cls).get("__pydantic_generic_metadata__"):
        return tuple(pydantic["parameters"])
    bases = [base for base in vars(cls).get("__orig_bases__", ()) if get_origin(base)]  # as in `(list[T])`
    # `Protocol[K, V]` fixes their order, though before Python 3.14 `__parameters__` ignores that.
    protocol = next((base for base in bases if special_form(get_origin(base)) == "Protocol"), None)
    if (declared := getattr(protocol, "__parameters__", _own_tuple(cls, "__parameters__"))) is not None:
        return tuple(declared)
    return tuple(dict.fromkeys([variable for base in bases for variable in base.__parameters__]))


@remembered
def reader_for(cls: type, args: Arguments) -> AnnotationReader:
    """Reads the annotations in the body of `cls[*args]`. The module's names hide those of the body."""
    namespace = getattr(sys.modules.get(cls.__module__), "__dict__", {})
    nested = {name: value for name, value in vars(cls).items() if _is_type(value) and name not in namespace}
    own = {thing.__name__: thing for thing in (cls, *type_parameters(cls))}
    parameters = parameters_of(cls)
    if cls is tuple:
        args = (UNION.term(tuple(item_types(args))),)
    bindings = bindings_for(parameters, args if parameters else (), cls, namespace)
    return AnnotationReader(namespace, NAMES if declaration_of(cls) else nested | own, bindings)


def type_parameters(cls: type) -> tuple[Any, ...]:
    """The variables in the brackets of its class statement."""
    return _own_tuple(cls, "__type_params__") or ()


def _own_tuple(cls: type, name: str) -> tuple[Any, ...] | None:
    """The class's own attribute, if it is a tuple. On `type` itself, it is a descriptor."""
    value = vars(cls).get(name)
    return value if isinstance(value, tuple) else None


def _is_type(attribute: object) -> bool:
    """Whether it is a nested class or an alias, and not a default that may have the name of a type."""
    return isinstance(attribute, type) or get_origin(attribute) is not None


def item_types(args: Arguments) -> list[Value]:
    """The types of the items of a tuple with these arguments."""
    types = []
    for arg in args:
        inner = unpacked_by(arg)
        types += item_types(inner.args[1:]) if inner else [] if arg is ELLIPSIS else [arg]
    return types


@remembered
def bases_of(cls: type, args: Arguments) -> list[tuple[type, Arguments]]:
    """The direct bases of `cls[*args]`, each with its arguments."""
    reader = reader_for(cls, args)
    if _is_subscripted_model(cls):
        pydantic = vars(cls)["__pydantic_generic_metadata__"]
        return [(pydantic["origin"], tuple(map(reader.read, pydantic["args"])))]
    unwritten = unknown_argument(cls) if has_stub(cls.__module__) else Any
    if "_fields" in vars(cls) and issubclass(cls, tuple):  # a NamedTuple
        hints = own_annotations(cls)
        return [(tuple, tuple([reader.read(hints.get(name, unwritten)) for name in vars(cls)["_fields"]]))]
    if standard := declaration_of(cls):
        return [class_and_arguments(reader.read(written)) for written in standard[1]]
    bases = []
    for written in written_bases(cls):
        origin = get_origin(written) or written
        if origin is not written:
            bases.append(class_and_arguments(reader.read(written)))
        elif _is_subscripted_model(origin):
            bases.append((origin, tuple(map(reader.read, parameters_of(origin)))))
        elif origin is tuple:
            bases.append((tuple, (unwritten, ELLIPSIS)))
        else:
            is_unknown = unwritten is not Any and declaration_of(origin)
            bases.append((origin, (unwritten,) * len(parameters_of(origin)) if is_unknown else ()))
    return bases


def unknown_argument(cls: type) -> Value:
    return unknown(f"the type arguments that {cls.__name__} gives to its bases, which only its stub has")


def written_bases(cls: type) -> list[Any]:
    """The classes that its statement derives from, with their subscripts."""
    written = [
        base for base in vars(cls).get("__orig_bases__", ()) if isinstance(get_origin(base) or base, type)
    ]
    if is_typeddict(cls):
        bases = written if "__orig_bases__" in vars(cls) else _forgotten_bases(cls)
    else:
        subscripted = {get_origin(base): base for base in written}
        bases = [subscripted.get(base, base) for base in cls.__bases__]
    return [base for base in bases if (get_origin(base) or base) not in (Generic, Protocol)]


def _forgotten_bases(cls: type) -> list[type]:
    """Python 3.11's `typing.TypedDict` keeps no link to a base, but shares its annotation objects."""
    hints = own_annotations(cls)

    def is_within(other: type) -> bool:
        inherited = own_annotations(other).items()
        return bool(inherited) and all(name in hints and hints[name] is hint for name, hint in inherited)

    every = dict.__subclasses__()  # in the order of their definition
    earlier = [other for other in every[: every.index(cls)] if is_typeddict(other) and is_within(other)]
    if not earlier:
        return []
    named = _names_of_bases(cls)
    if found := {other.__name__: other for other in earlier if other.__name__ in named}:
        return list(found.values())
    most = max(len(own_annotations(other)) for other in earlier)
    fullest = [other for other in earlier if len(own_annotations(other)) == most]
    closed = [other for other in fullest if not parameters_of(other)] or fullest
    return closed if len(closed) == 1 else []  # several candidates: report no base


def _names_of_bases(cls: type) -> list[str]:
    try:
        statement = ast.parse(textwrap.dedent(inspect.getsource(cls))).body[0]
    except (OSError, TypeError, SyntaxError):  # it was typed at a prompt
        return []
    return [ast.unparse(base).rpartition(".")[2] for base in getattr(statement, "bases", ())]


def arguments_as(cls: type, args: Arguments, base: type) -> Arguments | None:
    """The arguments that `cls[*args]` gives to `base`, from which it is derived; or else None."""
    if cls is base:
        return args
    for parent, parent_args in bases_of(cls, args):
        if (found := arguments_as(parent, parent_args, base)) is not None:
            return found
    return None


def all_arguments(cls: type, args: Arguments) -> Arguments:
    """The arguments, with a default or `Any` for each that was left out."""
    if cls is tuple or not parameters_of(cls):
        return args
    bindings = reader_for(cls, args).bindings
    values = [bindings[VARIABLE.term((parameter,))] for parameter in parameters_of(cls)]
    return tuple([arg for value in values for arg in (value if type(value) is tuple else (value,))])

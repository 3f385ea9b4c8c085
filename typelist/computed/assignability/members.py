"""An attribute or a method as a value has it: bound, with `Self` filled in, or `UNKNOWN`."""

from collections.abc import Callable, Iterable
from types import FunctionType, NoneType
from typing import Any, NamedTuple

from ...core.display import brief
from ...core.errors import LimitError, TemplateError
from ...core.hints.shapes import ELLIPSIS, OPEN, VAR_POSITIONAL, bare, generic, kind_of, text_of
from ...core.jit.evaluator import value_of
from ...core.run.substitution import rewritten
from ...core.terms import Arguments, Value, is_term
from ..classes.generics import class_and_arguments
from ..classes.standard_generics import UNKNOWN, unknown
from ..hints.callables import signature, signature_parts
from ..hints.field_hints import SELF, with_self
from .declarations import (
    GENERIC_METHOD,
    NARROW_METHOD,
    OVERLOADED,
    OWN_VARIABLE,
    Attribute,
    is_special,
    unseen,
)
from .structure import (
    as_instance,
    declared,
    inherited_arguments,
    is_function,
    metaclass_of,
    normal_form,
    outline,
)


class Member(NamedTuple):
    type: Value
    accepts: Value | None = None  # what may be assigned to it; None if it is read-only
    is_shared: bool = False  # it is a class variable, or a class or static method


def member_of(of: Value, name: str, receiver: Value) -> Member | None:
    """None if the type has no such member. `receiver` is what `Self` stands for."""
    if is_function(of):
        return Member(of) if name == "__call__" else _member(FunctionType, name, of)
    instance = as_instance(of)
    cls, args = class_and_arguments(instance)
    if name == "__hash__" and name not in (outline(cls).protocol_members or [name]):
        return None  # a class that fits a protocol need not keep the one of `object`, as `list` shows
    if cls is not type:
        return _member(instance, name, receiver)
    if not args or args[0] is Any:
        return Member(Callable) if name == "__call__" else _member(type, name, of)
    instance = as_instance(normal_form(args[0]))
    if name == "__call__":
        return Member(_returning(instance, _constructor(instance)))
    own = None if is_special(name) else _member(instance, name, instance, is_on_class=True)
    return own or _member(metaclass_of(instance), name, of)


def _member(instance: Value, name: str, receiver: Value, *, is_on_class: bool = False) -> Member | None:
    """That of an instance, or of its class object."""
    try:
        found = declared().member(instance, name)
    except LimitError:
        raise
    except TemplateError as error:
        found = unseen(f"cannot be read ({error.problem})")
    if found is None:
        return None
    if isinstance(found, Attribute):
        if is_on_class and not found.is_in_class:
            return None
        # A value in the class body has one type, whatever the type arguments are.
        of = _described(found.type, class_and_arguments(instance)[0] if found.is_in_class else instance, name)
        of = value_of(with_self(of, receiver))
        return Member(of, None if found.is_read_only else of, found.is_class_variable and not is_on_class)
    if any(is_term(of := _described(each, instance, name), UNKNOWN) for each in found.signatures):
        return Member(of, of)
    is_shared = found.decorator in ("classmethod", "staticmethod")
    is_static = found.decorator == "staticmethod" and name != "__new__"
    signatures = found.signatures
    if found.decorator == "classmethod" or not (is_static or is_on_class):
        owner = found.owner, inherited_arguments(instance, found.owner)
        signatures = [_bound(each, receiver, owner) for each in signatures]
    terms = tuple([value_of(with_self(each, receiver)) for each in signatures])
    if not found.decorator.endswith("property"):
        return Member(terms[0] if len(terms) == 1 else OVERLOADED.term(terms), None, is_shared or is_on_class)
    match [] if is_on_class else list(map(signature_parts, terms)):
        case [(_, of), ([(_, accepted)], _), *_]:
            return Member(of, bare(accepted))
        case [(_, of), *_]:
            return Member(of, of if found.decorator == "cached_property" else None)
    return Member(property if is_on_class else unknown(f"the `self` of {brief(instance)}.{name}"))


def _described(of: Value, holder: Value, name: str) -> Value:
    """An `UNKNOWN` gets the member's name. It keeps the holder too, so that it equals that of no other."""
    if not is_term(of, UNKNOWN):
        return of
    return unknown(f"the type of {brief(holder)}.{name}, which {text_of(of.args[0])}", holder)


def _bound(method: Value, receiver: Value, owner: tuple[type, Arguments | None]) -> Value:
    """The method without `self`. `owner` is the class that defines it, with its arguments."""
    whole, *variables = method.args if is_term(method, GENERIC_METHOD) else (method,)
    parameters, result = signature_parts(whole) or ([], Any)
    if not parameters or kind_of(parameters[0][1]) is VAR_POSITIONAL:
        return method
    first, bound = bare(parameters[0][1]), signature(parameters[1:], result)
    if (held := _instance_of(first)) is not first:  # as in `cls: type[T]`
        first, receiver = held, _instance_of(receiver)
    if first in variables:  # `self: T` is the older spelling of `Self`
        variables.remove(first)
        bound = filled(bound, [first], [receiver])
    elif first not in (Any, SELF, owner[0]) and class_and_arguments(first) != owner:
        bound = NARROW_METHOD.term((bound, receiver, first))
    return GENERIC_METHOD.term((bound, *variables)) if variables else bound


def _instance_of(of: Value) -> Value:
    """T, for `type[T]`. Any other type comes back as it is."""
    cls, args = class_and_arguments(of)
    return args[0] if cls is type and args else of


def filled(method: Value, variables: Iterable[Value], values: Iterable[Value]) -> Value:
    """With these values for its own variables."""
    chosen = dict(zip(variables, values, strict=True))
    return rewritten(method, lambda part: chosen.get(part, part), lambda part: part.head is OWN_VARIABLE)


def _constructor(instance: Value) -> Value:
    """Its `__init__` or its `__new__`. None if there are two, or none that can be seen."""
    names = outline(class_and_arguments(instance)[0]).constructors
    found = [member.type for name in names or () if (member := _member(instance, name, instance))]
    # One that takes anything, as the `__new__` of an exception does, leaves the matter to the other.
    found = [each for each in found if each.args[1:2] != (ELLIPSIS,)] or found[:1]
    return generic(Callable, [NoneType]) if names == [] else found[0] if len(found) == 1 else None


def _returning(instance: Value, constructor: Value) -> Value:
    """The signature of `type[instance]`. Its parameters may be unknown, though its result is not."""
    if is_term(constructor, OVERLOADED):
        return OVERLOADED.term(tuple([_returning(instance, each) for each in constructor.args]))
    if is_term(constructor, GENERIC_METHOD):
        return GENERIC_METHOD.term((_returning(instance, constructor.args[0]), *constructor.args[1:]))
    if (parts := signature_parts(constructor)) is None:
        return OPEN.term((Callable, unknown(f"the parameters of {brief(instance)}(...)"), instance))
    parameters, result = parts
    return signature(parameters, instance if result in (Any, NoneType) else result)

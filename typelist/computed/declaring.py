"""Writing the fields of a record into a class statement, for `WithFields`."""

from __future__ import annotations

import sys
import types
from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING
from functools import partial
from typing import Any, Generic, NamedTuple, get_origin

from typing_extensions import is_typeddict

from ..core.errors import TemplateError, own_frames_hidden
from ..core.hints.reading import special_form
from ..core.run import session
from ..core.terms import Value
from .classes.result_classes import ComputedTypedDict
from .derived_records import Derived, derive, nested_losses
from .libraries import pydantic_classes
from .libraries.attrs import Attrs
from .libraries.dataclasses import Dataclasses, PydanticDataclasses, enforce_limits, limits_in
from .libraries.hand_written import defines
from .libraries.library import Dicts, Library, refuse_losses
from .libraries.msgspec import Msgspec, MsgspecDicts
from .libraries.options import NO_OPTIONS, Rules
from .libraries.pydantic import Pydantic
from .libraries.pydantic_decorators import ancestry

#: The library of each decorator, by the module that reads the class for it.
_DECORATORS = {"dataclasses": Dataclasses, "pydantic.dataclasses": PydanticDataclasses, "attr._make": Attrs}
_FIELD_OBJECTS = ("Field", "FieldInfo", "Factory", "_CountingAttr")


def base_with_fields(record: Value, others: tuple[Any, ...]) -> Any:
    """The class that takes the place of `WithFields[record]` before the other bases."""
    derived: Derived = session.run(partial(derive, bases=others), record)
    bases = tuple([base for base in types.resolve_bases(others) if base is not Generic])
    metaclass = types.prepare_class("", bases)[0]
    if any(Pydantic(base).owns() for base in bases):
        return _for_a_metaclass(metaclass, derived, _model)
    if any(is_typeddict(get_origin(base) or base) or special_form(base) == "TypedDict" for base in others):
        return _for_a_metaclass(metaclass, derived, _typed_dict)
    if any(Msgspec(base).owns() for base in bases):
        return _for_a_metaclass(metaclass, derived, _struct)
    if any(special_form(base) == "NamedTuple" for base in others):
        raise TemplateError("a NamedTuple can have no other base; use a frozen dataclass", "WithFields")
    return _for_a_decorator(derived, bases)


def _check(
    derived: Derived,
    library: type[Library] | None,
    cls: Any,
    others: Iterable[str] = (),
    *,
    is_frozen: bool = False,
) -> None:
    """Refuse the class if it would lose a guard. `is_frozen` is what its decorator was told."""
    fields = {name: field.options for name, field in derived.fields.items() if name not in cls.__own_fields__}
    rules = derived.rules.without_frozen() if is_frozen else derived.rules
    if library is not None and library.NAME != Pydantic.NAME:
        reader = MsgspecDicts if library is Msgspec else Dicts
        nested = [loss for name in fields for loss in nested_losses(name, derived.nested[name], reader)]
        others = [*others, *nested]
    refuse_losses(library, cls.__name__, fields, rules, partial(defines, ancestry(cls)), others)


def _with_new_defaults(derived: Derived, body: Mapping[str, Any]) -> Derived:
    """`name = value` in the body, with no annotation, changes only the default of that field."""
    names = [name for name in derived.fields if name in body and not _is_a_declaration(body[name])]
    return derived.with_options(
        {name: derived.fields[name].options.without_default()._replace(default=body[name]) for name in names}
    )


def _is_a_declaration(value: object) -> bool:
    """Whether it is a descriptor or a library's field object, and not just a value."""
    return hasattr(value, "__get__") or any(kind.__name__ in _FIELD_OBJECTS for kind in type(value).__mro__)


def _with_masks(derived: Derived, body: Mapping[str, Any], bases: tuple[type, ...]) -> Derived:
    """Leave out of the repr what the source's own `__repr__` may mask, unless the new class has one too."""
    classes = [cls for base in bases for cls in base.__mro__]
    masked = {
        name: options.without_repr()
        for name, options in derived.options.items()
        if not all(method in body or defines(classes, method) for method in options.masked_by)
    }
    return derived.with_options(masked)


# Libraries with a metaclass


class _Statement(NamedTuple):
    """A class statement whose body has run."""

    metaclass: Any
    name: str
    bases: tuple[type, ...]
    body: dict[str, Any]
    keywords: dict[str, Any]
    frame: types.FrameType

    def build(self, hints: dict[str, Any], attributes: dict[str, Any], **config: Any) -> Any:
        added = _additions(self.body, hints, attributes)
        body = added | self.body | added | {"__orig_bases__": self.body["__orig_bases__"][1:]}
        if "__annotate__" in body:
            body["__annotate_func__"] = body.pop("__annotate__")  # where a class statement puts it
        make = partial(self.metaclass, self.name, self.bases, body, **config | self.keywords)
        # pydantic looks for a function's local names in the frame that calls its metaclass.
        code = compile("__make__()", __file__, "eval").replace(co_name=self.frame.f_code.co_name)
        return eval(code, {"__make__": make}, dict(self.frame.f_locals))


def _for_a_metaclass(metaclass: Any, derived: Derived, make: Callable[[Derived, _Statement], type]) -> type:
    """A temporary base. Its metaclass passes the class statement, without that base, to `make`."""

    class AddsFields(metaclass):  # type: ignore[misc]
        def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any], **keywords: Any) -> Any:
            with own_frames_hidden:
                statement = _Statement(metaclass, name, bases[1:], dict(body), keywords, sys._getframe(1))
                return make(_with_new_defaults(derived, body), statement)

    is_struct = "msgspec" in sys.modules and issubclass(metaclass, type(sys.modules["msgspec"].Struct))
    # msgspec's metaclass is C code, which must make its own classes.
    carrier: type = (metaclass if is_struct else type).__new__(AddsFields, "WithFields", (), {})
    return carrier


def _model(derived: Derived, statement: _Statement) -> type:
    derived = _with_masks(derived, statement.body, statement.bases)
    members, lost = pydantic_classes.model_members(
        derived.fields, derived.rules, statement.bases, statement.body
    )
    marks = derived.marks(lambda field: None)
    if marks["__left_out__"] and statement.keywords.get("table"):
        raise TemplateError("a table has each of its columns, so no key of it can be left out", "WithFields")
    base = pydantic_classes.model_base(statement.bases, marks["__left_out__"])
    hints = {name: field.hint for name, field in derived.fields.items()}
    made: type = statement._replace(bases=(base, *statement.bases)).build(hints, members | marks)
    _check(derived, Pydantic, made, lost)
    pydantic_classes.read_as_none(made)
    return made


def _typed_dict(derived: Derived, statement: _Statement) -> Any:
    """A TypedDict has no behaviour, so nothing is refused until a library is asked to validate it."""
    options = {name: field.options._replace(constraints=()) for name, field in derived.fields.items()}
    made = statement.build(dict(derived.typed_dict.__annotations__), derived.marks(lambda field: None))
    made.__key_options__ = {name: options[name] for name in options if name not in made.__own_fields__}
    made.__rules__ = derived.rules
    has_options = any(each != NO_OPTIONS for each in derived.typed_dict.__key_options__.values())
    if has_options or derived.omitted or derived.rules != Rules():
        made.__class__ = ComputedTypedDict
    return made


def _struct(derived: Derived, statement: _Statement) -> type:
    hints = {name: Msgspec.hint_for(field) for name, field in derived.fields.items()}
    config = Msgspec.config_for(derived.rules, derived.options)
    values = {name: Msgspec.declare(field) for name, field in derived.fields.items()}
    made: type = statement.build(hints, values | derived.marks(Msgspec.left_out), **config)
    masks = [method for options in derived.options.values() for method in options.masked_by]
    rules = derived.rules.merged(Rules(hooks=tuple(masks)))  # a Struct has no `repr=False`
    _check(derived._replace(rules=rules), Msgspec, made)
    return made


# Libraries with a decorator


def _for_a_decorator(derived: Derived, bases: tuple[type, ...]) -> Any:
    """A base that adds the fields to the class before its decorator reads them."""

    def __init_subclass__(cls: Any, **options: Any) -> None:
        if carrier in cls.__bases__ and "__with_fields__" not in vars(cls):  # `slots=True` makes a copy
            adapted = _with_masks(_with_new_defaults(derived, vars(cls)), vars(cls), bases)
            values = {name: _Undecided(name, adapted, cls) for name in derived.fields}
            marks = adapted.marks(Library.left_out)
            for key, value in _additions(vars(cls), derived.annotated, values | marks).items():
                setattr(cls, key, value)
            _check(derived, None, cls)
        elif Pydantic(cls).owns():
            _check_as_a_mixin(derived, cls)
        super(carrier, cls).__init_subclass__(**options)

    def __attrs_init_subclass__(cls: Any) -> None:  # attrs shows only now if the class is frozen
        if carrier in cls.__bases__:
            _check(derived, Attrs, cls, is_frozen="frozen" in cls.__setattr__.__name__)
        getattr(super(carrier, cls), "__attrs_init_subclass__", lambda: None)()

    members = pydantic_classes.members_for(derived.options, derived.rules, derived.omitted, bases)
    if config := members.get("__pydantic_config__"):
        members["__get_pydantic_core_schema__"] = pydantic_classes.refusing_another_config(config)
    members |= {"__slots__": (), "__module__": "typelist", "__init_subclass__": __init_subclass__}
    members["__attrs_init_subclass__"] = classmethod(__attrs_init_subclass__)
    carrier: Any = type("WithFields", (), members)
    return carrier


def _check_as_a_mixin(derived: Derived, model: type) -> None:
    """pydantic takes fields from a base that is no model, but not their guards."""
    keys = [name for name, field in derived.fields.items() if field.is_left_out]
    left_out = [f"that {key!r} may be left out (give WithFields to the model itself)" for key in keys]
    _check(_with_masks(derived, {}, (model,)), Library, model, left_out)


class _Undecided:
    """A field of a class whose decorator has yet to run. It gives each decorator its own field object.

    It stays in a class that gets no decorator. Such a class keeps no guard, so its first value is refused.
    """

    def __init__(self, name: str, derived: Derived, cls: type) -> None:
        self.__field_options__ = derived.fields[name].options
        self._name, self._derived, self._cls = name, derived, cls

    def _declared(self, library: type[Library]) -> Any:
        settings = vars(self._cls).get("__dataclass_params__")
        if library is not Library:  # attrs has no settings yet, so its `frozen` is checked later
            _check(self._derived, library, self._cls, is_frozen=settings is None or settings.frozen)
        return library.declare(self._derived.fields[self._name])

    def __get__(self, instance: object, owner: type) -> Any:
        """A dataclass reads the field as an attribute. So does the user, if no decorator comes."""
        if self._name in getattr(instance, "__dict__", ()):
            return vars(instance)[self._name]
        library = _reader() or Library
        if (value := self._declared(library)) is MISSING:
            raise AttributeError(self._name)
        if library is PydanticDataclasses:  # the standard decorator reads it next
            setattr(owner, self._name, value)
        elif library is Dataclasses and limits_in(self.__field_options__):
            enforce_limits(owner)
        return value

    def __set__(self, instance: object, value: object) -> None:
        if not Attrs(self._cls).owns():  # attrs leaves this here if a base has the field too
            _check(self._derived, Library, self._cls)
        vars(instance)[self._name] = value

    def __getattribute__(self, name: str) -> Any:
        """attrs takes the field from the class's dict, and reads its attributes."""
        if _reader() is not Attrs:
            return object.__getattribute__(self, name)
        if "_for_attrs" not in vars(self):
            self._for_attrs = self._declared(Attrs)
        return getattr(self._for_attrs, name)


def _reader() -> type[Library] | None:
    """The library whose decorator is reading the field, found from the module two frames up."""
    return _DECORATORS.get(sys._getframe(2).f_globals.get("__name__", ""))


def _additions(body: Mapping[str, Any], hints: dict[str, Any], attributes: dict[str, Any]) -> dict[str, Any]:
    """What to set in a class's body. Its own annotations come last, and what it declares itself stays."""
    own = body.get("__annotations__", {})
    annotations: dict[str, Any] = {"__annotations__": hints | own}
    if sys.version_info >= (3, 14) and "__annotations__" not in body:
        import annotationlib
        from annotationlib import Format, call_annotate_function

        annotate = annotationlib.get_annotate_from_class_namespace(body)

        def annotate_all(format: Format) -> dict[str, Any]:
            first = annotationlib.annotations_to_string(hints) if format == Format.STRING else hints
            return first | (call_annotate_function(annotate, Format(format)) if annotate else {})

        # Format.STRING would also list what stands under an `if` that was false, such as sync's block.
        own = call_annotate_function(annotate, Format.FORWARDREF) if annotate else {}
        annotations = {"__annotate__": annotate_all}
    own_fields = frozenset([*own, *[name for name in hints if _is_a_declaration(body.get(name))]])
    written = own_fields | (body.keys() - hints.keys())
    added = {key: value for key, value in attributes.items() if key not in written}
    added["__left_out__"] = {
        key: value for key, value in added["__left_out__"].items() if key not in own_fields
    }
    return annotations | added | {"__own_fields__": own_fields}

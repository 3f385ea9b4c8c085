"""The answers to what the operations ask about a class, from mypy's tree."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from mypy import types
from mypy.expandtype import expand_type, expand_type_by_instance
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import TypeInfo
from mypy.types import AnyType, Instance, Type, TypeOfAny
from mypy.typevars import fill_typevars

from ...computed.classes.facts import Facts
from ...computed.hints.record_terms import Field
from ...computed.libraries.pydantic import Pydantic1
from ...core.hints.shapes import NEVER
from ...core.run.substitution import bind, substitute
from ...core.terms import SPREAD, VARIABLE, Arguments, Term, Value, constant, is_term
from ..failures import NotReady
from ..names import PENDING_FIELDS
from ..preserving.class_members import declared_in
from .checker_subtyping import as_base, call_signature, is_assignable
from .from_mypy import Reader
from .library_fields import Fields, annotation_of, fields_of, type_of_field
from .library_guards import field_term, rules_term
from .stand_ins import Classes
from .to_mypy import Writer
from .typed_dicts import is_closed, rules_of, with_qualifiers


class TypeFacts(Facts):
    """The facts about a type that is not a class, such as a recursive alias."""

    def __init__(self, classes: Classes) -> None:
        self._classes = classes

    def is_assignable(self, source: Value, target: Value) -> bool:
        writer = Writer(self._classes)
        return is_assignable(writer.write(source), writer.write(target), self._classes.site)


class ClassFacts(TypeFacts):
    def __init__(self, classes: Classes, info: TypeInfo) -> None:
        super().__init__(classes)
        self._info = info

    @cached_property
    def _fields(self) -> Fields | None:
        site = self._classes.site
        is_standard = site.modules[self._info.module_name].is_typeshed_file(site.options)
        fields = None if is_standard and self._info.special_alias is None else fields_of(self._info)
        if fields is not None and PENDING_FIELDS in fields.by_name:
            raise NotReady
        return fields

    @property
    def is_model(self) -> bool:  # type: ignore[override]
        return self._fields is not None and self._fields.is_model

    def field_names(self) -> Sequence[str] | None:
        if self._fields is not None and self._fields.library is Pydantic1:
            raise Pydantic1.refusal(self._info.name)
        return None if self._fields is None else list(self._fields.by_name)

    def field(self, name: str, args: Arguments) -> Field:
        assert self._fields is not None
        owner, declared = self._fields.by_name[name]
        written = type_of_field(owner, name) or self._unfinished_type(owner, name)
        (of,) = self._read([self._inherited(written, owner)], args)
        if (record := owner.typeddict_type) is not None:
            of = with_qualifiers(of, name, record)
        return field_term(declared, of, self._info)

    def _unfinished_type(self, owner: TypeInfo, name: str) -> Type:
        """The type of a field that mypy has not analyzed. An `Eval` in it may be waiting for this one."""
        annotation = annotation_of(owner, name)
        if annotation is None and name in owner.names:  # as in `size = attr.ib()`
            return AnyType(TypeOfAny.special_form)
        if annotation is None or "Eval?" not in str(annotation):  # `?` follows each name that is not analyzed
            raise NotReady
        return self._classes.site.analyze(annotation, owner)

    def _inherited(self, written: Type, owner: TypeInfo) -> Type:
        """A type that is written in a base class, expressed in the type variables of this class."""
        own = self._instance()
        as_owner = expand_type_by_instance(written, map_instance_to_supertype(own, owner))
        return expand_type(as_owner, {owner.self_type.id: own}) if owner.self_type else as_owner

    def extra_items(self, args: Arguments) -> Value | None:
        record = self._info.typeddict_type
        return NEVER if record is not None and is_closed(record) else None

    def rules(self) -> Value | None:
        assert self._fields is not None
        record = self._info.typeddict_type
        return (record and rules_of(record)) or rules_term(self._info, self._fields.library)

    def members(self) -> Sequence[tuple[str, Value]] | None:
        info = self._info
        if not info.is_enum:
            return None
        return [(each.name, constant(self._classes.member(info, each.name))) for each in declared_in(info)]

    def call_signature(self, args: Arguments) -> Value | None:
        signature = call_signature(self._instance(), self._classes.site)
        return None if signature is None else self._read([signature], args)[0]

    def arguments_as(self, args: Arguments, base: type) -> Arguments | None:
        wanted = Writer(self._classes).info_of(base)
        if wanted not in self._info.mro:
            return None
        if wanted.fullname == "builtins.tuple" and self._info.tuple_type is not None:
            return self._read(self._info.tuple_type.items, args)
        return self._read(as_base(self._instance(), wanted, self._classes.site).args, args)

    def _instance(self) -> Instance:
        """The class, with its own type variables as its arguments."""
        own = fill_typevars(self._info)
        return own if isinstance(own, Instance) else own.partial_fallback

    def _read(self, written: Sequence[Type], args: Arguments) -> Arguments:
        """The terms for these types, with `args` in place of the class's type variables."""
        classes, variables = self._classes, self._info.defn.type_vars
        reader = Reader(classes, takes_any=True)
        terms = [VARIABLE.term((reader.variable(variable),)) for variable in variables]
        bindings = bind(terms, args or (Any,) * len(terms), classes.plain(self._info))
        # A template has no variable for a list of parameters, so mypy fills those in.
        signatures = {
            variable.id: classes.type_behind(bindings[term])
            for variable, term in zip(variables, terms, strict=True)
            if isinstance(variable, types.ParamSpecType)
        }
        read = reader.read_all([expand_type(each, signatures) if signatures else each for each in written])
        classes.complete()
        return tuple(arg for term in read for arg in _filled(term, bindings))


def _filled(term: Value, bindings: dict[Term, Value]) -> Arguments:
    return bindings[term.args[0]] if is_term(term, SPREAD) else (substitute(term, bindings),)

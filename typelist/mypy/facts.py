"""The answers to what the operations ask about a class, from mypy's tree."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Protocol

from mypy import types
from mypy.expandtype import expand_type, expand_type_by_instance
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import TypeInfo
from mypy.types import AnyType, Instance, Type, TypeOfAny
from mypy.typevars import fill_typevars

from ..core.pytypes.facts import Facts
from ..core.pytypes.record_terms import Field
from ..core.pytypes.shapes import NEVER, qualified
from ..core.run.substitution import bind, substitute
from ..core.terms import SPREAD, VARIABLE, Arguments, Term, Value, constant, is_term
from .bodies import declared_in
from .classes import Classes
from .names import PENDING_FIELDS
from .obstacles import NotReady
from .reading import Names, Reader, field_term
from .records import Fields, annotation_of, fields_of, type_of_field
from .sites import Site
from .subtyping import as_base, call_signature, is_assignable
from .typed_dicts import is_closed
from .writing import Writer


class Rebuilt(Names, Protocol):
    """The `Program` that the class is part of."""

    classes: Classes
    site: Site

    def complete(self) -> None: ...


class TypeFacts(Facts):
    """About any type that has a stand-in."""

    def __init__(self, program: Rebuilt) -> None:
        self._program = program

    def is_assignable(self, source: Value, target: Value) -> bool:
        writer = Writer(self._program.classes, self._program.site)
        return is_assignable(writer.write(source), writer.write(target), self._program.site)


class ClassFacts(TypeFacts):
    def __init__(self, program: Rebuilt, info: TypeInfo) -> None:
        super().__init__(program)
        self._info = info

    @cached_property
    def _fields(self) -> Fields | None:
        site = self._program.site
        is_standard = site.modules[self._info.module_name].is_typeshed_file(site.options)
        fields = None if is_standard and self._info.special_alias is None else fields_of(self._info)
        if fields is not None and PENDING_FIELDS in fields.by_name:
            raise NotReady
        return fields

    @property
    def is_model(self) -> bool:  # type: ignore[override]
        return self._fields is not None and self._fields.is_model

    def field_names(self) -> Sequence[str] | None:
        return None if self._fields is None else list(self._fields.by_name)

    def field(self, name: str, args: Arguments) -> Field:
        assert self._fields is not None
        owner, declared = self._fields.by_name[name]
        written = type_of_field(owner, name) or self._unfinished_type(owner, name)
        (of,) = self._read([self._inherited(written, owner)], args)
        if (record := owner.typeddict_type) is not None:
            of = qualified(
                of, is_required=name in record.required_keys, is_read_only=name in record.readonly_keys
            )
        return field_term(declared, of)

    def _unfinished_type(self, owner: TypeInfo, name: str) -> Type:
        """The type of a field that mypy has not analyzed. An `Eval` in it may be waiting for this one."""
        annotation = annotation_of(owner, name)
        if annotation is None and name in owner.names:  # as in `size = attr.ib()`
            return AnyType(TypeOfAny.special_form)
        if annotation is None or "Eval?" not in str(annotation):  # `?` follows each name that is not analyzed
            raise NotReady
        return self._program.site.analyze(annotation, owner)

    def _inherited(self, written: Type, owner: TypeInfo) -> Type:
        """A type from the body of a base, in the type variables of this class."""
        own = self._instance()
        as_owner = expand_type_by_instance(written, map_instance_to_supertype(own, owner))
        return expand_type(as_owner, {owner.self_type.id: own}) if owner.self_type else as_owner

    def extra_items(self, args: Arguments) -> Value | None:
        record = self._info.typeddict_type
        return NEVER if record is not None and is_closed(record) else None

    def members(self) -> Sequence[tuple[str, Value]] | None:
        info = self._info
        if not info.is_enum:
            return None
        return [(each.name, constant(self._program.member_of(info, each.name))) for each in declared_in(info)]

    def call_signature(self, args: Arguments) -> Value | None:
        signature = call_signature(self._instance(), self._program.site)
        return None if signature is None else self._read([signature], args)[0]

    def arguments_as(self, args: Arguments, base: type) -> Arguments | None:
        wanted = Writer(self._program.classes, self._program.site).info_of(base)
        if wanted not in self._info.mro:
            return None
        if wanted.fullname == "builtins.tuple" and self._info.tuple_type is not None:
            return self._read(self._info.tuple_type.items, args)
        return self._read(as_base(self._instance(), wanted, self._program.site).args, args)

    def _instance(self) -> Instance:
        """The class, with its own type variables as its arguments."""
        own = fill_typevars(self._info)
        return own if isinstance(own, Instance) else own.partial_fallback

    def _read(self, written: Sequence[Type], args: Arguments) -> Arguments:
        """The terms for these types, with `args` in place of the class's type variables."""
        program, variables = self._program, self._info.defn.type_vars
        reader = Reader(program, takes_any=True)
        terms = [VARIABLE.term((reader.variable(variable),)) for variable in variables]
        bindings = bind(terms, args or (Any,) * len(terms), program.classes.plain(self._info))
        # A template has no variable for a list of parameters, so mypy fills those in.
        signatures = {
            variable.id: program.classes.type_behind(bindings[term])
            for variable, term in zip(variables, terms, strict=True)
            if isinstance(variable, types.ParamSpecType)
        }
        read = reader.read_all([expand_type(each, signatures) if signatures else each for each in written])
        program.complete()
        return tuple(arg for term in read for arg in _filled(term, bindings))


def _filled(term: Value, bindings: dict[Term, Value]) -> Arguments:
    return bindings[term.args[0]] if is_term(term, SPREAD) else (substitute(term, bindings),)

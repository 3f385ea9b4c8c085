"""The answers to what the operations ask about a class, from mypy's tree."""

from collections.abc import Sequence
from functools import cached_property

from mypy.expandtype import expand_type, expand_type_by_instance
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import Decorator, FuncDef, TypeInfo
from mypy.typeops import bind_self
from mypy.types import AnyType, Type, TypeOfAny

from ...computed.classes.facts import Facts
from ...computed.hints.record_terms import Field
from ...computed.libraries.pydantic import Pydantic1
from ...core.hints.shapes import NEVER
from ...core.terms import Arguments, Value, constant
from ..failures import NotReady
from ..names import PENDING_FIELDS
from ..preserving.class_members import declared_in
from ..tree.queries import own_instance
from ..tree.unanalyzed_signatures import signature_of
from .from_mypy import Reader
from .library_fields import Fields, annotation_of, fields_of, type_of_field
from .library_guards import field_term, rules_term
from .stand_ins import Classes
from .typed_dicts import is_closed, rules_of, with_qualifiers


class ClassFacts(Facts):
    def __init__(self, classes: Classes, info: TypeInfo) -> None:
        self._classes = classes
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
        of = self._read(written, owner, args)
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

    def _read(self, written: Type, owner: TypeInfo, args: Arguments) -> Value:
        """The term for a type that is written in this class or in its base `owner`."""
        own = own_instance(self._info)
        written = expand_type_by_instance(written, map_instance_to_supertype(own, owner))
        written = expand_type(written, {owner.self_type.id: own}) if owner.self_type else written
        return Reader(self._classes, takes_any=True).read_in(self._info, args, [written])[0]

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
        method = self._info.get_method("__call__")
        function = method.func if isinstance(method, Decorator) else method
        if not isinstance(function, FuncDef):
            return None
        signature = signature_of(function, self._classes.site.phase)
        return self._read(signature if function.is_static else bind_self(signature), function.info, args)

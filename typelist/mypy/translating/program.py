"""The user's part of the notation, rebuilt from mypy's tree. None of the user's code is run.

A template is rebuilt when an expression first reaches it: its class at once, and its body and
specializations at `complete`, since they may lead back to it.
"""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from types import GenericAlias, new_class
from typing import Any, cast

from mypy.lookup import lookup_fully_qualified
from mypy.nodes import MypyFile, TypeAlias, TypeInfo, Var
from mypy.types import Instance, Type, TypeVarLikeType, UnpackType, get_proper_type

from ...computed.classes.facts import Facts
from ...core.declare.accessors import define_accessor
from ...core.declare.class_sources import ClassStatement
from ...core.declare.expressions import boxed
from ...core.declare.parameters import Function, Integer, TypeList
from ...core.declare.statements import Accessor, Data, Template, add_specialization
from ...core.errors import TemplateError
from ...core.hints.reading import StandIn
from ...core.jit.evaluator import value_of
from ...core.terms import NAMED, Value
from ..failures import NotReady
from ..names import ACCESSOR, DATA, SPECIALIZATION, TEMPLATE, WHERE, fullname_of, is_in_library
from ..tree.declarations import Notes, direct_base, has_type_parameters, notes_on, specializations_in
from ..tree.sites import Site
from .checker_facts import ClassFacts
from .from_mypy import Reader, has_no_length
from .stand_ins import Classes, real_class

_KINDS = {fullname_of(kind): kind for kind in (Function, Integer, TypeList)}
_NAMEABLE = (TEMPLATE, DATA, ACCESSOR, "typelist.core.terms.empty_list", fullname_of(StandIn))

Variables = tuple[Any, ...]


class Program(Classes):
    """The templates and specializations that apply in one module. `visible` has its imports, then itself."""

    def __init__(self, visible: list[MypyFile], site: Site) -> None:
        super().__init__(site)
        self.visible = visible
        self._modules = site.modules
        self._started: set[TypeInfo] = set()  # the templates whose headers are being read
        self._aliases: dict[TypeAlias, type] = {}
        self._unread: list[Callable[[], None]] = []
        #: The specializations that have been read, and are not yet added to their templates.
        self._cases: dict[int, tuple[Value, ClassStatement]] = {}
        self._specializations = [
            (_template_of(info), info)
            for module in visible
            for info in specializations_in(module, also_local=module is visible[-1])
        ]
        self._extended = {of for of, _ in self._specializations if of and is_in_library(of.fullname)}
        self._unread += [partial(self._read_specializations, of) for of in self._extended]

    @property
    def extends_library(self) -> bool:
        """Whether it specializes the library's own templates, which are shared by the whole process."""
        return bool(self._extended)

    def complete(self) -> None:
        """Rebuild all that has been reached. Call it after reading an expression, before evaluating it."""
        while self._unread:
            self._unread.pop()()
        cases, self._cases = self._cases, {}
        for _, (pattern, source) in sorted(cases.items()):  # a pattern may evaluate what came before it
            add_specialization(pattern, source)

    def class_for(self, info: TypeInfo) -> type:
        if info in self.by_info or real_class(info) is not None:
            return self.plain(info)
        if base := direct_base(info, TEMPLATE, DATA):
            return self.add(info, self._declared(info, base))
        if base := direct_base(info, ACCESSOR):
            return self.add(info, self._accessor(info, base))
        for base in info.bases:
            if any(map(base.type.has_base, _NAMEABLE)):
                return self.add(info, self._named(info, base))
        return self.plain(info)

    def template_for(self, alias: TypeAlias) -> type:
        if alias not in self._aliases:
            reader = Reader(self)
            parameters = [reader.variable(variable) for variable in alias.alias_tvars]
            notes = Notes(line=0, has_body=True, is_memoised=True)
            cls: Any = self._template(alias.name, alias.module, parameters, notes)
            self._aliases[alias] = cls
            cls.__alias__ = cls  # which lets a pattern look through it
            self._unread.append(lambda: setattr(cls, "__annotations__", {"type": reader.read(alias.target)}))
        return self._aliases[alias]

    def facts_for(self, info: TypeInfo) -> Facts:
        return ClassFacts(self, info)

    # The class statements

    def _declared(self, info: TypeInfo, base: Instance) -> type:
        if info in self._started:
            reason = "mypy allows no default that leads back to its own class; use Where"
            raise TemplateError(reason, info.name)
        reader, notes = Reader(self), _notes(info)
        self._started.add(info)
        try:
            parameters = [_parameter(written, reader) for written in _parameters_written(info, base)]
            own = _type_parameters(info, reader)
        finally:
            self._started.remove(info)
        if base.type.fullname == DATA:
            return _class(info.name, info.module_name, GenericAlias(Data, tuple(parameters)))
        cls = self._template(info.name, info.module_name, parameters, notes, own)
        if notes.has_body:
            self._unread.append(lambda: _read_body(info, vars(cls)["__definition__"].source, reader))
        self._unread.append(lambda: self._read_specializations(info))
        return cls

    def _accessor(self, info: TypeInfo, base: Instance) -> type:
        parameters = [_parameter(written, Reader(self)) for written in _parameters_written(info, base)]
        cls: Any = _class(info.name, info.module_name, GenericAlias(Accessor, tuple(parameters)))
        self._place(cls.__definition__.source, info.module_name, _notes(info).line)
        outer = lookup_fully_qualified(info.fullname.rpartition(".")[0], self._modules)
        if outer is not None and isinstance(outer.node, TypeInfo) and direct_base(outer.node, DATA):
            define_accessor(cls.__definition__, vars(self.class_for(outer.node))["__definition__"])
        return cast(type, cls)

    def _template(
        self, name: str, module: str, parameters: list[Any], notes: Notes, own: Variables = ()
    ) -> type:
        members = {"__annotations__": {"type": None} if notes.has_body else {}, "__type_params__": own}
        base = GenericAlias(Template, tuple(parameters))
        cls = _class(name, module, base, members, memoised=notes.is_memoised)
        self._place(vars(cls)["__definition__"].source, module, notes.line)
        return cls

    def _read_specializations(self, template: TypeInfo) -> None:
        for position, (of, info) in enumerate(self._specializations):
            if of is template:
                notes = _notes(info)
                reader, cls = Reader(self), type(info.name, (), {"__module__": info.module_name})
                setattr(cls, "__type_params__", _type_parameters(info, reader))  # noqa: B010
                pattern = reader.read(_pattern_of(info))
                source = ClassStatement(cls, sys._getframe())
                if notes.has_body:
                    _read_body(info, source, reader)
                self._place(source, info.module_name, notes.line)
                self._cases[position] = pattern, source

    def _place(self, source: ClassStatement, module: str, line: int) -> None:
        source.file = os.path.normpath(self._modules[module].path)
        source.known_line, source.enclosing = line, None

    def _named(self, info: TypeInfo, base: Instance) -> type:
        namespace = {"__module__": info.module_name, "__result__": _LazyResult()}
        cls: type[StandIn] = type(info.name, (StandIn,), namespace)
        cls.__term__ = NAMED.term((cls,))
        self._unread.append(lambda: setattr(cls, "__orig_bases__", (Reader(self).read(base),)))
        return cls


class _LazyResult:
    """The `__result__` of a class that is derived from an expression. Its first use replaces it."""

    _is_started = False

    def __get__(self, instance: object, owner: Any) -> Value:
        if self._is_started:
            raise TemplateError("is defined in terms of itself", owner.__name__)
        self._is_started = True
        try:
            owner.__result__ = value_of(owner.__orig_bases__[0])
        finally:
            self._is_started = False
        return owner.__result__


def _class(
    name: str, module: str, base: Any, members: dict[str, Any] | None = None, **keywords: bool
) -> type:
    """What `class name(base, **keywords): ...` makes."""
    namespace = {"__module__": module, **(members or {})}
    return new_class(name, (base,), keywords, lambda body: body.update(namespace))


def _read_body(info: TypeInfo, source: ClassStatement, reader: Reader) -> None:
    """Give the rebuilt class statement its `type` and its locals."""
    source.local_names = tuple(map(reader.variable, _locals_declared(info)))
    names = ["type", *[local.__name__ for local in source.local_names if local.__name__ in info.names]]
    source.owner.__annotations__ = {name: reader.read(_annotation(info, name)) for name in names}


def _type_parameters(info: TypeInfo, reader: Reader) -> Variables:
    return tuple(map(reader.variable, info.defn.type_vars)) if has_type_parameters(info) else ()


def _locals_declared(info: TypeInfo) -> list[TypeVarLikeType]:
    where = direct_base(info, WHERE)
    return [arg for arg in (where.args if where else ()) if isinstance(arg, TypeVarLikeType)]


def _notes(info: TypeInfo) -> Notes:
    if (notes := notes_on(info)) is None:
        raise NotReady
    return notes


def _annotation(info: TypeInfo, name: str) -> Type:
    variable = info.names[name].node if name in info.names else None
    if not isinstance(variable, Var) or variable.type is None:
        raise NotReady
    return variable.type


def _pattern_of(specialization: TypeInfo) -> Type:
    base = direct_base(specialization, SPECIALIZATION)
    assert base is not None
    return base.args[0]


def _template_of(specialization: TypeInfo) -> TypeInfo | None:
    pattern = get_proper_type(_pattern_of(specialization))
    return pattern.type if isinstance(pattern, Instance) else None


def _parameters_written(info: TypeInfo, base: Instance) -> Sequence[Type]:
    if len(base.args) != 1 or not has_no_length(base.args[0]):
        return base.args
    local_names = [local.name for local in _locals_declared(info)]  # as in `class last[L](Template)`
    return [variable for variable in info.defn.type_vars if variable.name not in local_names]


def _parameter(written: Type, reader: Reader) -> Any:
    """What the class statement has in its brackets at run time."""
    proper = get_proper_type(written.type if isinstance(written, UnpackType) else written)
    if isinstance(proper, TypeVarLikeType):
        return reader.variable(proper)
    if isinstance(proper, Instance) and proper.type.fullname in _KINDS:
        return GenericAlias(_KINDS[proper.type.fullname], _parameter(proper.args[0], reader))
    return boxed(reader.read(written))  # a pattern; `Template` refuses anything else

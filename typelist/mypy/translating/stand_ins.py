"""The Python classes that stand for mypy's. Only those of Python itself and of typelist are the real ones."""

import builtins
import collections.abc
import importlib
from abc import ABC, abstractmethod

from mypy.nodes import TypeAlias, TypeInfo
from mypy.types import AnyType, Type, TypeOfAny

from ...computed.classes.facts import Facts
from ...core.hints.shapes import stand_in
from ...core.terms import Value
from ..names import is_in_library
from ..tree.sites import Site

#: A built-in class is a subclass of these ABCs though they are not in its MRO.
_ABCS = [getattr(collections.abc, name) for name in ("Sized", "Container", "Collection", "Iterable")]


def real_class(info: TypeInfo) -> type | None:
    """The class itself, if it can be had without importing the user's code."""
    module, name = info.module_name, info.name
    if module == "builtins":
        found = getattr(builtins, name, None)
    elif module == "typing" or module == "_collections_abc":
        found = getattr(collections.abc, "Set" if name == "AbstractSet" else name, None)
    elif is_in_library(module):
        found = getattr(importlib.import_module(module), name, None)
    else:
        return None
    return found if isinstance(found, type) else None


class Classes(ABC):
    """Maps each of mypy's classes to a Python class (`by_info`), and back (`sources`).

    Its subclass `Program` adds what needs a `Reader`: the user's templates, and the facts about a class.
    """

    def __init__(self, site: Site) -> None:
        #: Where the `Eval` that is being computed stands.
        self.site = site
        self.by_info: dict[TypeInfo, type] = {}
        self.sources: dict[type, TypeInfo | Type] = {}
        self._atoms: dict[Type, type] = {}
        self._members: dict[tuple[TypeInfo, str], object] = {}

    @abstractmethod
    def class_for(self, info: TypeInfo) -> type: ...

    @abstractmethod
    def template_for(self, alias: TypeAlias) -> type: ...

    @abstractmethod
    def facts_for(self, info: TypeInfo) -> Facts: ...

    @abstractmethod
    def complete(self) -> None: ...

    def add(self, info: TypeInfo, cls: type) -> type:
        self.by_info[info], self.sources[cls] = cls, info
        return cls

    def plain(self, info: TypeInfo) -> type:
        """The real class or a stand-in, for a class that is not a template or the like."""
        if info in self.by_info:
            return self.by_info[info]
        if (real := real_class(info)) is not None:
            return self.add(info, real)
        has_ancestors = not info.is_newtype and info.typeddict_type is None
        ancestors = [self.plain(base) for base in info.mro[1:] if has_ancestors]
        ancestors += [dict] if info.typeddict_type is not None else []
        ancestors += [
            abc for abc in _ABCS if any(issubclass(base, abc) for base in ancestors if base is not object)
        ]
        return self.add(info, stand_in(info.name, info.module_name, ancestors, facts=self.facts_for(info)))

    def atom(self, whole: Type, name: str, module: str) -> type:
        """A class for a type that is not taken apart, such as a recursive alias or an overloaded function."""
        if whole not in self._atoms:
            self._atoms[whole] = stand_in(name, module)
            self.sources[self._atoms[whole]] = whole
        return self._atoms[whole]

    def type_behind(self, atom: Value) -> Type:
        """The inverse of `atom`. Any other value gives `Any`."""
        source = self.sources.get(atom)
        return source if isinstance(source, Type) else AnyType(TypeOfAny.special_form)

    def member(self, enum: TypeInfo, name: str) -> object:
        if (enum, name) not in self._members:
            member = self._members[enum, name] = self.plain(enum)()
            vars(member)["_name_"] = name  # where a real member has it
        return self._members[enum, name]

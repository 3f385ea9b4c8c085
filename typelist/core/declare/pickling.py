"""Pickling: a term as flat rows, so that depth costs no recursion, and a template by its public name."""

import copyreg
import importlib
import sys
from collections.abc import Iterable
from types import GenericAlias
from typing import Any

from .. import terms
from ..hints import shapes
from ..hints.reading import Quotation
from ..run.definitions import Definition
from ..run.lowering import LAMBDA, Lambda, lambda_of
from ..run.patterns import spread_index
from ..terms import Head, Term

#: One term: its origin (a template's class, or the name of a head of the core), its arguments, and the
#: positions of those arguments that are terms themselves, each written as the number of an earlier row.
Row = tuple[Any, tuple[Any, ...], tuple[int, ...]]

_CORE_HEADS = {
    head.name: head
    for head in (LAMBDA, *vars(terms).values(), *vars(shapes).values())
    if isinstance(head, Head)
}
_PACK = Head("pack")  # the `*Ts` that a function captured


def flatten(root: Term) -> list[Row]:
    rows: list[Row] = []
    numbers: dict[Any, int] = {}
    pending: list[Any] = [root]
    while pending:
        node = pending[-1]
        head, args = (_PACK, node) if type(node) is tuple else (node.head, node.args)
        nested = tuple(index for index, arg in enumerate(args) if type(arg) in (Term, Lambda, tuple))
        if waiting := [args[index] for index in nested if args[index] not in numbers]:
            pending.extend(waiting)
        elif pending.pop() not in numbers:
            numbers[node] = len(rows)
            flat = list(args)
            for index in nested:
                flat[index] = numbers[args[index]]
            if head is terms.QUOTED:
                flat = [args[0].text, (args[0].namespace or {}).get("__name__")]
            rows.append((head.owner if isinstance(head, Definition) else head.name, tuple(flat), nested))
    return rows


def unflatten(rows: list[Row]) -> Any:
    nodes: list[Any] = []
    for origin, flat, nested in rows:
        args = list(flat)
        for index in nested:
            args[index] = nodes[flat[index]]
        nodes.append(_node(origin, tuple(args)))
    return nodes[-1]


def _node(origin: Any, args: tuple[Any, ...]) -> Any:
    if origin == _PACK.name:
        return args
    head = _CORE_HEADS[origin] if isinstance(origin, str) else origin.__definition__
    if head is terms.QUOTED:
        text, module = args
        args = (Quotation(text, vars(importlib.import_module(module)) if module else None),)
    if isinstance(head, Definition) and len(args) < (head.arity or 0) and spread_index(args) is None:
        args = head.complete(args)  # the template has since gained a parameter with a default
    return lambda_of(*args) if head is LAMBDA else head.term(args)


class PickledByPublicName(type):
    """The metaclass of templates and records. `__module__` stays true, so `inspect` finds their source."""

    def __init_subclass__(cls) -> None:
        copyreg.pickle(cls, _by_public_name)  # pickle looks for a metaclass exactly, and not for its bases


def _by_public_name(cls: type) -> str | tuple[Any, ...]:
    """Pickle a class as a name in the outermost package that exports it, so that its file can move."""
    from pkgutil import resolve_name  # slow to load, and only pickling needs it

    parts = cls.__module__.split(".")
    for package in (".".join(parts[:end]) for end in range(1, len(parts))):
        exported = getattr(sys.modules.get(package), "__all__", ())
        path = f"{package}:{cls.__qualname__}"
        if cls.__qualname__.partition(".")[0] in exported and resolve_name(path) is cls:
            return resolve_name, (path,)
    return cls.__qualname__


copyreg.pickle(PickledByPublicName, _by_public_name)


class _Picklable(metaclass=PickledByPublicName):
    pass


class Header(GenericAlias):
    """`Template[...]` or `Data[...]` as a base. It adds the metaclass, unless another base brings its own."""

    def __mro_entries__(self, bases: Iterable[object]) -> tuple[Any, ...]:
        has_metaclass = any(isinstance(base, type) and type(base) is not type for base in bases)
        return (self.__origin__,) if has_metaclass else (self.__origin__, _Picklable)

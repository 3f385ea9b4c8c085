"""Pickling a term as rows of origin and arguments. The rows are flat, so depth costs no recursion."""

import importlib
from typing import Any

from .. import terms
from ..pytypes import shapes
from ..pytypes.reading import Quotation
from ..run.definitions import Definition
from ..run.lowering import LAMBDA, Lambda, lambda_of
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
    return lambda_of(*args) if head is LAMBDA else head.term(args)

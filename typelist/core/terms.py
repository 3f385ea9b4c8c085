"""Terms: the one data structure behind every expression and every result.

A term is a head applied to arguments. Terms are interned, so equal terms are one object, and
hashing or comparing a term takes one step whatever its size.

Inside the evaluator a value is an `int`, a class, or a term whose `is_value` is set. Other
constants are boxed in terms, so `1` and `True` never meet in a dictionary key.
"""

from __future__ import annotations

from _weakref import ref
from typing import TYPE_CHECKING, Any, TypeAlias

from .turns import building

if TYPE_CHECKING:
    from collections.abc import Reversible

Value: TypeAlias = Any
Arguments: TypeAlias = tuple[Any, ...]

NOT_A_LIST = -1

#: Every head, so that a unit can find the tables that it has to trim.
heads: list[ref[Head]] = []


class Term:
    """A head with its arguments. `protocols` gives it `repr`, `.type` and the rest of its manners."""

    __slots__ = ("__weakref__", "args", "head", "is_value", "size")

    head: Head
    args: Arguments
    is_value: bool  # nothing in it is left to evaluate
    size: int  # the length of a proper list, or NOT_A_LIST


class Head:
    """What a term applies. It owns the table of its terms, and a memo if it remembers results."""

    __slots__ = ("__weakref__", "is_data", "memo", "name", "terms")

    is_ordinary = False  # its terms are Python's own types; see `ordinary.shapes`
    is_unordered = False  # it is the head of unions

    def __init__(self, name: str, *, is_data: bool = False) -> None:
        self.name = name
        self.is_data = is_data
        self.terms: dict[Arguments, Any] = {}
        self.memo: dict[Arguments, Value] = {}
        heads.append(ref(self))

    def term(self, args: Arguments) -> Term:
        """The term for any arguments, evaluated or not."""
        known: Term | None = self.terms.get(args)
        if known is not None:
            return known
        if self.is_data:
            for arg in args:
                if type(arg) is Term and not arg.is_value:
                    break
            else:
                return self.value(args)
        return self._publish(args, False, NOT_A_LIST)

    def value(self, args: Arguments) -> Term:
        """The term for arguments that are known to be values."""
        known: Term | None = self.terms.get(args)
        return self._publish(args, True, NOT_A_LIST) if known is None else known

    def _publish(self, args: Arguments, is_value: bool, size: int) -> Term:
        term = Term()
        term.head = self
        term.args = args
        term.is_value = is_value
        term.size = size
        # Complete before it is visible; if two threads race, both get the winner.
        published: Term = self.terms.setdefault(args, term)
        return published


class empty_list:
    """The list with no items.

    >>> to_python(empty_list)
    []
    """


class empty_type:
    """Stands for "no type", as when a search finds nothing. It is not the empty list.

    >>> to_python(same_type[empty_type, empty_list])
    False
    """


class CellHead(Head):
    """The head of cons cells. A cell records the length of the list that it starts."""

    __slots__ = ()

    def value(self, args: Arguments) -> Term:
        known: Term | None = self.terms.get(args)
        if known is not None:
            return known
        rest = args[1]
        if type(rest) is Term and rest.size != NOT_A_LIST:
            return self._publish(args, True, rest.size + 1)
        return self._publish(args, True, 1 if rest is empty_list else NOT_A_LIST)


# Data that the core itself builds.
CELL = CellHead("type_list", is_data=True)  # (item, rest)
CONSTANT = Head("Literal", is_data=True)  # (its Python type, its Python value)
CLOSURE = Head("lambda_", is_data=True)  # (a Lambda, *the values that it captured)

# The leaves of an expression as it was written.
VARIABLE = Head("variable")  # (a TypeVar or TypeVarTuple,)
SPREAD = Head("spread")  # (the variable of `*Ts`,)
PLACEHOLDER = Head("placeholder")  # (1 for `_1`, and so on; 0 for `_`,)
NAMED = Head("named")  # (a class that was derived from an expression,)
QUOTED = Head("quoted")  # (a forward reference,)

# What lowering leaves in their place.
SLOT = Head("slot")  # (the index of a template's variable, or of a function's capture,)
ARGUMENT = Head("argument")  # (the index of a function's argument,)
BRANCH = Head("if_")  # (condition, then, otherwise, the name of the operation that was written)
APPLY = Head("apply")  # (function, *arguments)
CHECKED_CALL = Head("call")  # (template, *arguments), when `*Ts` hides the number of arguments

TRUE = CONSTANT.value((bool, True))
FALSE = CONSTANT.value((bool, False))


def live_heads() -> list[Head]:
    """Every head that still exists."""
    with building:
        live = [head for reference in heads if (head := reference()) is not None]
        if len(live) < len(heads):
            heads[:] = map(ref, live)
    return live


def constant(python_value: object) -> Value:
    """The value of `Literal[python_value]`."""
    if type(python_value) is int:
        return python_value
    if python_value is None:
        return type(None)
    return CONSTANT.value((type(python_value), python_value))


def is_term(value: Value, head: Head) -> bool:
    return type(value) is Term and value.head is head


def is_value(term: Value) -> bool:
    return type(term) is not Term or term.is_value


def is_list(value: Value) -> bool:
    """Whether this is a proper list: cells that end in `empty_list`."""
    return value is empty_list or (type(value) is Term and value.size != NOT_A_LIST)


def is_text(value: Value) -> bool:
    return is_term(value, CONSTANT) and value.args[0] is str


def list_from(items: Reversible[Value]) -> Value:
    """The list of these items, which may still need evaluating."""
    cells: Value = empty_list
    for item in reversed(items):
        cells = CELL.term((item, cells))
    return cells


def items_of(cells: Value) -> list[Value]:
    """The items of a proper list."""
    items = []
    while cells is not empty_list:
        item, cells = cells.args
        items.append(item)
    return items

"""Terms: the one data structure behind every expression and every result.

A term is a head applied to arguments. Terms are interned, so equal terms are one object, and
hashing or comparing a term takes one step whatever its size.

Inside the evaluator a value is an `int`, a class, or a term whose `is_value` is set. Other
constants are boxed in terms, so `1` and `True` never meet in a dictionary key.
"""

from __future__ import annotations

from collections.abc import Callable, Reversible, Sequence
from typing import Any, TypeAlias
from weakref import WeakSet

from .locks import building

Value: TypeAlias = Any
Arguments: TypeAlias = tuple[Any, ...]

NOT_A_LIST = -1

#: What has been added to the tables, oldest first: each new term, and the head of each remembered result.
#: Units free memory by these two logs, and the memory limit is counted from them.
new_terms: list[Any] = []
new_results: list[Head] = []

_heads: WeakSet[Head] = WeakSet()


class Misfit(Exception):
    """Compiled code has met a value that it cannot use. The interpreter then words the error."""


class Term:
    """A head with its arguments. Users hold it through an `Expression`."""

    __slots__ = ("__weakref__", "args", "expression", "head", "is_value", "size")

    head: Head
    args: Arguments
    is_value: bool  # nothing in it is left to evaluate
    size: int  # the length of a proper list, or NOT_A_LIST
    expression: Callable[[], Any] | None  # a weak reference to its `Expression`, if it ever had one

    def __pos__(self) -> int:
        """Compiled code writes `+value` for the integer that a value counts as: it is the quickest check."""
        if self is TRUE or self is FALSE:
            return int(self is TRUE)
        raise Misfit


class Head:
    """What a term applies. It owns the table of its terms, and a memo if it remembers results."""

    __slots__ = ("__weakref__", "arity", "has_lost_results", "is_data", "memo", "name", "terms")

    is_python_type = False  # its terms are Python's own types; see `hints.shapes`
    is_unordered = False  # the order of its arguments means nothing, as in a union
    has_views = False  # a pattern may also match what `views(term)` gives, as for a function with defaults

    def __init__(self, name: str, *, is_data: bool = False) -> None:
        self.name = name
        self.is_data = is_data
        self.terms: dict[Arguments, Any] = {}
        self.arity: int | None = None  # the number of its arguments, if that is fixed
        #: By the tuple of arguments; or, with an arity of 1, by the argument itself, which is quicker.
        self.memo: dict[Any, Value] = {}
        #: It has given results that are not in its memo: they were freed, or compiled code inlined the call.
        self.has_lost_results = False
        with building:
            _heads.add(self)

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
        return self.add(args, False)

    def value(self, args: Arguments) -> Term:
        """The term for arguments that are known to be values."""
        return self.terms.get(args) or self.add(args, True)

    def add(self, args: Arguments, is_value: bool) -> Term:
        """Make a term that is not in the table yet."""
        term = Term()
        term.head = self
        term.args = args
        term.is_value = is_value
        term.expression = None
        term.size = NOT_A_LIST
        if self is CELL and is_value:  # a cell records the length of the list that it starts
            rest = args[1]
            if type(rest) is Term and rest.size != NOT_A_LIST:
                term.size = rest.size + 1
            elif rest is empty_list:
                term.size = 1
        # It is complete before it is visible; if two threads race, both get the winner.
        published: Term = self.terms.setdefault(args, term)
        if published is term:
            new_terms.append(term)
        return published

    def complete(self, args: Arguments) -> Arguments:
        """The arguments, with the defaults of any that are left out."""
        return args

    def recall(self, args: Arguments) -> Value | None:
        return self.memo.get(args[0] if self.arity == 1 else args)

    def remembered(self) -> list[tuple[Arguments, Value]]:
        return [((key,) if self.arity == 1 else key, result) for key, result in self.memo.items()]

    def remember(self, args: Arguments, result: Value) -> None:
        self.memo[args[0] if self.arity == 1 else args] = result
        new_results.append(self)

    def spell(self, args: Arguments, writer: Any) -> Sequence[Value]:
        """One level of a term for `display`: text, and the values to write between it."""
        spelling: Sequence[Value] = writer.subscript(self.name, args)
        return spelling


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


class ValueHead(Head):
    """Its terms count as values whatever they hold, so that no pass over code looks into them."""

    __slots__ = ()

    term = Head.value


class ShownHead(Head):
    __slots__ = ()

    def spell(self, args: Arguments, writer: Any) -> Sequence[Value]:
        return args


# Data that the core itself builds.
CELL = Head("type_list", is_data=True)  # (item, rest)
CONSTANT = Head("Literal", is_data=True)  # (its Python type, its Python value)
CLOSURE = Head("lambda_", is_data=True)  # (a Lambda, *the values that it captured)

# The leaves of an expression as it was written.
VARIABLE = Head("variable")  # (a TypeVar or TypeVarTuple,)
SPREAD = Head("spread")  # (the variable of `*Ts`,)
PLACEHOLDER = Head("placeholder")  # (1 for `_1`, and so on; 0 for `_`,)
NAMED = Head("named")  # (a class that was derived from an expression,)
QUOTED = Head("quoted")  # (a forward reference,)

# The patterns that are not data.
ITEMS = Head("list_of")  # (*a pattern for the items,), which has a `*Ts`
ONE_OF = Head("one_of")  # (*the alternatives,)
INTEGER_OF = Head("Integer")  # (a pattern for the integer,)
LIST_OF = Head("TypeList")  # (a pattern for the list,)
TEXT = Head("str_concat")  # (*strings, variables and one_ofs,)

# The forms of lowered code, which take the place of those leaves; see `run.lowering`.
SLOT = Head("slot")  # (the index of a template's variable, or of a function's capture,)
ARGUMENT = Head("argument")  # (the index of a function's argument,)
ALL_ARGUMENTS = Head("all arguments")  # (), for the pack of a function's arguments
LOCAL = Head("local")  # (its name, its code)
DELAYED_LOCAL = Head("delayed local")  # (its name, the code for a closure that computes it)
BRANCH = Head("if_")  # (condition, then, otherwise, the name of the operation that was written)
FITS = Head("fits")  # (a PATTERN, *the values for it, the subject), the condition of a `match_` case
PATTERN = ValueHead("pattern")  # (a pattern, its variables)
BOUND = Head("bound")  # (a variable's name, its index among those variables, the FITS that finds its value)
SHOWN = ShownHead("shown", is_data=True)  # (a value,), which `fail` writes with quotes if it is a string
APPLY = Head("apply")  # (function, *arguments)
CHECKED_CALL = Head("call")  # (template, *arguments), when `*Ts` hides the number of arguments

#: The body of each function that `compose` gives. It captures the two functions.
COMPOSITION = APPLY.term(
    (SLOT.term((1,)), APPLY.term((SLOT.term((2,)), SPREAD.term((ALL_ARGUMENTS.term(()),)))))
)

TRUE = CONSTANT.value((bool, True))
FALSE = CONSTANT.value((bool, False))


def live_heads() -> list[Head]:
    """Every head that still exists."""
    with building:
        return list(_heads)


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


def ends_match(code: Value) -> bool:
    """Whether this is the `fail[...]` that a `match_` comes to when no case fits."""
    return not is_value(code) and any(is_term(arg, SHOWN) for arg in code.args)


def list_from(items: Reversible[Value], rest: Value = empty_list) -> Value:
    """The list of these items, and then `rest`. They may still need evaluating."""
    for item in reversed(items):
        rest = CELL.term((item, rest))
    return rest


def list_of_values(items: Reversible[Value], rest: Value = empty_list) -> Value:
    """As `list_from`, but quicker, for items that are known to be values."""
    size = 0 if rest is empty_list else rest.size if type(rest) is Term else NOT_A_LIST
    if size == NOT_A_LIST:
        return list_from(items, rest)
    intern = CELL.terms.setdefault
    cell = None
    for item in reversed(items):
        # `CELL.value`, written out: long lists are built here, and this hashes each cell only once.
        if cell is None:
            cell = Term()
            cell.head, cell.is_value, cell.expression = CELL, True, None
        cell.size = size = size + 1
        cell.args = args = item, rest
        rest = intern(args, cell)
        if rest is cell:
            new_terms.append(cell)
            cell = None
    return rest


def items_of(cells: Value) -> list[Value]:
    """The items of a proper list."""
    items = []
    while cells is not empty_list:
        item, cells = cells.args
        items.append(item)
    return items

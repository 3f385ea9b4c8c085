"""Terms as text: in full for `repr`, and shortened for messages."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from .terms import (
    ALL_ARGUMENTS,
    ARGUMENT,
    BRANCH,
    CHECKED_CALL,
    CLOSURE,
    COMPOSITION,
    CONSTANT,
    DELAYED_LOCAL,
    LOCAL,
    NAMED,
    NOT_A_LIST,
    PLACEHOLDER,
    QUOTED,
    SLOT,
    SPREAD,
    VARIABLE,
    Term,
    Value,
    empty_list,
    is_list,
    is_term,
    items_of,
)

# What a message shows of a value, at most.
BRIEF_WIDTH = 120
BRIEF_ITEMS = 10
BRIEF_BITS = 200
LEAST_ARGUMENT_WIDTH = 20
DECIMAL_BITS = 2000  # Python may refuse to write a longer number in decimal


def source(value: Value) -> str:
    """The whole value, as an expression that gives it again."""
    return "".join(TermWriter().pieces(value))


def brief(value: Value, names: Mapping[Value, str] | None = None, width: int = BRIEF_WIDTH) -> str:
    """At most `width` characters, with lists as `[A, B]`, and `names` for the values that have one."""
    text = ""
    for piece in _BriefWriter(names or {}).pieces(value):
        text += piece
        if len(text) > width:
            return text[: width - len("...")] + "..."
    return text


def application(name: str, args: Sequence[Value], names: Mapping[Value, str] | None = None) -> str:
    """`name[args]`, briefly. Each argument gets a share of the line, so a long one hides no other."""
    shown = args[:BRIEF_ITEMS]
    share = max(BRIEF_WIDTH // max(len(shown), 1), LEAST_ARGUMENT_WIDTH)
    parts = [brief(arg, names) for arg in shown]
    if sum(map(len, parts)) > BRIEF_WIDTH:
        parts = [brief(arg, names, share) for arg in shown]
    if len(args) > len(shown):
        parts.append(f"... {len(args) - len(shown):,} more")
    return f"{name}[{', '.join(parts) or '()'}]"


class _Captures:
    """A marker among the pieces: from here on, a slot is written as the value that its function captured."""

    def __init__(self, values: Sequence[Value]) -> None:
        self.values = values


class TermWriter:
    """Writes a value piece by piece from a stack of its own, so that depth costs no recursion."""

    def __init__(self) -> None:
        self.captures: Sequence[Value] = ()

    def pieces(self, value: Value) -> Iterator[str]:
        pending = [value]
        while pending:
            piece = pending.pop()
            if type(piece) is str:
                yield piece
            elif type(piece) is _Captures:
                self.captures = piece.values
            else:
                pending.extend(reversed(self.parts(piece)))

    def parts(self, value: Value) -> Sequence[Value]:
        """One level of a value: text, and the values to write between it."""
        if type(value) is int:
            return [self.constant(value)]
        if is_list(value):
            return self.list(value)
        if type(value) is not Term:
            return [_class_name(value)]
        head, args = value.head, value.args
        if head is CONSTANT:
            return [self.constant(args[1])]
        if head is VARIABLE or head is NAMED:
            return [getattr(args[0], "__name__", "_")]
        if head is SPREAD:
            return ["*", args[0]]
        if head is PLACEHOLDER:
            return [f"_{args[0] or ''}"]
        if head is QUOTED:
            return [repr(args[0].text)]
        if head is ARGUMENT:
            return [f"_{args[0] + 1}"]
        if head is ALL_ARGUMENTS:
            return ["_"]
        if head is SLOT:
            return [self.captures[args[0]] if self.captures else f"${args[0]}"]
        if head is LOCAL or head is DELAYED_LOCAL:
            return [args[0] if head is LOCAL else args[1]]
        if head is CLOSURE:
            return self.function(value)
        if head is BRANCH:
            return self.subscript("if_", args[:3])
        if head is CHECKED_CALL:
            return self.subscript(args[0].__name__, args[1:])
        return head.spell(args, self)

    def python_type(self, parts: Sequence[Value]) -> Sequence[Value]:
        """A hook for subclasses: the parts of one of Python's own types, such as `list[int]`."""
        return parts

    def constant(self, value: object) -> str:
        return f"Literal[{python_source(value)}]"

    def list(self, cells: Value) -> Sequence[Value]:
        if cells is empty_list:
            return ["empty_list"]
        items = items_of(cells)
        nested = any(item is empty_list or is_term(item, cells.head) for item in items)
        return self.subscript("list_of" if nested else "type_list_n", items)

    def function(self, closure: Term) -> Sequence[Value]:
        if closure.args[0].body is COMPOSITION:
            return self.subscript("compose", closure.args[1:])
        captures = _Captures([self.captured(capture) for capture in closure.args])
        body = [captures, closure.args[0].body, _Captures(self.captures)]
        return ["lambda_[", *body, "]"] if closure.is_value and closure.args[0].arity else body

    def captured(self, capture: Value) -> Value:
        """A capture as the function's own body would write it."""
        if is_term(capture, ARGUMENT):
            return f"outer[_{capture.args[0] + 1}]"
        if is_term(capture, SLOT) and self.captures:
            enclosing = self.captures[capture.args[0]]
            return f"outer[{enclosing}]" if type(enclosing) is str else enclosing
        if type(capture) is tuple:
            return "(" + ", ".join(brief(item) for item in capture[:BRIEF_ITEMS]) + ")"
        return f"${capture.args[0]}" if is_term(capture, SLOT) else capture

    def subscript(self, name: str, args: Sequence[Value]) -> Sequence[Value]:
        separated = [piece for arg in args for piece in (", ", arg)][1:]
        return [name + "[", *(separated or ["()"]), "]"]


class _BriefWriter(TermWriter):
    def __init__(self, names: Mapping[Value, str]) -> None:
        super().__init__()
        self.names = names

    def parts(self, value: Value) -> Sequence[Value]:
        return [self.names[value]] if value in self.names else super().parts(value)

    def constant(self, value: object) -> str:
        if type(value) is int and value.bit_length() > BRIEF_BITS:
            return f"<an integer of {value.bit_length():,} bits>"
        return python_source(value)

    def list(self, cells: Value) -> Sequence[Value]:
        items: list[Value] = []
        while cells is not empty_list and len(items) < BRIEF_ITEMS:
            item, cells = cells.args
            items.append(item)
        if type(cells) is Term and cells.size != NOT_A_LIST:
            items.append(f"... {cells.size:,} more")
        return super().subscript("", items) if items else ["[]"]

    def subscript(self, name: str, args: Sequence[Value]) -> Sequence[Value]:
        if len(args) > BRIEF_ITEMS:
            args = [*args[:BRIEF_ITEMS], f"... {len(args) - BRIEF_ITEMS:,} more"]
        return super().subscript(name, args)


def _class_name(cls: Value) -> str:
    if cls is type(None):
        return "None"
    definition = getattr(cls, "__definition__", None)  # an accessor's has the full name, `point.x`
    return definition.name if definition else getattr(cls, "__name__", None) or repr(cls)


def python_source(value: object) -> str:
    """A constant without its `Literal[...]`."""
    if type(value) is int and value.bit_length() > DECIMAL_BITS:
        return hex(value)
    member = getattr(value, "_name_", None)  # only a member of an enum has one
    return f"{type(value).__name__}.{member}" if member else repr(value)

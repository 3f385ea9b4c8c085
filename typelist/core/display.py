"""Terms as text: in full for `repr`, as people type them for the prompt, and shortened for messages."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from .terms import (
    ALL_ARGUMENTS,
    ARGUMENT,
    BOUND,
    BRANCH,
    CELL,
    CHECKED_CALL,
    CLOSURE,
    COMPOSITION,
    CONSTANT,
    DELAYED_LOCAL,
    FITS,
    ITEMS,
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
    empty_type,
    ends_match,
    is_list,
    is_term,
    is_value,
    items_of,
)

# What a message shows of a value, at most.
BRIEF_WIDTH = 120
BRIEF_ITEMS = 10
BRIEF_BITS = 200
WHOLE_CALL_WIDTH = 200  # arguments that fit in this many characters are not cut, so they can be typed back in
LEAST_ARGUMENT_WIDTH = 20
DECIMAL_BITS = 2000  # Python may refuse to write a longer number in decimal

# `source` writes this many characters, and this many more for each piece of a part that is not a repeat.
SOURCE_WIDTH, SOURCE_WIDTH_PER_PIECE = 500_000, 100
SCREEN_WIDTH = 2000  # what is kept of a long result


def source(value: Value) -> str:
    """The whole value, as an expression that gives it again; or its start, if it repeats parts too often.

    A value shares its parts, so 40 steps can make one whose text would take terabytes.
    """
    writer = _SourceWriter()
    text = writer.text(value)
    return text if len(text) <= writer.width else text[:SCREEN_WIDTH] + "..."


def brief(
    value: Value, names: Mapping[Value, str] | None = None, width: int = BRIEF_WIDTH, is_typed: bool = False
) -> str:
    """At most `width` characters, with lists as `[A, B]`, and `names` for the values that have one.

    A string has its `Literal[...]` only in an expression or a pattern, or if the value `is_typed` back in.
    """
    text = _BriefWriter(names or {}, width, is_typed or not is_value(value)).text(value)
    return text if len(text) <= width else text[: width - len("...")] + "..."


def typed(value: Value, width: int = BRIEF_WIDTH) -> str:
    """As `brief`, but the prompt can read it back unless it had to be cut."""
    return _whole([value], {}, width) or brief(value, width=width, is_typed=True)


def _whole(values: Sequence[Value], names: Mapping[Value, str], width: int) -> str | None:
    """The values with no item left out, if they fit."""
    writer = _BriefWriter(names, width, is_typed=True, most_items=width // 2)
    text = ", ".join(map(writer.text, values[: writer.most_items])) or "()"
    return text if len(text) <= width else None


def spelling(value: Value) -> Iterator[str]:
    """A whole value, in pieces. A term shares its parts, so its text may be too long to hold in memory."""
    return _TypedWriter().pieces(value)


def shortened(value: Value, advice: str = "") -> str:
    """As much of `spelling` as suits a screen. `advice` follows a value that was cut."""
    text = _TypedWriter(SCREEN_WIDTH).text(value)
    return text if len(text) <= SCREEN_WIDTH else f"{text[:SCREEN_WIDTH]} ... {advice}".rstrip()


def application(name: str, args: Sequence[Value], names: Mapping[Value, str] | None = None) -> str:
    """`name[args]`, briefly. Each argument gets a share of the line, so a long one hides no other."""
    if whole := _whole(args, names or {}, WHOLE_CALL_WIDTH):
        return f"{name}[{whole}]"
    shown = args[:BRIEF_ITEMS]
    share = max(BRIEF_WIDTH // max(len(shown), 1), LEAST_ARGUMENT_WIDTH)
    parts = [brief(arg, names, is_typed=True) for arg in shown]
    if sum(map(len, parts)) > BRIEF_WIDTH:
        parts = [brief(arg, names, share, is_typed=True) for arg in shown]
    if len(args) > len(shown):
        parts.append(f"... {len(args) - len(shown):,} more")
    return f"{name}[{', '.join(parts)}]"


class _Captures:
    """A marker among the pieces: from here on, a slot is written as the value that its function captured."""

    def __init__(self, values: Sequence[Value]) -> None:
        self.values = values


class TermWriter:
    """Writes a value piece by piece from a stack of its own, so that depth costs no recursion."""

    def __init__(self, width: int = SOURCE_WIDTH) -> None:
        self.width = width
        self.captures: Sequence[Value] = ()

    def text(self, value: Value) -> str:
        """The value's text, up to the first piece that takes it past `width`."""
        text = ""
        for piece in self.pieces(value):
            text += piece
            if len(text) > self.width:
                break
        return text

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
        if head is LOCAL or head is BOUND:
            return [args[0] or args[1]]
        if head is DELAYED_LOCAL:
            return [args[1]]
        if head is CLOSURE:
            return self.function(value)
        if head is BRANCH and is_term(args[0], FITS):
            return self.match(value)
        if head is BRANCH:
            return self.branch(value)
        if head is CELL and not value.is_value:
            return self.cells(value)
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
        is_function = closure.args[0].arity > 0  # and not the expression in `is_valid` or `in_unit`
        captures = _Captures([self.captured(capture, is_function) for capture in closure.args])
        body = [captures, closure.args[0].body, _Captures(self.captures)]
        return ["lambda_[", *body, "]"] if closure.is_value and is_function else body

    def cells(self, rest: Value) -> Sequence[Value]:
        """A list that has variables or calls in it, as `list_of[...]`."""
        items = []
        while is_term(rest, CELL):
            item, rest = rest.args
            items.append(item)
        if rest is empty_list or is_term(rest, ITEMS):
            return self.subscript("list_of", [*items, *(() if rest is empty_list else rest.args)])
        return [*[piece for item in items for piece in ("type_list[", item, ", ")], rest, "]" * len(items)]

    def branch(self, code: Value) -> Sequence[Value]:
        """A chain of branches as the operation that it was lowered from."""
        condition, then, otherwise, operation = code.args
        if operation == "static_assert":
            return self.subscript(operation, (condition, *otherwise.args, then))
        if operation in ("if_", "not_"):
            return self.subscript(operation, code.args[: 3 if operation == "if_" else 1])
        operands = []
        while is_term(code, BRANCH) and code.args[3] == operation:
            condition, then, otherwise, _ = code.args
            operands.append(["case_[", condition, ", ", then, "]"] if operation == "case_" else [condition])
            code = then if operation == "and_" else otherwise
        if operation == "case_" and code is not empty_type:
            operands.append(["default_[", code, "]"])
        pieces = [piece for operand in operands for piece in (", ", *operand)]
        return ["switch_[" if operation == "case_" else f"{operation}[", *pieces[1:], "]"]

    def match(self, code: Value) -> Sequence[Value]:
        """A chain of branches as the `match_` that it came from."""
        subject = code.args[0].args[-1]
        pieces = ["match_[", subject]
        while is_term(code, BRANCH) and is_term(code.args[0], FITS) and code.args[0].args[-1] == subject:
            test, result, code, _ = code.args
            *given, pattern = test.args[0].args[0]
            pattern = _filled(pattern, dict(zip(given, test.args[1:], strict=False)))
            pieces += [", case_[", pattern, ", ", result, "]"]
        return [*pieces, "]"] if ends_match(code) else [*pieces, ", default_[", code, "]]"]

    def captured(self, capture: Value, is_function: bool) -> Value:
        """A capture as the closure's own body would write it."""
        outer = "outer[{}]" if is_function else "{}"
        if is_term(capture, ARGUMENT):
            return outer.format(f"_{capture.args[0] + 1}")
        if is_term(capture, SLOT) and self.captures:
            enclosing = self.captures[capture.args[0]]
            is_placeholder = type(enclosing) is str and enclosing.startswith(("_", "outer["))
            return outer.format(enclosing) if is_placeholder else enclosing
        if type(capture) is tuple:
            return f"({application('', capture)[1:-1]},)" if capture else "()"
        return f"${capture.args[0]}" if is_term(capture, SLOT) else capture

    def subscript(self, name: str, args: Sequence[Value]) -> Sequence[Value]:
        separated = [piece for arg in args for piece in (", ", arg)][1:]
        return [name + "[", *(separated or ["()"]), "]"]


class _SourceWriter(TermWriter):
    def __init__(self) -> None:
        super().__init__()
        self.seen: set[Value] = set()

    def parts(self, value: Value) -> Sequence[Value]:
        parts = super().parts(value)
        if value not in self.seen:
            self.seen.add(value)
            text = sum([len(part) for part in parts if type(part) is str])
            self.width += text + SOURCE_WIDTH_PER_PIECE * len(parts)
        return parts


class _TypedWriter(TermWriter):
    """The shortest spelling that the prompt reads back, with nothing left out."""

    def constant(self, value: object) -> str:
        return f"Literal[{value!r}]" if type(value) is str else python_source(value)

    def list(self, cells: Value) -> Sequence[Value]:
        return ["[]"] if cells is empty_list else self.subscript("", items_of(cells))

    def python_type(self, parts: Sequence[Value]) -> Sequence[Value]:
        """`list[Literal[1]]` stays as Python spells it."""
        return [source(part) if type(part) is int or is_term(part, CONSTANT) else part for part in parts]


class _BriefWriter(_TypedWriter):
    def __init__(
        self, names: Mapping[Value, str], width: int, is_typed: bool, most_items: int = BRIEF_ITEMS
    ) -> None:
        super().__init__(width)
        self.names, self.is_typed, self.most_items = names, is_typed, most_items

    def python_type(self, parts: Sequence[Value]) -> Sequence[Value]:
        return super().python_type(parts) if self.is_typed else parts

    def parts(self, value: Value) -> Sequence[Value]:
        return [self.names[value]] if value in self.names else super().parts(value)

    def constant(self, value: object) -> str:
        if type(value) is int and value.bit_length() > BRIEF_BITS:
            return f"<an integer of {value.bit_length():,} bits>"
        return super().constant(value) if self.is_typed else python_source(value)

    def list(self, cells: Value) -> Sequence[Value]:
        items: list[Value] = []
        while cells is not empty_list and len(items) < self.most_items:
            item, cells = cells.args
            items.append(item)
        if type(cells) is Term and cells.size != NOT_A_LIST:
            items.append(f"... {cells.size:,} more")
        return super().subscript("", items) if items else ["[]"]

    def subscript(self, name: str, args: Sequence[Value]) -> Sequence[Value]:
        if len(args) > self.most_items:
            args = [*args[: self.most_items], f"... {len(args) - self.most_items:,} more"]
        return super().subscript(name, args)


def _filled(pattern: Value, given: Mapping[Value, Value]) -> Value:
    if is_value(pattern) or pattern in given:
        return given.get(pattern, pattern)
    return pattern.head.term(tuple([_filled(part, given) for part in pattern.args]))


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

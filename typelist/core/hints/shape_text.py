"""Python's own types as text. Each function spells one level of a term: text, and the values between it."""

from collections.abc import Callable, Sequence
from typing import NewType

from ..display import TermWriter, python_source
from ..terms import CONSTANT, Arguments, Term, Value, is_term

Spelling = Callable[[Arguments, TermWriter], Sequence[Value]]


def subscripted(args: Arguments, writer: TermWriter) -> Sequence[Value]:
    return [args[0], *writer.subscript("", args[1:])]


def generic(args: Arguments, writer: TermWriter) -> Sequence[Value]:
    if args[0] is not Callable:
        return subscripted(args, writer)
    listed = writer.subscript("", args[1:-1]) if args[1:-1] else ["[]"]
    return [args[0], "[", *listed, ", ", args[-1], "]"]


def union(members: Arguments, writer: TermWriter) -> Sequence[Value]:
    literals = [member for member in members if _is_literal(member)]
    pieces = [piece for member in members if not _is_literal(member) for piece in (" | ", member)]
    if literals:
        return [*writer.subscript("Literal", [_unwrapped(member) for member in literals]), *pieces]
    return pieces[1:] or ["Never"]


def annotated(args: Arguments, writer: TermWriter) -> Sequence[Value]:
    return writer.subscript("Annotated", [args[0], *map(_unwrapped, args[1:])])


def typed_dict(args: Arguments, writer: TermWriter) -> Sequence[Value]:
    return [_name(args[0]) + "[{", *_entries(args, repr), "}]"]


def signature(args: Arguments, writer: TermWriter) -> Sequence[Value]:
    return ["Callable[(", *_entries(args, str), "), ", args[0], "]"]


def opaque(args: Arguments, writer: TermWriter) -> Sequence[Value]:
    thing = args[0].thing
    if thing is ...:
        return ["..."]
    return [thing.__name__ if isinstance(thing, NewType) else repr(thing).replace("typing.", "")]


def _entries(args: Arguments, quoted: Callable[[str], str]) -> list[Value]:
    entries = zip(args[1::2], args[2::2], strict=True)
    return [piece for key, of in entries for piece in (", ", f"{quoted(_name(key))}: ", of)][1:]


def _name(key: Term) -> str:
    return key.args[1] if key.head is CONSTANT else _name(key.args[0])


def _is_literal(value: Value) -> bool:
    return type(value) is int or is_term(value, CONSTANT)


def _unwrapped(value: Value) -> Value:
    """A constant without its `Literal[...]`."""
    if is_term(value, CONSTANT):
        return python_source(value.args[1])
    return python_source(value) if type(value) is int else value

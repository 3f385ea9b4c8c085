"""Values as people type them, for the prompt and for notebooks."""

from collections.abc import Iterator, Sequence

from .display import TermWriter, python_source, source
from .terms import CONSTANT, Value, empty_list, is_term, items_of

LONGEST_RESULT = 2000  # in characters


class _Uncut(TermWriter):
    """The notation of a trace, with nothing left out."""

    def constant(self, value: object) -> str:
        return python_source(value)

    def list(self, cells: Value) -> Sequence[Value]:
        return ["[]"] if cells is empty_list else self.subscript("", items_of(cells))


class _Typed(_Uncut):
    """The shortest spelling that the prompt reads back."""

    def constant(self, value: object) -> str:
        return f"Literal[{value!r}]" if type(value) is str else super().constant(value)

    def python_type(self, parts: Sequence[Value]) -> Sequence[Value]:
        """`list[Literal[1]]` stays as Python spells it."""
        return [source(part) if type(part) is int or is_term(part, CONSTANT) else part for part in parts]


def uncut(value: Value) -> str:
    return "".join(_Uncut().pieces(value))


def spelling(value: Value) -> Iterator[str]:
    """A whole value, in pieces. A term shares its parts, so its text may be too long to hold in memory."""
    return _Typed().pieces(value)


def shortened(value: Value, advice: str = "") -> str:
    """As much of `spelling` as suits a screen. `advice` follows a value that was cut."""
    text = ""
    for piece in spelling(value):
        text += piece
        if len(text) > LONGEST_RESULT:
            return f"{text[:LONGEST_RESULT]} ... {advice}".rstrip()
    return text

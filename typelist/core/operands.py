"""Values in compiled code: a Python expression, and what is known about its result."""

from __future__ import annotations

from collections.abc import Sequence

from .definitions import Definition
from .patterns import spread_index
from .signatures import ANY, INTEGER, LIST
from .terms import CELL, FALSE, SPREAD, TRUE, VARIABLE, Arguments, Term, Value, is_list, is_value
from .writer import Writer

#: Beside the kinds of parameter: a Python `bool` that has not been boxed, and a `*Ts` in a call.
BOOLEAN, UNPACKED = -1, -2


class Operand:
    __slots__ = ("kind", "text")

    def __init__(self, text: str, kind: int = ANY) -> None:
        self.text = text
        self.kind = kind

    @property
    def boxed(self) -> str:
        """The text as a value of the evaluator."""
        if self.kind == BOOLEAN:
            return {"True": "TRUE", "False": "FALSE"}.get(self.text, f"(TRUE if {self.text} else FALSE)")
        return "*" + self.text if self.kind == UNPACKED else self.text


def literal(out: Writer, value: Value) -> Operand:
    if value is TRUE or value is FALSE:
        return Operand(str(value is TRUE), BOOLEAN)
    if type(value) is int:
        return Operand(f"({value})" if value.bit_length() < 64 else out.constant(value), INTEGER)
    return Operand(out.constant(value), LIST if is_list(value) else ANY)


def as_tuple(operands: Sequence[Operand]) -> str:
    return "(" + "".join(operand.boxed + ", " for operand in operands) + ")"


class Matcher:
    """Turns a pattern into tests, and into the places where its variables are found."""

    def __init__(self, out: Writer, pattern: Arguments, subjects: Sequence[Operand] | str) -> None:
        """`subjects` are the operands to match, or the text of a tuple that holds them."""
        self.out = out
        self.tests: list[str] = []
        self.bindings: dict[Term, Operand] = {}
        if isinstance(subjects, str):
            self.sequence(pattern, subjects)
        else:
            for part, subject in zip(pattern, subjects, strict=True):
                self.part(part, subject)

    @property
    def test(self) -> str:
        return " and ".join(self.tests) or "True"

    def part(self, part: Value, subject: Operand) -> None:
        text = subject.text
        if is_value(part):
            self.tests.append(f"{text} {'==' if type(part) is int else 'is'} {literal(self.out, part).boxed}")
        elif part.head is VARIABLE:
            if self.bindings.setdefault(part, subject) is not subject:
                self.tests.append(f"{text} == {self.bindings[part].text}")
        elif part.head is CELL and subject.kind == LIST:
            self.tests.append(f"{text} is not empty_list")
            self.part(part.args[0], Operand(f"{text}.args[0]"))
            self.part(part.args[1], Operand(f"{text}.args[1]", LIST))
        else:
            self.tests.append(f"type({text}) is Term and {text}.head is {self.out.constant(part.head)}")
            is_fixed = part.head is CELL or (
                isinstance(part.head, Definition) and part.head.arity is not None
            )
            self.sequence(part.args, f"{text}.args", has_length=is_fixed and spread_index(part.args) is None)

    def sequence(self, parts: Arguments, text: str, *, has_length: bool = False) -> None:
        pack = spread_index(parts)
        if not has_length:
            self.tests.append(
                f"len({text}) " + (f"== {len(parts)}" if pack is None else f">= {len(parts) - 1}")
            )
        for index, part in enumerate(parts):
            if type(part) is Term and part.head is SPREAD:
                self.part(part.args[0], Operand(f"{text}[{index}:{index + 1 - len(parts) or ''}]"))
            else:
                self.part(
                    part, Operand(f"{text}[{index if pack is None or index < pack else index - len(parts)}]")
                )

"""Values in compiled code: a Python expression, and what is known about its result."""

from collections.abc import Sequence

from ..run.kernel import truth
from ..run.signatures import ANY, INTEGER, LIST
from ..terms import FALSE, TRUE, Value, is_list
from .writer import Writer

#: Beside the kinds of parameter: a Python `bool` that has not been boxed, and a `*Ts` in a call.
BOOLEAN, UNPACKED = -1, -2

MOST_LITERAL_BITS = 64  # a longer number is not written out in the source


class Operand:
    __slots__ = ("kind", "text", "value")

    def __init__(self, text: str, kind: int = ANY, value: Value | None = None) -> None:
        self.text = text
        self.kind = kind
        self.value = value  # if it is a constant

    @property
    def boxed(self) -> str:
        """The text as a value of the evaluator."""
        if self.kind == BOOLEAN:
            return {"True": "TRUE", "False": "FALSE"}.get(self.text, f"(TRUE if {self.text} else FALSE)")
        return "*" + self.text if self.kind == UNPACKED else self.text


def literal(out: Writer, value: Value) -> Operand:
    if value is TRUE or value is FALSE:
        return Operand(str(value is TRUE), BOOLEAN, value)
    if type(value) is int:
        text = f"({value})" if value.bit_length() < MOST_LITERAL_BITS else out.constant(value)
        return Operand(text, INTEGER, value)
    return Operand(out.constant(value), LIST if is_list(value) else ANY, value)


#: The arguments of a template: an operand for each, or the text of a tuple that holds them all.
Subjects = Sequence[Operand] | str


def as_tuple(operands: Subjects) -> str:
    if isinstance(operands, str):
        return operands
    return "(" + "".join(operand.boxed + ", " for operand in operands) + ")"


def named(out: Writer, operand: Operand) -> Operand:
    """The operand as a name, which for a constant needs no line."""
    if operand.value is not None:
        kind = ANY if operand.kind == BOOLEAN else operand.kind
        return Operand(out.constant(operand.value), kind, operand.value)
    return Operand(out.assign(operand.boxed), ANY if operand.kind == BOOLEAN else operand.kind)


def refined(out: Writer, operand: Operand) -> Operand:
    """The operand with what checks have shown about it."""
    return Operand(operand.text, out.known.get(("kind", operand.text), operand.kind), operand.value)


def truth_of(operand: Operand, operation: str) -> str:
    text = operand.text
    if operand.value is TRUE or operand.value is FALSE or type(operand.value) is int:
        return str(truth(operand.value, operation))
    if operand.kind in (BOOLEAN, INTEGER):
        return text
    not_a_boolean = f"{text} if type({text}) is int else truth({text}, {operation!r})"
    return f"{text} is TRUE or {text} is not FALSE and ({not_a_boolean})"

"""Values in compiled code: a Python expression, and what is known about its result."""

from collections.abc import Sequence

from ..builtins.arithmetic import CHEAP_BITS
from ..run.parameter_lists import ANY, INTEGER, LIST
from ..terms import FALSE, TRUE, Value, is_list
from .function_source import Writer

#: Beside the kinds of parameter: a Python `bool`, a `*Ts` in a call, and a value that is `TRUE` or `FALSE`.
BOOLEAN, UNPACKED, BOXED_BOOLEAN = -1, -2, -3
#: A record whose text interns it. One that is only taken apart again is never built.
UNBUILT = -4
_KIND_WHEN_NAMED = {BOOLEAN: BOXED_BOOLEAN, UNBUILT: ANY}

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
    return Operand(out.assign(operand.boxed), _KIND_WHEN_NAMED.get(operand.kind, operand.kind))


def shared(out: Writer, operand: Operand) -> Operand:
    """The operand in a form that can be used many times, or not at all."""
    return operand if operand.kind == UNBUILT else named(out, operand)


def note_samples(out: Writer, operands: Sequence[Operand], values: Sequence[Value]) -> None:
    """Note the values that these operands had in one call."""
    out.known.update({("sample", each.text): value for each, value in zip(operands, values, strict=False)})


def sample_of(out: Writer, operand: Operand) -> Value | None:
    return out.known.get(("sample", operand.text), operand.value)


def refined(out: Writer, operand: Operand) -> Operand:
    """The operand with what checks have shown about it."""
    kind = out.known.get(("kind", operand.text))
    return operand if kind is None else Operand(operand.text, kind, operand.value)


def common_kind(kinds: set[int]) -> int:
    """The kind of a variable that holds a boxed result of any of these kinds."""
    if kinds <= {BOOLEAN, BOXED_BOOLEAN}:
        return BOXED_BOOLEAN
    return next(iter(kinds)) if kinds in ({INTEGER}, {LIST}) else ANY


def integer_of(out: Writer, operand: Operand) -> Operand:
    """The integer that the operand counts as. Any other value is a misfit."""
    return operand if operand.kind == INTEGER else Operand(out.assign(f"+{operand.text}"), INTEGER)


def truth_of(out: Writer, operand: Operand) -> str:
    text = operand.text
    if operand.value is TRUE or operand.value is FALSE or type(operand.value) is int:
        return str(+operand.value != 0)
    if operand.kind == BOOLEAN:
        return text
    if operand.kind == BOXED_BOOLEAN:
        return f"{text} is TRUE"
    if operand.kind == INTEGER or f"+{text}" in out.known or type(sample_of(out, operand)) is int:
        return integer_of(out, operand).text
    return f"{text} is TRUE or {text} is not FALSE and +{text}"


def kept(out: Writer, operand: Operand) -> Operand:
    """The operand for a place that may outlast this call. A large integer that was made here is charged."""
    text = operand.text
    if ("uncharged", text) not in out.known:
        return operand
    return Operand(f"({text} if {text}.bit_length() <= {CHEAP_BITS} else charged({text}))", INTEGER)


def kept_tuple(out: Writer, operands: Sequence[Operand]) -> str:
    return as_tuple([kept(out, operand) for operand in operands])

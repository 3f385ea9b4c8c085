"""Refusing a class statement that Python accepts, but that does not mean what it seems to."""

import opcode
import re
import sys
from collections.abc import Collection, Iterator
from types import CodeType
from typing import Any, TypeVar

from ..errors import TemplateError
from ..run.sources import Source
from .operators import TEMPLATES, UNARY_ADVICE, advice_for


def _opcodes(*parts: str) -> frozenset[int]:
    return frozenset(code for name, code in opcode.opmap.items() for part in parts if part in name)


_COMPARISONS = _opcodes("COMPARE_OP", "IS_OP", "CONTAINS_OP")
_TRUTH_TESTS = _opcodes("IF_TRUE", "IF_FALSE", "UNARY_NOT")
#: Only code with one of these instructions, or text with one of these words, is searched for a slip.
_SUSPECTS = _COMPARISONS | _TRUTH_TESTS
_SUSPECT_WORDS = {"==", "!=", "is", "in", "and", "or", "not", "if"}
#: Python 3.14 puts a comparison and a jump of its own before a class's annotations.
_OWN_SUSPECTS = 2 if sys.version_info >= (3, 14) else 0
#: A name or a keyword, but no attribute; or `==` or `!=`.
_WORD = r"(?<![.\w])\w+|[=!]="

BRANCHING = "Python's `and`, `or`, `not`, `if` and `assert` take it as true"
INSTEAD_OF_BRANCHING = "in a template write and_[A, B], or_[A, B], not_[A] or if_[C, A, B]"


def slip(source: Source, problem: str, line: int | None = None) -> TemplateError:
    return TemplateError(f"{problem} at {source.place(line)}", source.owner.__name__)


def check_statement(source: Source, annotated: Collection[str], local_names: Collection[str]) -> None:
    """Refuse a name in the class body that is assigned or annotated to no effect."""
    members = vars(source.owner)
    if "type" in members and "type" not in annotated:
        raise slip(source, "`type = ...` would be ignored; the result is an annotation, `type: ...`")
    for name in annotated:
        if name != "type" and name not in local_names and name not in members and not name.startswith("_"):
            advice = f"the result is `type: ...`, and a local is declared with Where[{name}]"
            raise slip(source, f"the annotation `{name}` would be ignored; {advice}")


def check_body(source: Source, code: CodeType) -> None:
    """Refuse annotations whose code compares a type variable or tests its truth."""
    opcodes = code.co_code[::2]  # each is followed by a byte for its argument
    if sum(map(_SUSPECTS.__contains__, opcodes)) > _OWN_SUSPECTS:
        _check_operations(code, source)


def check_quotation(source: Source, text: str) -> None:
    """As `check_body`, for a quoted annotation. It may not use a name that its class assigns either."""
    words, members = set(re.findall(_WORD, text)), vars(source.owner)
    for name in words & members.keys():
        if members[name] is not _look_up(name, source) and name in _compiled(text).co_names:
            advice = f"declare a local, with Where[{name}] and `{name}: ...`"
            raise slip(source, f"a quoted body cannot see the `{name} = ...` in its class; {advice}")
    if words & _SUSPECT_WORDS:
        _check_operations(_compiled(text), source, source.line())


def _compiled(text: str) -> CodeType:
    return compile(text, "<string>", "eval", dont_inherit=True)


def _look_up(name: str, source: Source) -> object:
    return source.names().get(name, source.namespace.get(name))


def advice_on_failure(source: Source, text: str) -> str | None:
    """For a quotation that Python could not evaluate: what to write, if it operates on a type variable."""
    for instruction, operands in _operations_on_variables(_compiled(text), source):
        if instruction.opname in UNARY_ADVICE:
            return UNARY_ADVICE[instruction.opname]
        operator = instruction.argrepr
        if operator in TEMPLATES and operator not in ("==", "!="):
            return advice_for(operator)
        is_call = instruction.opname in ("BINARY_SUBSCR", "CALL") or operator == "[]"
        if is_call and operands[0].positions.col_offset == instruction.positions.col_offset:
            return f"to call a function that is a parameter, write apply[{operands[0].argval}, ...]"
    return None


def _check_operations(code: CodeType, source: Source, quoted_at: int | None = None) -> None:
    """Refuse code in which Python compares a type variable or tests its truth, before it has any value."""
    for instruction, operands in _operations_on_variables(code, source):
        name, line = operands[0].argval, quoted_at or instruction.positions.lineno
        if instruction.opcode in _TRUTH_TESTS:
            raise slip(source, f"{name} has no value yet, so {BRANCHING}; {INSTEAD_OF_BRANCHING}", line)
        if instruction.opcode in _COMPARISONS:
            written = {"IS_OP": "same_type[A, B]", "CONTAINS_OP": "contains[A, L]"}.get(instruction.opname)
            operator = instruction.argrepr.removeprefix("bool(").removesuffix(")")
            advice = f"write {written}" if written else advice_for(operator)
            raise slip(source, f"Python compares {name} before it has a value: {advice}", line)


def _operations_on_variables(code: CodeType, source: Source) -> Iterator[tuple[Any, list[Any]]]:
    """Each instruction that works on type variables, with the instructions that loaded them."""
    import dis  # only a body with a slip needs it

    loads: list[dis.Instruction] = []
    is_on_top = False  # whether the newest value on Python's stack is a type variable
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_ATTR", "LOAD_METHOD") and is_on_top:
            loads.pop()  # `N.__name__` is an ordinary value
        if instruction.opname.startswith("LOAD"):
            is_on_top = isinstance(instruction.argval, str) and "CONST" not in instruction.opname
            is_on_top = is_on_top and type(_look_up(instruction.argval, source)) is TypeVar
            loads += [instruction] if is_on_top else []
        elif instruction.opname not in ("COPY", "TO_BOOL", "EXTENDED_ARG"):
            if instruction.opcode in _TRUTH_TESTS:
                operands = loads[-1:] if is_on_top else []
            else:
                operands = [load for load in loads if _is_within(load.positions, instruction.positions)]
            if operands:
                yield instruction, operands
            if instruction.opname.startswith("CALL"):  # so is what `helper(N)` returns
                loads = [load for load in loads if load not in operands]
            is_on_top = False


def _is_within(inner: Any, outer: Any) -> bool:
    """Whether the source text of one instruction starts inside that of another."""
    if inner.col_offset is None or outer.col_offset is None:
        return False
    start, end = (outer.lineno, outer.col_offset), (outer.end_lineno, outer.end_col_offset)
    return bool(start <= (inner.lineno, inner.col_offset) < end)

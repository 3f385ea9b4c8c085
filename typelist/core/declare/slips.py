"""Warnings about a class statement that Python accepts, but that does not mean what it seems to.

They are warnings and not errors, since a program that works may have such a statement.
"""

import opcode
import re
import sys
from collections.abc import Collection, Iterator
from types import CodeType
from typing import Any, TypeVar

from ..run.sources import Source
from .operators import TEMPLATES, UNARY_ADVICE, advice_for
from .warning import warn_at


def _opcodes(*parts: str) -> frozenset[int]:
    return frozenset(code for name, code in opcode.opmap.items() if any(part in name for part in parts))


_COMPARISONS = _opcodes("COMPARE_OP", "IS_OP", "CONTAINS_OP")
_TRUTH_TESTS = _opcodes("IF_TRUE", "IF_FALSE", "UNARY_NOT")
#: Only code with one of these instructions, or text with one of these words, is searched for a slip.
_SUSPECTS = _COMPARISONS | _TRUTH_TESTS
_SUSPECT_WORDS = {"==", "!=", "is", "in", "and", "or", "not", "if"}
#: Python 3.14 puts a comparison and a jump of its own before a class's annotations.
_OWN_SUSPECTS = 2 if sys.version_info >= (3, 14) else 0
#: A name or a keyword, but no attribute; or `==` or `!=`.
_WORD = re.compile(r"(?<![.\w])\w+|[=!]=")

BRANCHING = "Python's `and`, `or`, `not`, `if` and `assert` take it as true"
INSTEAD_OF_BRANCHING = "in a template write and_[A, B], or_[A, B], not_[A] or if_[C, A, B]"


def check_statement(source: Source, annotated: Collection[str], local_names: Collection[str]) -> None:
    """Warn about a name in the class body that is assigned or annotated to no effect."""
    members = vars(source.owner)
    if "type" in members and "type" not in annotated:
        warn_at(source, "`type = ...` is ignored; the result is an annotation, `type: ...`")
    for name in annotated:
        if name != "type" and name not in local_names and name not in members and not name.startswith("_"):
            advice = f"the result is `type: ...`, and a local is declared with Where[{name}]"
            warn_at(source, f"the annotation `{name}` is ignored; {advice}")


def check_body(source: Source, code: CodeType) -> None:
    """Warn where the code of the class's annotations compares a type variable or tests its truth."""
    opcodes = code.co_code[::2]  # each is followed by a byte for its argument
    if sum(map(_SUSPECTS.__contains__, opcodes)) > _OWN_SUSPECTS:
        for line, message in _decided_by_python(code, source):
            warn_at(source, message, line)


def check_quotation(source: Source, text: str) -> None:
    """As `check_body`, for a quoted annotation. Also warn if it uses a name that its class assigns."""
    words, members = set(_WORD.findall(text)), vars(source.owner)
    for name in words & members.keys():
        if members[name] is not _look_up(name, source) and name in _compiled(text).co_names:
            advice = f"declare a local, with Where[{name}] and `{name}: ...`"
            warn_at(source, f"a quoted body cannot see the `{name} = ...` in its class; {advice}")
    if words & _SUSPECT_WORDS:
        for _, message in _decided_by_python(_compiled(text), source):
            warn_at(source, message)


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


def _decided_by_python(code: CodeType, source: Source) -> Iterator[tuple[int | None, str]]:
    """Where Python compares a type variable or tests its truth, once, before it has any value."""
    for instruction, operands in _operations_on_variables(code, source):
        name, line = operands[0].argval, instruction.positions.lineno
        if instruction.opcode in _TRUTH_TESTS:
            yield line, f"{name} has no value yet, so {BRANCHING}; {INSTEAD_OF_BRANCHING}"
        elif instruction.opcode in _COMPARISONS:
            written = {"IS_OP": "same_type[A, B]", "CONTAINS_OP": "contains[A, L]"}.get(instruction.opname)
            operator = instruction.argrepr.removeprefix("bool(").removesuffix(")")
            advice = f"write {written}" if written else advice_for(operator)
            yield line, f"Python compares {name} before it has a value: {advice}"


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

"""The string operations of the kernel. Each calls Python's own method."""

import itertools
import math
import sys
from collections.abc import Callable, Sequence
from functools import partial

from ..display import brief
from ..errors import TemplateError, expected, expected_list
from ..run.kernel import Kernel
from ..run.meter import check_budget
from ..terms import Arguments, Term, Value, constant, empty_list, is_list, is_text, items_of, list_of_values

MOST_CHARACTERS = 10_000_000
MOST_COMBINATIONS = 100_000  # of the members of unions
#: Work on a longer string is slow enough that the budget cannot wait for the next checkpoint.
CHEAP_CHARACTERS = 1000


def _text(operation: str, value: Value) -> str:
    if not is_text(value):
        raise expected(operation, "a string", value)
    text: str = value.args[1]
    if len(text) > CHEAP_CHARACTERS:
        check_budget(len(text))
    return text


def _integer(operation: str, value: Value) -> int:
    if type(value) is not int:
        raise expected(operation, "an integer", value)
    return value


def _check_size(operation: str, characters: int) -> None:
    """Call it before the string is made: a runaway can double its length at each step."""
    if characters > MOST_CHARACTERS:
        raise TemplateError(f"the result would have over {MOST_CHARACTERS:,} characters", operation)
    if characters > CHEAP_CHARACTERS:
        check_budget(characters)


def _list_of(parts: Sequence[str]) -> Value:
    cells: Value = empty_list
    for start in reversed(range(0, len(parts), CHEAP_CHARACTERS)):
        check_budget()
        cells = list_of_values([constant(part) for part in parts[start : start + CHEAP_CHARACTERS]], cells)
    return cells


def _on_strings(operation: str, function: Callable[..., Value]) -> Kernel:
    """A kernel operation whose arguments must all be strings."""
    return Kernel(lambda args: function(*[_text(operation, arg) for arg in args]))


def _for_each_member(operation: str, function: Callable[..., str], args: Arguments) -> Value:
    """The string that the function gives. Given unions, the union of those for every combination."""
    unions = [arg for arg in args if _is_union(arg)]
    if not unions:
        return constant(function(*args))
    if math.prod(len(union.args) for union in unions) > MOST_COMBINATIONS:
        raise TemplateError(f"the unions have over {MOST_COMBINATIONS:,} combinations", operation)
    results = []
    for members in itertools.product(*[arg.args if _is_union(arg) else (arg,) for arg in args]):
        results.append(constant(function(*members)))
        check_budget()
    return unions[0].head.value(tuple(results))


def _is_union(value: Value) -> bool:
    return type(value) is Term and value.head.is_unordered


def _giving_a_string(operation: str, function: Callable[..., str]) -> Kernel:
    return Kernel(partial(_for_each_member, operation, function))


def _changing_strings(operation: str, function: Callable[..., str]) -> Kernel:
    return _giving_a_string(operation, lambda *args: function(*[_text(operation, arg) for arg in args]))


def _join(args: Arguments) -> Value:
    separator, cells = args
    if not is_list(cells):
        raise expected_list("str_join", cells)
    return _for_each_member("str_join", _joined, (separator, *items_of(cells)))


def _joined(*args: Value) -> str:
    separator, *parts = [_text("str_join", arg) for arg in args]
    _check_size("str_join", sum(map(len, parts)) + len(separator) * (len(parts) - 1))
    return separator.join(parts)


def _split(separator: str, text: str) -> Value:
    if not separator:
        raise TemplateError("the separator is empty; str_chars[...] gives the characters", "str_split")
    return _list_of(text.split(separator))


def _slice(*args: Value) -> str:
    start, stop = (_integer("str_slice", index) for index in args[:2])
    text = _text("str_slice", args[2])
    for index in start, stop:
        if not 0 <= index <= len(text):
            problem = f"the index {brief(index)} is out of range for a string of length {len(text)}"
            raise TemplateError(problem, "str_slice")
    if start > stop:
        raise TemplateError(f"the start {start} is past the stop {stop}", "str_slice")
    return text[start:stop]


def _replace(old: str, new: str, text: str) -> str:
    _check_size("str_replace", len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new)


def _to_str(value: Value) -> str:
    number = _integer("to_str", value)
    try:
        return str(number)
    except ValueError:
        raise expected("to_str", f"at most {sys.get_int_max_str_digits():,} digits", number) from None


def _to_int(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        most = sys.get_int_max_str_digits()
        what = f"at most {most:,} digits" if 0 < most < len(text) else "a string that spells an integer"
        raise expected("to_int", what, constant(text)) from None


def _char_code(text: str) -> int:
    if len(text) != 1:
        raise expected("char_code", "a string of one character", constant(text))
    return ord(text)


def _from_char_code(code: Value) -> str:
    if not 0 <= _integer("from_char_code", code) <= sys.maxunicode:
        raise expected("from_char_code", f"a code from 0 to {sys.maxunicode:,}", code)
    return chr(code)


join = Kernel(_join)
split = _on_strings("str_split", _split)
chars = _on_strings("str_chars", _list_of)
length = _on_strings("str_length", len)
find = _on_strings("str_find", lambda part, text: text.find(part))
slice_ = _giving_a_string("str_slice", _slice)
replace = _changing_strings("str_replace", _replace)
strip = _changing_strings("str_strip", str.strip)
upper = _changing_strings("str_upper", str.upper)
lower = _changing_strings("str_lower", str.lower)
capitalize = _changing_strings("str_capitalize", str.capitalize)
to_str = _giving_a_string("to_str", _to_str)
to_int = _on_strings("to_int", _to_int)
char_code = _on_strings("char_code", _char_code)
from_char_code = _giving_a_string("from_char_code", _from_char_code)

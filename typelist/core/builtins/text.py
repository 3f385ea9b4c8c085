"""The string operations of the kernel. Each calls Python's own method."""

import sys
from collections.abc import Callable, Sequence

from ..display import brief
from ..errors import TemplateError, expected, expected_list
from ..run.kernel import Kernel
from ..run.limits import meter
from ..terms import Arguments, Value, constant, empty_list, is_list, is_text, items_of, list_of_values

MOST_CHARACTERS = 10_000_000
#: Work on a longer string is slow enough that the budget cannot wait for the next checkpoint.
CHEAP_CHARACTERS = 1000


def _text(operation: str, value: Value) -> str:
    if not is_text(value):
        raise expected(operation, "a string", value)
    text: str = value.args[1]
    if len(text) > CHEAP_CHARACTERS:
        meter.budget.check_time_and_memory()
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
        meter.budget.check_time_and_memory()


def _list_of(parts: Sequence[str]) -> Value:
    cells: Value = empty_list
    for start in reversed(range(0, len(parts), CHEAP_CHARACTERS)):
        meter.budget.check_time_and_memory()
        cells = list_of_values([constant(part) for part in parts[start : start + CHEAP_CHARACTERS]], cells)
    return cells


def _on_strings(operation: str, function: Callable[..., Value]) -> Kernel:
    """A kernel operation whose arguments must all be strings."""
    return Kernel(lambda args: function(*[_text(operation, arg) for arg in args]))


def _join(args: Arguments) -> Value:
    separator, cells = _text("str_join", args[0]), args[1]
    if not is_list(cells):
        raise expected_list("str_join", cells)
    parts = [_text("str_join", item) for item in items_of(cells)]
    _check_size("str_join", sum(map(len, parts)) + len(separator) * (len(parts) - 1))
    return constant(separator.join(parts))


def _split(separator: str, text: str) -> Value:
    if not separator:
        raise TemplateError("the separator is empty; str_chars[...] gives the characters", "str_split")
    return _list_of(text.split(separator))


def _slice(args: Arguments) -> Value:
    start, stop = (_integer("str_slice", index) for index in args[:2])
    text = _text("str_slice", args[2])
    for index in start, stop:
        if not 0 <= index <= len(text):
            problem = f"the index {brief(index)} is out of range for a string of length {len(text)}"
            raise TemplateError(problem, "str_slice")
    if start > stop:
        raise TemplateError(f"the start {start} is past the stop {stop}", "str_slice")
    return constant(text[start:stop])


def _replace(old: str, new: str, text: str) -> Value:
    _check_size("str_replace", len(text) + text.count(old) * (len(new) - len(old)))
    return constant(text.replace(old, new))


def _to_str(args: Arguments) -> Value:
    number = _integer("to_str", args[0])
    try:
        return constant(str(number))
    except ValueError:
        raise expected("to_str", f"at most {sys.get_int_max_str_digits():,} digits", number) from None


def _to_int(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        most = sys.get_int_max_str_digits()
        what = f"at most {most:,} digits" if 0 < most < len(text) else "a string that spells an integer"
        raise expected("to_int", what, constant(text)) from None


join = Kernel(_join)
split = _on_strings("str_split", _split)
chars = _on_strings("str_chars", _list_of)
length = _on_strings("str_length", len)
slice_ = Kernel(_slice)
replace = _on_strings("str_replace", _replace)
upper = _on_strings("str_upper", lambda text: constant(text.upper()))
lower = _on_strings("str_lower", lambda text: constant(text.lower()))
capitalize = _on_strings("str_capitalize", lambda text: constant(text.capitalize()))
to_str = Kernel(_to_str)
to_int = _on_strings("to_int", _to_int)

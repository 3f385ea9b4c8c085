"""Reading a whole number."""

from .errors import InputError, quoted
from .text import words

MAX_DIGITS = 600  # `sys.set_int_max_str_digits` can limit `int()` to as few as 640


def parse_integer(text: str, source: str) -> int:
    """The one whole number that the text holds."""
    found = words(text, source)
    if not found:
        raise InputError(source, "expected a whole number, found nothing")
    word, place = found[0]
    whole, _, fraction = word.partition(".")
    digits = whole[1:] if whole.startswith(("+", "-")) else whole
    # A spreadsheet writes 2 as 2.0 or 2.00, but 2.000 may be two thousand.
    if not digits.isdecimal() or fraction not in ("", "0", "00"):
        raise InputError(source, f"expected a whole number, found {quoted(word)}", place)
    if len(digits) > MAX_DIGITS:
        raise InputError(source, f"the number is too long: the limit is {MAX_DIGITS} digits", place)
    if len(found) > 1:
        word, place = found[1]
        raise InputError(source, f"expected one number with no separators, found {quoted(word)} too", place)
    return int(whole)


def parse_between(least: int, most: int, text: str, source: str) -> int:
    if not least <= (number := parse_integer(text, source)) <= most:
        raise InputError(source, f"expected a whole number from {least} to {most}, got {quoted(text)}")
    return number

"""Numbers are types.

The number 4 is the type `Literal[4]`. Python's operators do not work on types, so arithmetic is done by
templates: `plus`, `minus`, `times` and `divides`. The checks write a bare 4, for short.

Convert degrees Celsius to Fahrenheit: multiply by 9, divide by 5, and add 32.

    fahrenheit[100] -> 212
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, divides, plus, times
from typelist.variables import C


class fahrenheit(Template[C]):
    # Your answer:
    type: plus[divides[times[C, Literal[9]], Literal[5]], Literal[32]]


HINT = "Start from the inside, with times[C, Literal[9]]. Division drops the remainder, so multiply first."
CHECKS = """
    fahrenheit[0] -> 32
    fahrenheit[-40] -> -40
    fahrenheit[37] -> 98
"""

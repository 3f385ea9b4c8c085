"""A parser.

Parse a text of numbers, `+` and `*` into a formula of `add` and `mul`. `*` binds more tightly than `+`,
and both group to the right. `to_int[S]` reads a number, and `str_strip[S]` drops the spaces around a text.

    parsed[Literal['1 + 2 * 3']] -> add[1, mul[2, 3]]
"""

from __future__ import annotations

from typing import Literal

from typelist import Data, Template, Where, case_, default_, match_, str_concat, str_strip, to_int
from typelist.variables import A, B, S


class add(Data[A, B]): ...


class mul(Data[A, B]): ...


class parsed(Template[S], Where[A, B]):
    # Your answer:
    type: match_[
        S,
        case_[str_concat[A, Literal["+"], B], add[parsed[A], parsed[B]]],
        case_[str_concat[A, Literal["*"], B], mul[parsed[A], parsed[B]]],
        default_[to_int[str_strip[S]]],
    ]


HINT = (
    'Cut the text at the operator that binds least, with str_concat[A, Literal["+"], B], and parse both '
    "sides. A text with no operator is a number."
)
CHECKS = """
    parsed[Literal['42']] -> 42
    parsed[Literal['1*2+3']] -> add[mul[1, 2], 3]
    parsed[Literal['1 + 2 + 3']] -> add[1, add[2, 3]]
    parsed[Literal[' 10*20*30 + 4*5 ']] -> add[mul[10, mul[20, 30]], mul[4, 5]]
"""

"""`members` leaves out aliases and non-members."""

import enum
from typing import Literal, assert_type, get_args

from typelist import Eval, as_tuple, map_keys, members


class Sign(enum.Enum):
    PLUS = 1
    MINUS = -1
    NEGATIVE = -1
    POSITIVE = PLUS
    symbols = enum.nonmember("+-")
    size = property(lambda self: 1)
    ZERO = 0


Names = Eval[as_tuple[map_keys[members[Sign]]]]


def check(names: Names) -> None:
    assert_type(names, tuple[Literal["PLUS"], Literal["MINUS"], Literal["ZERO"]])


assert [get_args(name)[0] for name in get_args(Names)] == ["PLUS", "MINUS", "ZERO"]

"""Sets as integers, with a bit for each member."""

from typing import Literal

from typelist import Template, TypeVar, bit_and, dec, if_, inc

Set = TypeVar("Set")


class but_first(Template[Set], memoised=False):
    """All but the lowest member. As a condition: whether there are several."""

    type: bit_and[Set, dec[Set]]


class how_many(Template[Set], memoised=False):
    """The number of members."""

    type: if_[Set, inc["how_many[but_first[Set]]"], Literal[0]]

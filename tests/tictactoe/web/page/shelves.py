"""<b>Shelves</b> & "co"

Take a thing, or pass. Whoever takes the <i>last</i> one loses.
"""

# A game for the page's tests. It has uneven rows, marks of any text, and a negative act that no cell means.

# ruff: noqa: I001

from typing import Literal, TypeAlias

from typelist import (
    Data, Template, _, _1, any_of, drop, empty_type, if_, iota, less, list_of, push_back, same_type, select,
    set_at, str_length, take, type_at,
)  # fmt: skip
from typelist.variables import A, L, P

skip: TypeAlias = Literal[-1]


class table(Data[L, P]): ...


class things(
    list_of[Literal["<img src=x>"], Literal["🙂"], Literal["12"], Literal["king"], Literal["X"]]
): ...


start: TypeAlias = table[things, Literal["first"]]


class to_move(Template[table[_, P]]):
    type: P


class acts(Template[table[L, _]]):
    type: push_back[skip, select[iota[Literal[5]], str_length[type_at[_1, L]]]]


class after(Template[table[L, P], A]):
    type: table[
        if_[less[A, Literal[0]], L, set_at[A, Literal[""], L]],
        if_[same_type[P, Literal["first"]], Literal["second"], Literal["first"]],
    ]


class verdict(Template[table[L, P]]):
    type: if_[any_of[L, str_length], empty_type, P]


class cells(Template[table[L, _]]):
    type: list_of[take[Literal[3], L], drop[Literal[3], L]]

"""A Brainfuck interpreter. The program is a `Literal` string, and so is what it prints.

Cells are bytes that wrap round. The tape has no end on either side, and reading past the input gives 0.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias

from typelist import (
    Data,
    Eval,
    Template,
    TypeList,
    TypeVar,
    Where,
    _,
    _1,
    accumulate,
    bit_and,
    case_,
    char_code,
    dec,
    default_,
    empty_list,
    fail,
    fold_right,
    for_,
    from_char_code,
    head,
    if_,
    inc,
    length,
    list_of,
    match_,
    pair,
    reverse,
    str_chars,
    str_join,
    tail,
    transform,
    type_list,
)
from typelist.variables import A, B, C, I, L, M, N, O, P, R, Rest, S

Input = TypeVar("Input", default=Literal[""])

# Parsing


class parse(Template[P], Where[B]):
    """The block of steps in the program P. A step is a character, or a block that is a loop's body."""

    type: match_[
        fold_right[str_chars[P], list_of[empty_list], read_backwards],
        case_[list_of[B], B],
        default_[fail[Literal["a ] has no ["]]],
    ]


class read_backwards(Template[C, S], Where[A, B, Rest]):
    """The stack S of open blocks, innermost first, after the character C."""

    type: match_[
        pair[C, S],
        case_[pair[Literal["]"], _], type_list[empty_list, S]],
        case_[pair[Literal["["], type_list[A, type_list[B, Rest]]], type_list[type_list[A, B], Rest]],
        case_[pair[Literal["["], _], fail[Literal["a [ has no ]"]]],
        case_[pair[_, type_list[B, Rest]], type_list[type_list[C, B], Rest]],
    ]


# Running


class machine(Data[L, C, R, I, O]):
    """The cell C between the cells L and R, nearest first; the input I; and the output O, latest first."""


class step(Template[machine[L, C, R, I, O], S], Where[M], memoised=False):
    """The machine after the step S. Any other character is a comment."""

    type: match_[
        S,
        case_[Literal["+"], machine[L, byte[inc[C]], R, I, O]],
        case_[Literal["-"], machine[L, byte[dec[C]], R, I, O]],
        case_[Literal[">"], machine[type_list[C, L], nearest[R], others[R], I, O]],
        case_[Literal["<"], machine[others[L], nearest[L], type_list[C, R], I, O]],
        case_[Literal[","], machine[L, byte[nearest[I]], R, others[I], O]],
        case_[Literal["."], machine[L, C, R, I, type_list[C, O]]],
        case_[TypeList[_], for_[M, cell[_1], accumulate[S, _1, step]]],
        default_[M],
    ]
    M: machine[L, C, R, I, O]


class cell(Template[machine[_, C, _, _, _]]):
    type: C


class byte(Template[N]):
    type: bit_and[N, Literal[255]]


class nearest(Template[L]):
    type: if_[length[L], head[L], Literal[0]]


class others(Template[L]):
    type: if_[length[L], tail[L], empty_list]


class brainfuck(Template[P, Input], Where[M, O]):
    """What the program P prints."""

    type: match_[
        accumulate[parse[P], M, step],
        case_[machine[_, _, _, _, O], str_join[Literal[""], transform[reverse[O], from_char_code]]],
    ]
    M: machine[empty_list, Literal[0], empty_list, transform[str_chars[Input], char_code], empty_list]


Greet: TypeAlias = Literal["++++++++[>+++++++++>+++++++++++++>++++<<<-]>.>+.>+."]
Reverse: TypeAlias = Literal[">,[>,]<[.<]"]

if TYPE_CHECKING:  # typelist sync: begin (do not edit)
    Greeting: TypeAlias = Literal["Hi!"]
else:  # typelist sync: end
    Greeting = Eval[brainfuck[Greet]]
if TYPE_CHECKING:  # typelist sync: begin (do not edit)
    Reversed: TypeAlias = Literal["desserts"]
else:  # typelist sync: end
    Reversed = Eval[brainfuck[Reverse, Literal["stressed"]]]


def misuse() -> Reversed:
    return "stressed"  # type: ignore  # the program prints "desserts"


if __name__ == "__main__":
    print(Greeting, Reversed)

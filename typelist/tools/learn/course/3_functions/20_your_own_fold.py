"""A fold of your own.

`accumulate` is an ordinary template. Write it: `S` is the value so far, and `apply[F, S, Head]` is the
next one.

    fold[[1, 2, 3], 10, minus] -> 4
"""

from __future__ import annotations

from typelist import Function, Template, Where, apply, case_, empty_list, match_, type_list
from typelist.variables import F, Head, L, S, Tail


class fold(Template[L, S, Function[F]], Where[Head, Tail]):
    # Your answer:
    type: match_[L, case_[empty_list, S], case_[type_list[Head, Tail], fold[Tail, apply[F, S, Head], F]]]


HINT = "With no items left, the result is S. Otherwise fold the tail, starting from the next value."
WITHOUT = ["accumulate", "fold_right", "partial_sum"]
CHECKS = """
    fold[[], int, plus] -> int
    fold[[1, 2], 0, pair] -> pair[pair[0, 1], 2]
    fold[[1, 2, 3], [], prepend[_2, _1]] -> [3, 2, 1]
"""

"""Specializations.

A specialization adds a case to a template from outside it, under a name of its own. Of the patterns that
fit, the most specific wins, in whatever order they were written.

Add two: a pair is a "pair", but a pair of equal things is "twins". A variable that is repeated in a
pattern must have the same value each time.

    kind[pair[int, str]] -> Literal['pair']
    kind[pair[int, int]] -> Literal['twins']
"""

from __future__ import annotations

from typing import Literal

from typelist import Specialization, Template, pair, type_list
from typelist.variables import A, B, T


class kind(Template[T]):
    type: Literal["other"]


class kind_of_list(Specialization[kind[type_list[A, B]]]):
    type: Literal["list"]


# Your answer:
class kind_of_pair(Specialization[kind[pair[A, B]]]):
    type: Literal["pair"]


class kind_of_twins(Specialization[kind[pair[A, A]]]):
    type: Literal["twins"]


HINT = "Copy kind_of_list twice, with new names, and with the patterns pair[A, B] and pair[A, A]."
CHECKS = """
    kind[pair[1, True]] -> Literal['pair']
    kind[pair[[1, 2], [1, 2]]] -> Literal['twins']
    kind[[1, 1]] -> Literal['list']
    kind[int] -> Literal['other']
"""

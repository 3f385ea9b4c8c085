"""Matching a value.

`match_` compares a value with the pattern of each case in turn, and gives the result of the first that
fits. `default_` fits anything:

    match_[N, case_[Literal[0], false_], default_[true_]]

Any class can be a value. Give the figure that beats `F`: paper beats rock, scissors beat paper, and rock
beats scissors.

    beater[rock] -> paper
"""

from __future__ import annotations

from typelist import Template, case_, match_
from typelist.variables import F


class rock: ...


class paper: ...


class scissors: ...


class beater(Template[F]):
    # Your answer:
    type: match_[F, case_[rock, paper], case_[paper, scissors], case_[scissors, rock]]


HINT = "Match F against three cases, such as case_[rock, paper]. No default_ is needed."
CHECKS = """
    beater[paper] -> scissors
    beater[scissors] -> rock
"""

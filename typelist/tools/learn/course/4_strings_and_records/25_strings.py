"""Strings.

A string is a type too: `Literal["hello"]`. Without `Literal`, Python takes it for a forward reference.
`str_split[Separator, S]` cuts a string into a list, `str_join[Separator, L]` puts one together, and
`str_capitalize[S]` makes the first letter a capital.

Turn a name with underscores into a class name.

    class_name[Literal['type_list']] -> Literal['TypeList']
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, str_capitalize, str_join, str_split, transform
from typelist.variables import S


class class_name(Template[S]):
    # Your answer:
    type: str_join[Literal[""], transform[str_split[Literal["_"], S], str_capitalize]]


HINT = 'Split at Literal["_"], transform the words, and join them with the empty string.'
CHECKS = """
    class_name[Literal['pair']] -> Literal['Pair']
    class_name[Literal['tic_tac_toe']] -> Literal['TicTacToe']
    class_name[Literal['']] -> Literal['']
"""

"""Each expression in the table of TypeScript's utility types gives what TypeScript's does."""

import re
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path
from typing import Any, Literal, Never, NotRequired, TypedDict, Union

import typelist
from typelist.variables import X

PAGE = Path(__file__).parents[2] / "docs" / "interop.md"
NAMES = {
    "Any": Any,
    "Literal": Literal,
    "Awaitable": Awaitable,
    "T": TypedDict("T", {"a": int, "b": NotRequired[str]}),
    "R": TypedDict("R", {"a": str, "c": int}),
    "Union": Union,
    "Never": Never,
    "X": X,
    "U": int | str | None,
    "V": int,
    "S": Literal["aB"],
    "F": Callable[[int], str],
    "P": Coroutine[None, None, bytes],
}
RESULTS = [
    "TypedDict[{'a': NotRequired[int], 'b': NotRequired[str]}]",
    "TypedDict[{'a': int, 'b': str}]",
    "TypedDict[{'a': ReadOnly[int], 'b': NotRequired[ReadOnly[str]]}]",
    "TypedDict[{'a': NotRequired[int], 'b': NotRequired[str]}]",
    "TypedDict[{'a': int, 'b': NotRequired[str]}]",
    "TypedDict[{'b': NotRequired[str]}]",
    "TypedDict[{'a': NotRequired[int], 'b': NotRequired[str]}]",
    "TypedDict[{'a': str, 'b': NotRequired[str], 'c': int}]",
    "TypedDict[{'b': NotRequired[str]}] | TypedDict[{'c': int}]",
    "list[int] | list[str] | list[None]",
    "TypedDict[{'a': int, 'b': int}]",
    "Literal['a', 'b']",
    "<class 'int'>",
    "TypedDict[{'a': list[int], 'b': NotRequired[list[str]]}]",
    "TypedDict[{'A': int, 'B': NotRequired[str]}]",
    "TypedDict[{'a': int}]",
    "<class 'int'>",
    "str | None",
    "int | str",
    "type_list_n[pair[Literal['_0'], positional_only[int]]]",
    "<class 'str'>",
    "<class 'bytes'>",
    "Literal['AB']",
    "Literal['ab']",
    "Literal['Ab']",
    "Literal['get_aB']",
    "Literal['get_aB', 'set_aB']",
    "Literal['a']",
    "int | str | None",
    "<class 'int'>",
]


def test_each_row():
    table = PAGE.read_text(encoding="utf-8").partition("| TypeScript | typelist |")[2].partition("\n\n")[0]
    cells = [row.rpartition(" | ")[2] for row in table.splitlines()]
    expressions = [code for cell in cells if cell.startswith("`") for code in re.findall(r"`(.*?)`", cell)]
    names = {name: getattr(typelist, name) for name in typelist.__all__} | NAMES
    assert [repr(typelist.evaluate(eval(code, names))) for code in expressions] == RESULTS

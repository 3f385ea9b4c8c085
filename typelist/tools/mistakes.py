"""One line for each thing that can go wrong with typed text, with the nearest name where there is one."""

from __future__ import annotations

import builtins
import re
import sys
from argparse import ArgumentParser
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from typing import NoReturn

from ..core.errors import LimitError, TemplateError

UNKNOWN_NAME = re.compile(r"name '(\w+)' is not defined")


class Mistake(Exception):
    """Input that cannot be used. Its text is the whole message."""


class Parser(ArgumentParser):
    """Its errors are mistakes like any other."""

    def error(self, message: str) -> NoReturn:
        if choice := re.search(r"invalid choice: '(.*)' \(choose from (.*)\)", message):
            message = unknown(choice[1], re.findall(r"\w+", choice[2]), "command")
        raise Mistake(f"{message} (see {self.prog} --help)")


def report(message: str, chain: Sequence[str] = ()) -> None:
    sys.stdout.flush()  # so that a trace comes before its error, also in a pipe
    print(f"error: {message}", *chain, sep="\n  ", file=sys.stderr)


def unknown(name: str, names: Collection[str], kind: str = "name") -> str:
    by_lower_case = {known.lower(): known for known in names if not known.startswith("__")}
    nearest = get_close_matches(name.lower(), by_lower_case, n=1)
    return f"unknown {kind} {name!r}" + (f"; did you mean {by_lower_case[nearest[0]]!r}?" if nearest else "")


def describe(error: BaseException, text: str, names: Collection[str]) -> str:
    """What went wrong with `text`, which could see `names`."""
    message = error.message if isinstance(error, TemplateError) else " ".join(str(error).split())
    if isinstance(error, Mistake):
        return message
    if isinstance(error, LimitError):
        return message.replace(f"`with limits({error.resource}=...)`", f"--{error.resource}")
    if missing := UNKNOWN_NAME.search(message):  # also from inside a forward reference
        if re.match(rf"class\s+{missing[1]}\b", text):
            return f'{missing[1]} is not defined until its class ends; quote it, as in "{missing[1]}[...]"'
        return unknown(missing[1], [*names, *vars(builtins)])
    if isinstance(error, TemplateError):
        return message
    if isinstance(error, SyntaxError):
        message = error.msg + (f" at column {error.offset}" if error.offset else "")
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        return unknown(error.name, dir(error.obj))
    return f"{type(error).__name__}: {message}{_hint(error, text, names)}".removesuffix(": ")


def _hint(error: BaseException, text: str, names: Collection[str]) -> str:
    """The usual slips: `if[...]` for `if_[...]`, and `inc(1)` or `inc<1>` for `inc[1]`."""
    if isinstance(error, SyntaxError) or "not subscriptable" in str(error):
        for name in re.findall(r"(\w+)\[", text):
            if name not in names and f"{name}_" in names and name != "tuple":
                return f"; did you mean '{name}_'?"
    called = re.match(r"(\w+)\(\) takes no arguments", str(error))
    if isinstance(error, SyntaxError):
        called = re.search(r"(\w+)<", text)
    return f"; write {called[1]}[...]" if called and called[1] in names else ""

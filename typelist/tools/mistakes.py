"""One line for each thing that can go wrong with typed text, with the nearest name where there is one."""

import builtins
import re
import sys
from argparse import ArgumentParser
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from typing import NoReturn

from ..core.errors import LimitError, TemplateError


class Mistake(Exception):
    """Input that cannot be used. Its text is the whole message."""


class Parser(ArgumentParser):
    """An `ArgumentParser` that raises `Mistake`, and suggests the nearest command."""

    def error(self, message: str) -> NoReturn:
        # argparse gives the unknown word and the choices only as text
        if choice := re.search(r"invalid choice: '(.*?)'.* \(choose from (.*)\)", message):
            message = unknown(choice[1], re.findall(r"\w+", choice[2]), "command")
        raise Mistake(f"{message} (see {self.prog} --help)")


def report(message: str, chain: Sequence[str] = ()) -> None:
    """A chain of one line only repeats the expression, so it is left out."""
    sys.stdout.flush()  # so that a trace comes before its error, also in a pipe
    print(f"error: {message}", *(chain if len(chain) > 1 else ()), sep="\n  ", file=sys.stderr)


def unknown(name: str, names: Collection[str], kind: str = "name") -> str:
    by_lower_case = {known.lower(): known for known in names if not known.startswith("__")}
    nearest = get_close_matches(name.lower(), by_lower_case, n=1)
    return f"unknown {kind} {name!r}" + (f"; did you mean {by_lower_case[nearest[0]]!r}?" if nearest else "")


def describe(error: BaseException, text: str, names: Collection[str]) -> str:
    """One line on an error in typed `text`. A misspelt name is matched against `names`."""
    message = error.message if isinstance(error, TemplateError) else " ".join(str(error).split())
    if isinstance(error, Mistake):
        return message
    if isinstance(error, LimitError) and error.allowance:
        return f"no result within {error.allowance}; is this a runaway? If not, use --{error.resource}"
    if missing := missing_name(error):
        if re.match(rf"class\s+{missing}\b", text):
            return f'{missing} is not defined until its class ends; quote it, as in "{missing}[...]"'
        hint = f" (for a string, write Literal[{missing!r}])" if f"Literal[{missing!r}]" in message else ""
        return unknown(missing, [*names, *vars(builtins)]) + hint
    if isinstance(error, TemplateError):
        return message
    if isinstance(error, SyntaxError):
        message = error.msg + (f" at column {error.offset}" if error.offset else "")
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        return unknown(error.name, dir(error.obj))
    return f"{type(error).__name__}: {message}{_hint(error, text, names)}".removesuffix(": ")


def missing_name(error: BaseException | None) -> str | None:
    """The name in a `NameError`, or in the `TemplateError` that a forward reference makes of one."""
    cause = error.__context__ if isinstance(error, TemplateError) else error
    return cause.name if isinstance(cause, NameError) else None


def _hint(error: BaseException, text: str, names: Collection[str]) -> str:
    """Advice on `if[...]` for `if_[...]`, on `inc<1>` for `inc[1]`, and on a call that was cut short."""
    for name in re.findall(r"(\w+)\[", text) if isinstance(error, SyntaxError | TypeError) else ():
        is_generic = hasattr(vars(builtins).get(name), "__class_getitem__")
        if name not in names and f"{name}_" in names and not is_generic:
            return f"; did you mean '{name}_'?"
    if not isinstance(error, SyntaxError):
        return ""
    if (bracketed := re.search(r"(\w+)<", text)) and bracketed[1] in names:
        return f"; write {bracketed[1]}[...]"
    is_cut = "..." in text or "<an integer of" in text
    return "; if it was cut short, `trace --uncut` or the debugger's `uncut` prints it whole" * is_cut

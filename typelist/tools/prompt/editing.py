"""Reading entries at the prompt: where one ends, and on a terminal, history and completion."""

import ast
import codeop
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

HISTORY_LENGTH = 1000
INDENT = "    "


class Reader:
    """Reads entries from standard input. An entry is a line, or a whole bracket or indented block."""

    def __init__(self) -> None:
        self.is_interactive = sys.stdin.isatty()
        self.ahead: str | None = None  # the line that ended a block by starting the next entry

    def entry(self) -> str:
        """The next entry. Raises `EOFError` at the end of the input."""
        lines = [self._line(">>> ").lstrip()]
        with suppress(EOFError):
            while _is_unfinished(lines) or _is_in_block(lines):
                line = self._line("... ")
                if _starts_another(lines, line):
                    self.ahead = line
                    break
                lines.append(line)
        return "\n".join(lines).strip()

    def _line(self, prompt: str) -> str:
        line, self.ahead = self.ahead, None
        return input(prompt if self.is_interactive else "") if line is None else line


def _statements(lines: list[str]) -> list[ast.stmt]:
    try:
        return ast.parse("\n".join(lines)).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # running the entry reports it
        return []


def _is_unfinished(lines: list[str]) -> bool:
    """Whether the lines are incomplete Python. Two empty lines end the entry anyway."""
    if not "".join(lines[-2:]).strip():
        return False
    try:
        return codeop.compile_command("\n".join(lines), symbol="exec") is None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False


def _is_in_block(lines: list[str]) -> bool:
    """Whether an indented block is still open. An empty line ends it, except after a class's docstring."""
    statements = _statements(lines)
    body = getattr(statements[-1], "body", None) if statements else None
    if not body or body[0].lineno == statements[-1].lineno or not "".join(lines[-2:]).strip():
        return False
    return bool(lines[-1].strip()) or _has_only_a_docstring(statements[-1])


def _has_only_a_docstring(statement: ast.stmt) -> bool:
    return (
        isinstance(statement, ast.ClassDef)
        and len(statement.body) == 1
        and bool(ast.get_docstring(statement))
    )


def _starts_another(lines: list[str], line: str) -> bool:
    """Whether a line at the margin follows a whole block, and is not a clause of it."""
    return bool(_statements(lines) and re.match(r"(?!(else|elif|except|finally)\b)[^\s#]", line))


@contextmanager
def line_editing(words: Callable[[], Iterable[str]]) -> Iterator[None]:
    """Tab completes `words`, and the history is kept in a file, wherever Python has `readline`."""
    try:
        import readline
    except ImportError:
        yield
        return

    def complete(start: str, index: int) -> str | None:
        is_indenting = not readline.get_line_buffer()[: readline.get_endidx()].strip()
        matches = [INDENT] if is_indenting else sorted({word for word in words() if word.startswith(start)})
        return matches[index] if index < len(matches) else None

    readline.set_completer(complete)
    readline.parse_and_bind(
        "bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete"
    )
    readline.set_history_length(HISTORY_LENGTH)
    history = os.environ.get("TYPELIST_HISTORY", os.path.expanduser("~/.typelist_history"))
    with suppress(OSError):
        readline.read_history_file(history)
    try:
        yield
    finally:
        with suppress(OSError):
            readline.write_history_file(history)

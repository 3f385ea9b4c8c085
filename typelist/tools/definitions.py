"""The definitions made at the prompt, and making one again.

A template holds on to the templates that it names, and to its results. So a new definition is not enough:
all that was built on the old one is defined again too, from its text.
"""

from __future__ import annotations

import ast
import re
import sys
from typing import Any

from .mistakes import Mistake

FILE_NAME = "<prompt>"


def run(statement: ast.stmt, names: dict[str, Any]) -> None:
    exec(compile(ast.Module([statement], []), FILE_NAME, "exec", dont_inherit=True), names)


def name_defined(statement: ast.stmt) -> str | None:
    """The name of a class or an alias. `x = inc[x]` is no definition: it could not be made again."""
    match statement:
        case ast.ClassDef(name):
            return name
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
            return None if name in _words(value) else name
    if sys.version_info >= (3, 12) and isinstance(statement, ast.TypeAlias):
        return statement.name.id
    return None


class Definitions:
    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.statements: dict[str, ast.stmt] = {}

    def define(self, name: str, statement: ast.stmt) -> dict[str, Exception | None]:
        """The others that were defined again, each with its error if it no longer works.

        If the statement itself fails, nothing changes.
        """
        if name in self.statements and self._is_permanent(self.statements[name]):
            template = _specialized(self.statements[name])
            raise Mistake(f"{name} is now part of the imported {template}; only a new session can replace it")
        statements = self.statements | {name: statement}
        stale = self._stale(name, statements)
        before = dict(self.names)
        try:
            for other in stale & self.statements.keys():
                self.names.pop(other, None)
            errors = self._run_all({key: statements[key] for key in statements if key in stale})
            if error := errors.pop(name):
                raise error
        except BaseException:
            self.names.clear()
            self.names.update(before)
            raise
        self.statements = statements
        return errors

    def forget(self, name: str) -> None:
        self.statements.pop(name, None)

    def _is_permanent(self, statement: ast.stmt) -> bool:
        """A specialization cannot be taken back from a template that was not defined here."""
        template = _specialized(statement)
        return template is not None and template not in self.statements

    def _stale(self, name: str, statements: dict[str, ast.stmt]) -> set[str]:
        """This name, what mentions it, the templates that those specialize, and so on."""
        stale: set[str] = set()
        pending = [name, _specialized(self.statements[name]) if name in self.statements else None]
        while pending:
            current = pending.pop()
            if current is None or current in stale or current not in statements:
                continue
            stale.add(current)
            pending.append(_specialized(statements[current]))
            if current in self.statements:
                pending += [
                    other
                    for other, statement in statements.items()
                    if current in _words(statement) and not self._is_permanent(statement)
                ]
        return stale

    def _run_all(self, statements: dict[str, ast.stmt]) -> dict[str, Exception | None]:
        """Named results go last, when the cases are all there. One that lacks a name waits for it."""
        errors: dict[str, Exception | None] = {}
        waiting = sorted(statements, key=lambda name: _is_result(statements[name]))
        while waiting:
            for name in waiting:
                errors[name] = self._try(statements[name])
                if not isinstance(errors[name], NameError):
                    waiting.remove(name)
                    break
            else:
                break
        return errors

    def _try(self, statement: ast.stmt) -> Exception | None:
        try:
            run(statement, self.names)
        except Exception as error:
            return error
        return None


def _words(node: ast.AST) -> set[str]:
    """The names in a statement, with those in its forward references."""
    return set(re.findall(r"\w+", ast.unparse(node)))


def _bases(statement: ast.stmt) -> str:
    return ", ".join(map(ast.unparse, statement.bases)) if isinstance(statement, ast.ClassDef) else ""


def _specialized(statement: ast.stmt) -> str | None:
    found = re.match(r"Specialization\['?(\w+)", _bases(statement))
    return found[1] if found else None


def _is_result(statement: ast.stmt) -> bool:
    return bool(re.match(r"(?!Template\b|Specialization\b|Data\b)\w", _bases(statement)))

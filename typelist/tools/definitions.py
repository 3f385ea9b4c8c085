"""The definitions made at the prompt or in a notebook, and making one again.

A template holds on to the templates that it names, and to its results. So a new definition is not enough:
all that was built on the old one is defined again too, from its text.
"""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Collection
from types import CodeType
from typing import Any, NamedTuple

from .mistakes import Mistake, describe, report


class Statement(NamedTuple):
    node: ast.stmt
    code: CodeType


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
        self.statements: dict[str, Statement] = {}

    def define(self, new: dict[str, Statement]) -> None:
        """Runs these, and again all that was built on their names. If one fails, nothing changes."""
        for name in new.keys() & self.statements.keys():
            old = self.statements[name].node
            if self._is_on_imported(old) and _first_base(old) != _first_base(new[name].node):
                problem = f"{name} is now part of the imported {_specialized(old)}"
                raise Mistake(f"{problem}; only a new session can change its pattern")
        self._run_stale(new, rebound=())

    def refresh(self, rebound: Collection[str]) -> None:
        """Defines again all that was built on these names, which were assigned by other means."""
        self._run_stale({}, rebound)

    def forget(self, name: str) -> None:
        self.statements.pop(name, None)

    def _run_stale(self, new: dict[str, Statement], rebound: Collection[str]) -> None:
        statements = self.statements | new
        redefined = [*rebound, *[name for name in new if name in self.statements]]
        stale = self._stale(new, redefined, statements)
        before = dict(self.names)
        try:
            for name in stale & self.statements.keys():
                self.names.pop(name, None)
            errors = self._run_all({name: statements[name] for name in statements if name in stale})
            for name in new:
                if error := errors.pop(name):
                    raise error
        except BaseException:
            self.names.update(before)
            for name in stale - before.keys():
                self.names.pop(name, None)
            raise
        self.statements = statements
        self.announce(redefined, errors)

    def announce(self, redefined: list[str], others: dict[str, Exception | None]) -> None:
        """`others` were defined again with those, and each has its error if it no longer works."""
        updated = [name for name, error in others.items() if error is None]
        if redefined:
            print(
                f"redefined {', '.join(redefined)}"
                + (f", and with it {', '.join(updated)}" if updated else "")
            )
        for name, error in others.items():
            if error is not None:
                report(f"{name} is undefined for now: {describe(error, '', self.names)}")

    def _is_on_imported(self, node: ast.stmt) -> bool:
        """Whether it specializes a template that was not defined here, and so cannot be taken back."""
        template = _specialized(node)
        return template is not None and template not in self.statements

    def _stale(
        self, new: Collection[str], redefined: list[str], statements: dict[str, Statement]
    ) -> set[str]:
        """These names, what mentions them, the templates that those specialize, and so on."""
        words = {name: _words(statement.node) for name, statement in statements.items()}
        stale: set[str] = set()
        pending = [*new, *redefined]
        for name in pending:  # the list grows as it is read
            if name in stale:
                continue
            stale.add(name)
            for known in (self.statements, statements):
                if name in known and (template := _specialized(known[name].node)):
                    # Any named result may rest on an imported template, without mentioning it.
                    results = [other for other in statements if _is_result(statements[other].node)]
                    pending += [template] if template in statements else results * (name in self.statements)
            if name in self.statements or name in redefined:
                pending += [other for other in statements if name in words[other]]
        return stale

    def _run_all(self, statements: dict[str, Statement]) -> dict[str, Exception | None]:
        """Named results go last, when the cases are all there. One that lacks a name waits for it."""
        errors: dict[str, Exception | None] = {}
        waiting = sorted(statements, key=lambda name: _is_result(statements[name].node))
        while waiting:
            for name in waiting:
                errors[name] = self._try(statements[name])
                if not _lacks_a_name(errors[name]):
                    waiting.remove(name)
                    break
            else:
                break
        return errors

    def _try(self, statement: Statement) -> Exception | None:
        try:
            exec(statement.code, self.names)
        except Exception as error:
            return error
        return None


def _lacks_a_name(error: Exception | None) -> bool:
    """Also in a forward reference, where the `NameError` is the context of a `TemplateError`."""
    return error is not None and isinstance(error.__context__ or error, NameError)


def _words(node: ast.AST) -> set[str]:
    """The names that a statement uses, with those in its forward references but not in its docstring."""
    if isinstance(node, ast.ClassDef):
        lines = [line for line in node.body if not isinstance(line, ast.Expr)]
        return set().union(*map(_words, [*node.bases, *lines]))
    return set(re.findall(r"\w+", ast.unparse(node)))


def _first_base(statement: ast.stmt) -> str:
    return ast.unparse(statement.bases[0]) if isinstance(statement, ast.ClassDef) and statement.bases else ""


def _specialized(statement: ast.stmt) -> str | None:
    found = re.match(r"(?:\w+\.)?Specialization\['?([\w.]+)", _first_base(statement))
    return found[1] if found else None


def _is_result(statement: ast.stmt) -> bool:
    """Whether it is a class that may be derived from an expression, and so evaluates it."""
    base = re.match(r"(?:\w+\.)*(\w+)", _first_base(statement))
    return base is not None and base[1] not in ("Template", "Specialization", "Data")

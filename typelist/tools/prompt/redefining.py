"""Redefining a name at the prompt or in a notebook.

A template keeps the templates that it uses, and its results. So when a name is redefined, every definition
that depends on it is run again from its text.
"""

import ast
import re
import sys
from collections.abc import Collection
from types import CodeType
from typing import Any, NamedTuple

from ...core.declare.expressions import Named
from ..mistakes import Mistake, describe, missing_name, report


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
    """The statements that defined names in one namespace."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.statements: dict[str, Statement] = {}
        self.made: dict[str, object] = {}  # what each statement last gave its name, if anything

    def define(self, new: dict[str, Statement], rebound: Collection[str] = ()) -> None:
        """Runs the new statements, and reruns those that depend on them or on the `rebound` names.

        If one of the new statements fails, nothing changes.
        """
        for name in list(self.statements):  # forget a name that other code has since assigned
            if self.names.get(name) is not self.made[name]:
                del self.statements[name]
        redefined = [name for name in new if name in self.statements]
        for name in redefined:
            self._check_pattern(name, self.statements[name].node, new[name].node)
        statements = self.statements | new
        stale = self._stale([*new, *rebound], {*self.statements, *rebound}, statements)
        before = dict(self.names)
        try:
            for name in stale & self.statements.keys():
                self.names.pop(name, None)
            errors = self._run_all({name: statements[name] for name in statements if name in stale})
            for name in new:
                if error := errors.pop(name):
                    raise error
        except BaseException:
            for name in stale:
                self.names.pop(name, None)
            self.names.update(before)
            raise
        for name, statement in statements.items():
            self.record(name, statement)
        self.announce(redefined, errors)

    def record(self, name: str, statement: Statement) -> None:
        """Keeps a statement that has been run."""
        self.statements[name], self.made[name] = statement, self.names.get(name)

    def announce(self, redefined: list[str], others: dict[str, Exception | None]) -> None:
        """`others` are the dependent names that were rerun, each with its error or None."""
        updated = ", ".join(name for name, error in others.items() if error is None)
        if redefined:
            print(f"redefined {', '.join(redefined)}" + (f", and with it {updated}" if updated else ""))
        for name, error in others.items():
            if error is not None:
                report(f"{name} is undefined for now: {describe(error, '', self.names)}")

    def _check_pattern(self, name: str, old: ast.stmt, new: ast.stmt) -> None:
        """A case cannot be removed from an imported template, so its new version needs the same pattern."""
        template = _specialized(old)
        if template and template not in self.statements and _first_base(old) != _first_base(new):
            problem = f"{name} is now part of the imported {template}"
            raise Mistake(f"{problem}; only a new session can change its pattern")

    def _stale(self, changed: list[str], in_use: set[str], statements: dict[str, Statement]) -> set[str]:
        """The names to define again: those changed, their users, and the templates that they specialize.

        A name that is not `in_use` is new, so no statement can have been built on an older meaning of it.
        """
        words = {name: _words(statement.node) for name, statement in statements.items()}
        results = [name for name, thing in self.made.items() if Named in getattr(thing, "__mro__", ())]
        stale: set[str] = set()
        pending = list(changed)
        while pending:
            if (name := pending.pop()) in stale:
                continue
            stale.add(name)
            versions = [known[name].node for known in (self.statements, statements) if name in known]
            for template in filter(None, map(_specialized, versions)):
                if template in statements:
                    pending.append(template)
                elif name in in_use:  # any result may use an imported template indirectly
                    pending += [result for result in results if result in statements]
            if name in in_use:
                pending += [other for other in statements if name in words[other]]
        return stale

    def _run_all(self, statements: dict[str, Statement]) -> dict[str, Exception | None]:
        """Runs named results last, when all cases exist. One with an undefined name is retried."""
        errors: dict[str, Exception | None] = {}
        waiting = sorted(statements, key=lambda name: _is_result(statements[name].node))
        while waiting:
            for name in waiting:
                errors[name] = self._try(statements[name])
                if not missing_name(errors[name]):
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


def _words(node: ast.AST) -> set[str]:
    """The names that a statement uses, with those in its forward references. A docstring uses none."""
    if isinstance(node, ast.ClassDef):
        lines = [getattr(line, "annotation", line) for line in node.body if not isinstance(line, ast.Expr)]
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

"""The aliases and classes whose types are computed, found by their syntax, before anything is imported."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from .blocks import FLAG
from .document import Document, Form
from .sync_error import SyncError

#: Takes a line, a name and a reason, and tells the user that the statement is not written out.
Skip = Callable[[int, str, str], None]

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Site:
    statement: ast.stmt
    name: str
    expression: ast.expr  # an alias's value, or the `WithFields[...]` of a class
    classes: tuple[ast.ClassDef, ...]  # those that it stands in, outermost first
    top_line: int  # where the top-level statement that holds it starts


class Outline:
    """What a file defines, apart from the code that sync wrote."""

    def __init__(self, document: Document, skip: Skip) -> None:
        self._alone, self._skip = document.lines_with_one_statement, skip
        self.encoding = document.encoding
        self._top = top = document.tree.body
        imports = [node for node in ast.walk(document.tree) if isinstance(node, ast.ImportFrom)]
        self.import_depth = max((node.level for node in imports), default=0)
        self._aliases = [alias for node in imports for alias in node.names]
        futures = [alias.name for node in imports if node.module == "__future__" for alias in node.names]
        self.defers_annotations = "annotations" in futures

        #: For each global name, the line of the first top-level statement that binds it.
        self.bound_at = {name: each.lineno for each in reversed(top) for name in names_bound([each])}
        checked = list(_in_scope(top, _seen_by_checkers))
        self.imported = {bound_by(node) for node in checked if isinstance(node, ast.alias)}
        self.only_at_run_time = self.bound_at.keys() - set(map(bound_by, checked))

        self._computing = self._spellings_of("Eval")  # and then the aliases, which may be generic
        self._with_fields = self._spellings_of("WithFields")
        found = [site for each in top for site in self._sites_in(each, (), each.lineno)]
        self.sites = list(self._without_namesakes(found))

    def line_for_flag(self, forms: Sequence[Form]) -> int | None:
        """The line after which to import `TYPE_CHECKING`, if the blocks need it and the file lacks it."""
        written = {form.line for form in forms if form.code or form.preamble or form.base}
        tops = [site.top_line for site in self.sites if site.statement.lineno in written]
        first = min(tops, default=None)
        for each in self._top:
            if (
                isinstance(each, ast.Delete)
                and FLAG in map(last_name, each.targets)
                and each.lineno < max(tops, default=0)
            ):
                raise SyncError(f"a block further down needs {FLAG}, which is deleted here", each.lineno)
        earlier = [statement for statement in self._top if statement.lineno < (first or 0)]
        # An import inside an `if` or a `try` may not run.
        certain = [each for each in earlier if _is_import(each) or isinstance(each, ast.Assign)]
        if first is None or FLAG in names_bound(certain):
            return None
        imports = list(filter(_is_import, earlier))
        from_typing = [each for each in imports if getattr(each, "module", None) == "typing"]
        return (from_typing or imports or earlier)[-1].lineno if earlier else 0

    def _without_namesakes(self, sites: Sequence[Site]) -> Iterator[Site]:
        """A class is found in the imported module by its name, so two of one name cannot be told apart."""
        counts = Counter((site.classes, site.name) for site in sites)
        for site in sites:
            if isinstance(site.statement, ast.ClassDef) and counts[site.classes, site.name] > 1:
                self._skip(site.statement.lineno, site.name, "it is defined twice")
            else:
                yield site

    def _spellings_of(self, name: str) -> set[str]:
        return {name} | {alias.asname for alias in self._aliases if alias.name == name and alias.asname}

    def _sites_in(self, node: ast.AST, scopes: tuple[ast.AST, ...], top_line: int) -> Iterator[Site]:
        if isinstance(node, ast.stmt) and (found := self._computed_by(node)):
            name, expression = found
            classes = tuple(scope for scope in scopes if isinstance(scope, ast.ClassDef))
            if classes != scopes:
                self._skip(node.lineno, name, "it is local to a function")
            elif not isinstance(node, ast.ClassDef) and node.lineno not in self._alone:
                self._skip(node.lineno, name, "it shares its line")
            else:
                yield Site(node, name, expression, classes, top_line)
        inner = (*scopes, node) if isinstance(node, SCOPES) else scopes
        for child in _seen_by_checkers(node):
            if not isinstance(child, ast.expr):
                yield from self._sites_in(child, inner, top_line)

    def _computed_by(self, statement: ast.stmt) -> tuple[str, ast.expr] | None:
        if isinstance(statement, ast.ClassDef):
            has_fields = statement.bases and _subscripted(statement.bases[0]) in self._with_fields
            return (statement.name, statement.bases[0]) if has_fields else None
        alias = alias_in(statement)
        if alias and self._computes(alias[1]):
            self._computing.add(alias[0])
            return alias
        return None

    def _computes(self, expression: ast.expr) -> bool:
        """Whether it is a type with `Eval[...]` in it. A call, such as `TypeAdapter(Eval[...])`, is none."""
        if isinstance(expression, ast.BinOp) and isinstance(expression.op, ast.BitOr):
            return self._computes(expression.left) or self._computes(expression.right)
        if not isinstance(expression, ast.Subscript):
            return False
        arguments = expression.slice.elts if isinstance(expression.slice, ast.Tuple) else [expression.slice]
        parts = [part for each in arguments for part in (each.elts if isinstance(each, ast.List) else [each])]
        return _subscripted(expression) in self._computing or any(map(self._computes, parts))


def names_bound(statements: Iterable[ast.AST]) -> set[str]:
    """The names that these statements bind in their own scope."""
    return {name for node in _in_scope(statements, ast.iter_child_nodes) if (name := bound_by(node))}


def _in_scope(
    nodes: Iterable[ast.AST], children: Callable[[ast.AST], Iterable[ast.AST]]
) -> Iterator[ast.AST]:
    for node in nodes:
        yield node
        if not isinstance(node, SCOPES):
            yield from _in_scope(children(node), children)


def _seen_by_checkers(node: ast.AST) -> Iterable[ast.AST]:
    """Its children, but for a branch that the user hides from checkers."""
    branch = checkers_branch(node)
    return ast.iter_child_nodes(node) if branch is None else branch


def checkers_branch(node: ast.AST) -> list[ast.stmt] | None:
    """The branch of an `if TYPE_CHECKING:` that checkers read. None for any other node."""
    match node:
        case ast.If(ast.BoolOp(ast.Or(), tests), branch) if FLAG in map(last_name, tests):
            return branch
        case ast.If(ast.UnaryOp(ast.Not(), test), _, branch) | ast.If(test, branch):
            return branch if last_name(test) == FLAG else None
    return None


def alias_in(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    """The name and the value of an alias, in any of its spellings."""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(function, [_, value], [])):
            return (name, unquoted(value)) if last_name(function) == "TypeAliasType" else None
        case ast.Assign([ast.Name(name)], value):
            return name, value
        case ast.AnnAssign(ast.Name(name), annotation, ast.expr() as value):
            return (name, unquoted(value)) if last_name(annotation) == "TypeAlias" else None
    if is_type_statement(statement) and not vars(statement)["type_params"]:
        return vars(statement)["name"].id, vars(statement)["value"]
    return None


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def is_type_statement(statement: ast.stmt) -> bool:
    return type(statement).__name__ == "TypeAlias"  # Python 3.11 has no such class


def unquoted(value: ast.expr) -> ast.expr:
    if isinstance(value, ast.Constant) and isinstance(value.value, str):
        with suppress(SyntaxError, ValueError):
            return ast.parse(f"({value.value}\n)", mode="eval").body
    return value


def _subscripted(expression: ast.expr) -> str | None:
    return last_name(expression.value) if isinstance(expression, ast.Subscript) else None


def last_name(expression: ast.expr) -> str | None:
    """`Eval`, for both `Eval` and `typelist.Eval`."""
    match expression:
        case ast.Name(name) | ast.Attribute(_, name):
            return name
    return None


def bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store()):
            return name
        case ast.alias(name, renamed):
            return renamed or name.partition(".")[0]
    return node.name if isinstance(node, SCOPES) else None

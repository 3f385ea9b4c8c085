"""Names that checkers see differently from Python, because they are bound under `if TYPE_CHECKING:`.

openai's `SequenceNotStr` is a Protocol to checkers, and plain `Sequence` at run time. The object in an
annotation cannot show which name was used. So while sync runs, such a type carries the name as metadata.
"""

from __future__ import annotations

import ast
import inspect
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import resolve_name
from types import ModuleType
from typing import Annotated, Any, TypeAlias

from ...core.terms import Arguments, Value
from ..classes.generics import written_bases
from ..hints.field_hints import AnnotationReader, canonical
from .blocks import WithoutBlocks
from .computed_sites import alias_in, bound_by, checkers_branch, last_name, names_bound, unquoted

#: A module's name, and a global name in it.
Home: TypeAlias = tuple[str, str]

_MARK = "__typelist_mark__"


@dataclass(frozen=True)
class CheckerName:
    """As `Annotated` metadata, it says that checkers know the type as `home[*args]`."""

    home: Home
    args: Arguments
    at_run_time: Value  # if an operation has changed the type since, the name is no longer right


def checker_home(module: ModuleType, name: str, seen: tuple[Home, ...] = ()) -> Home | None:
    """Where checkers find a global name of the module, if they may not find what Python does."""
    here, actual = (module.__name__, name), getattr(module, name, None)
    for statement, is_for_checkers in () if here in seen else _statements(module):
        if isinstance(statement, ast.ImportFrom):
            source = resolve_name("." * statement.level + (statement.module or ""), module.__package__)
            for alias in statement.names:
                if bound_by(alias) == name or (alias.name == "*" and hasattr(sys.modules.get(source), name)):
                    original, loaded = name if alias.name == "*" else alias.name, sys.modules.get(source)
                    home = loaded and checker_home(loaded, original, (*seen, here))
                    is_same = actual is not None and getattr(loaded, original, None) is actual
                    return home or ((source, original) if is_for_checkers and not is_same else None)
        elif is_for_checkers and name in map(bound_by, [statement, *ast.iter_child_nodes(statement)]):
            is_same = isinstance(actual, type) and (actual.__module__, actual.__name__) == here
            return None if is_same or isinstance(actual, ModuleType) else here
        elif (found := alias_in(statement)) and found[0] == name and not isinstance(found[1], ast.Call):
            parts = [node.id for node in ast.walk(found[1]) if isinstance(node, ast.Name)]
            return here if any(checker_home(module, part, (*seen, here)) for part in parts) else None
    return None


def import_as_checkers_do(module_name: str | None, name: str | None) -> bool:
    """Bind a name that its module imports only under `if TYPE_CHECKING:`. False if it is not one."""
    module = sys.modules.get(module_name or "")
    if not module or not name or hasattr(module, name):
        return False
    for statement, is_for_checkers in _statements(module):
        if is_for_checkers and name in names_bound([statement]):
            if isinstance(statement, ast.ImportFrom):  # another of its names may exist only in a stub
                own = [alias for alias in statement.names if bound_by(alias) == name]
                statement = ast.copy_location(
                    ast.ImportFrom(statement.module, own, statement.level), statement
                )
            names = dict(vars(module))  # the statement may also bind names that Python has another use for
            with suppress(ImportError, NameError):
                exec(compile(ast.Module([statement], []), module.__name__, "exec"), names)
            if name in names:
                setattr(module, name, names[name])
    return hasattr(module, name)


def marked_annotation(owner: type, field: str, hint: Any, reader: AnnotationReader) -> Any:
    """A field's annotation, with a `CheckerName` on each part that needs one."""
    text = getattr(hint, "__forward_arg__", hint)
    home = getattr(hint, "__forward_module__", None) or owner.__module__
    written = [(home, unquoted(ast.Constant(text)))] if isinstance(text, str) else _annotations(owner, field)
    for module, annotation in written:
        return marked(annotation, sys.modules.get(module), reader) or hint
    return hint


def marked(expression: ast.expr, module: ModuleType | None, reader: AnnotationReader) -> Any:
    """The value of an expression with its marks. None if it needs none, or cannot be evaluated yet."""

    def mark(hint: Any, home: Home, *args: Any) -> Any:
        return Annotated[hint, CheckerName(home, reader.arguments(args), canonical(reader.read(hint)))]

    if module is not None:
        text = ast.unparse(_Marker(module).visit(ast.parse(ast.unparse(expression), mode="eval")))
        if _MARK in text:
            with suppress(NameError, TypeError):
                return eval(text, vars(module), {**reader.names, _MARK: mark})
    return None


class _Marker(ast.NodeTransformer):
    """Puts a call of `mark` around each use of such a name."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module

    def visit(self, node: Any) -> Any:
        named = node.value if isinstance(node, ast.Subscript) else node
        match named:
            case ast.Name(name):
                holder: object = self.module
            case ast.Attribute(ast.Name(first), name):
                holder = vars(self.module).get(first)
            case ast.Constant(str()) if not isinstance(inner := unquoted(named), ast.Constant):
                inner = self.visit(inner)
                return inner if _MARK in ast.unparse(inner) else node
            case ast.Call():  # its strings are not types
                return node
            case _:
                return self.generic_visit(node)
        home = isinstance(holder, ModuleType) and hasattr(holder, name) and checker_home(holder, name)
        if not home:
            return node if name == "Literal" else self.generic_visit(node)
        args = [] if node is named else getattr(node.slice, "elts", [node.slice])
        texts = [ast.unparse(node), repr(home), *[ast.unparse(self.visit(arg)) for arg in args]]
        return ast.parse(f"{_MARK}({', '.join(texts)})", mode="eval").body


def _annotations(cls: type, field: str) -> Iterator[tuple[str, ast.expr]]:
    """The field's annotation in the source of the class, and then in that of its bases, with the module."""
    for statement, _ in _statements(sys.modules.get(cls.__module__)):
        for node in ast.walk(statement):
            if isinstance(node, ast.ClassDef) and node.name == cls.__name__:
                fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
                yield from [(cls.__module__, it.annotation) for it in fields if last_name(it.target) == field]
    for base in written_bases(cls):
        yield from _annotations(getattr(base, "__origin__", base), field)


@cache
def _statements(module: ModuleType | None) -> list[tuple[ast.stmt, bool]]:
    """The top-level statements that checkers read, each with whether only they do."""
    if module is None or module.__name__.partition(".")[0] in sys.stdlib_module_names:
        return []
    try:
        source = inspect.getsource(module)
    except (OSError, TypeError):  # it is compiled
        return []
    statements: list[tuple[ast.stmt, bool]] = []
    for statement in WithoutBlocks(source.encode()).visit(ast.parse(source)).body:
        branch = checkers_branch(statement)
        statements += [(statement, False)] if branch is None else [(each, True) for each in branch]
    return statements

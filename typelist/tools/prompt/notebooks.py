"""`%load_ext typelist.tools`: IPython and notebooks define and evaluate as the prompt does.

Each cell is rewritten before it runs. Its declarations go through `Definitions`, which also defines again
what other cells built on them. No other statement is ever run twice.
"""

import ast
import sys
from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import groupby
from typing import Any

from ... import variables
from ...core.declare.expressions import Expression, Named
from ...core.display import shortened
from ...core.errors import TemplateError
from ...core.hints.reading import read
from ...core.jit.evaluator import value_of
from ...core.run import session
from ...core.run.definitions import definition_of
from ...core.run.lowering import lowered
from ...core.run.sources import is_in_library
from ...functions import _1, _2, _3, _4, _5
from .redefining import Definitions, Statement, name_defined

#: The name under which a rewritten cell finds the `_Notebook`.
HOOK = "__typelist_notebook__"


def load_ipython_extension(shell: Any) -> None:
    """What IPython calls for `%load_ext typelist.tools`."""
    shell.ast_transformers.append(_Notebook(shell))
    for name in variables.__all__:
        shell.user_ns.setdefault(name, getattr(variables, name))
    plain_text = shell.display_formatter.formatters["text/plain"]
    plain_text.for_type(Expression, _print_result)
    plain_text.for_type(type, partial(_print_class, plain_text.for_type(type)))


def unload_ipython_extension(shell: Any) -> None:
    """What IPython calls for `%unload_ext typelist.tools`."""
    shell.ast_transformers[:] = [it for it in shell.ast_transformers if not isinstance(it, _Notebook)]
    plain_text = shell.display_formatter.formatters["text/plain"]
    plain_text.pop(Expression)
    plain_text.for_type(type, plain_text.for_type(type).args[0])


def _print_class(print_other: Callable[..., None], cls: type, printer: Any, is_cycle: bool) -> None:
    (_print_result if Named in cls.__mro__[1:] else print_other)(cls, printer, is_cycle)


def _print_result(expression: object, printer: Any, is_cycle: bool) -> None:
    term = read(expression)
    try:
        session.run(lowered, term)
    except TemplateError:  # it has a type variable or a placeholder, and so no result of its own
        printer.text(shortened(term))
        return
    try:
        printer.text(shortened(value_of(term)))
    except TemplateError as error:
        printer.text(f"error: {error}")


class _Notebook(Definitions):
    def __init__(self, shell: Any) -> None:
        super().__init__(shell.user_ns)
        self.shell = shell
        self.groups: list[list[ast.stmt]] = []  # the statements that each call back stands for

    def visit(self, cell: ast.Module) -> ast.Module:
        """IPython calls this with each cell, and with the code of magics such as `%time`."""
        self.names[HOOK] = self.shell.user_ns_hidden[HOOK] = self  # each time, since `%reset` removes it
        self._restore_placeholders()
        cell.body = list(self._rewritten(cell.body))
        return cell

    def _restore_placeholders(self) -> None:
        """IPython stores the output of cell 2 as `_2`, and so on. `Out[2]` still has it."""
        outputs = self.shell.history_manager.output_hist
        for number, placeholder in enumerate((_1, _2, _3, _4, _5), 1):
            if number in outputs and self.names.get(f"_{number}") is outputs[number]:
                self.names[f"_{number}"] = placeholder

    def _rewritten(self, nodes: list[ast.stmt]) -> Iterator[ast.stmt]:
        for are_declarations, group in groupby(nodes, _is_declaration):
            if are_declarations:
                yield self._calling("declare", list(group))
                continue
            for node in group:
                yield node
                if isinstance(node, ast.Assign | ast.AnnAssign) or name_defined(node):
                    yield self._calling("assigned", [node])

    def _calling(self, method: str, nodes: list[ast.stmt]) -> ast.stmt:
        """A statement that calls back, at the line of the first node."""
        self.groups.append(nodes)
        [call] = ast.parse(f"{HOOK}.{method}({len(self.groups) - 1})").body
        for part in ast.walk(call):
            ast.copy_location(part, nodes[0])
        return call

    def declare(self, group: int) -> None:
        file = sys._getframe(1).f_code.co_filename
        self.define({str(name_defined(node)): self._compiled(node, file) for node in self.groups[group]})

    def assigned(self, group: int) -> None:
        """An assignment has run. What was built on its names is defined again, and an alias is recorded."""
        [node] = self.groups[group]
        name = name_defined(node)
        bound = [it.id for it in ast.walk(node) if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)]
        bound += [name] if name else []
        self.define({}, rebound=[each for each in bound if _may_be_in_a_template(self.names.get(each))])
        if name and self._is_alias(node):
            self.record(name, self._compiled(node, sys._getframe(1).f_code.co_filename))

    def _is_alias(self, node: ast.stmt) -> bool:
        """Whether it names a subscript of a template, an alias or `Eval`, and calls no function."""
        if any(isinstance(part, ast.Call) for part in ast.walk(node)):
            return False
        match getattr(node, "value", None):
            case ast.Subscript(ast.Name() | ast.Attribute() as written):
                first, *rest = ast.unparse(written).split(".")
                base = reduce(lambda owner, name: getattr(owner, name, None), rest, self.names.get(first))
                is_ours = isinstance(base, type) and (definition_of(base) or is_in_library(base))
                return bool(is_ours) or isinstance(base, Expression)
        return False

    def announce(self, redefined: list[str], others: dict[str, Exception | None]) -> None:
        """Running a cell again is routine, so only what it broke is reported."""
        super().announce([], others)

    def _compiled(self, node: ast.stmt, file: str) -> Statement:
        return Statement(node, self.shell.compile(ast.Module([node], []), file, "exec"))


def _is_declaration(node: ast.stmt) -> bool:
    """Whether it is a class of only a docstring, annotations and such classes, and so safe to repeat."""

    def is_declared(line: ast.stmt) -> bool:
        match line:
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
                return True
        return _is_declaration(line)

    return isinstance(node, ast.ClassDef) and not node.decorator_list and all(map(is_declared, node.body))


def _may_be_in_a_template(thing: object) -> bool:
    is_typing_object = type(thing).__module__ in ("typing", "typing_extensions", "types")
    return is_typing_object or isinstance(thing, Expression | type | int | list)

"""Rewriting the syntax tree, so that subscripts in aliases and bases reach the hooks as they are written.

Those are parsed as expressions, and mypy treats some of them specially before any hook is called. It does not
if the name before the brackets is quoted, as in `"Annotated"[T, m]`.
"""

from collections.abc import Iterator

from mypy import nodes, types
from mypy.nodes import Expression, IndexExpr, MypyFile, TupleExpr
from mypy.server.subexpr import get_subexpressions
from mypy.types import UnboundType

from ..names import ARGUMENTS_AS, LIBRARY, TAKE_A_FUNCTION
from ..tree.declarations import statements_in

_TYPING_MODULES = ("typing", "typing_extensions")
_WITH_SPECIAL_ARGUMENTS = tuple(name.rpartition(".")[2] for name in (ARGUMENTS_AS, *TAKE_A_FUNCTION))
#: The functions whose arguments mypy reads as types.
_DECLARING_CALLS = ("NamedTuple", "TypeAliasType", "TypedDict")


def quote_names(module: MypyFile) -> None:
    """Call it before the module is analyzed. A second call changes nothing."""
    # mypy would drop the metadata.
    if annotated := _spellings(module, _TYPING_MODULES, ("Annotated",)):
        for expression in _type_expressions(module.defs, has_aliases=True):
            for use in _subscripts(expression, annotated):
                _protect(use)
    # mypy would refuse the arguments that `refused_arguments` allows.
    if templates := _spellings(module, (LIBRARY,), _WITH_SPECIAL_ARGUMENTS):
        evals = _spellings(module, (LIBRARY,), ("Eval",))
        for use in _subscripts(module, evals):
            for call in _subscripts(use, templates):
                call.base = _quoted(call)


def _spellings(module: MypyFile, sources: tuple[str, ...], names: tuple[str, ...]) -> set[str]:
    """How the module can write these names, which it imports from one of the sources."""
    spellings: set[str] = set()
    for statement in module.imports:
        if isinstance(statement, nodes.ImportFrom):
            spellings.update([renamed or name for name, renamed in statement.names if name in names])
        elif isinstance(statement, nodes.Import):
            prefixes = [renamed or source for source, renamed in statement.ids if source in sources]
            spellings.update([f"{prefix}.{name}" for prefix in prefixes for name in names])
        elif isinstance(statement, nodes.ImportAll) and statement.id in sources:
            spellings.update(names)
    return spellings


def _subscripts(tree: nodes.Node, names: set[str]) -> list[IndexExpr]:
    found = get_subexpressions(tree) if names else []
    return [each for each in found if isinstance(each, IndexExpr) and _dotted(each.base) in names]


def _quoted(use: IndexExpr) -> Expression:
    """The name before the brackets, in quotes."""
    quoted = nodes.StrExpr(_dotted(use.base))
    quoted.set_line(use)
    return quoted


def _type_expressions(body: list[nodes.Statement], *, has_aliases: bool) -> Iterator[Expression]:
    """The base classes, and the values that may define aliases. In a function, such a value is rarely one."""
    for statement in statements_in(body):
        if isinstance(statement, nodes.ClassDef):
            yield from statement.base_type_exprs
            yield from _type_expressions(statement.defs.body, has_aliases=has_aliases)
        elif isinstance(statement, nodes.FuncDef | nodes.Decorator):
            function = statement.func if isinstance(statement, nodes.Decorator) else statement
            yield from _type_expressions(function.body.body, has_aliases=False)
        elif isinstance(statement, nodes.TypeAliasStmt):
            yield statement.value.expr()
        elif isinstance(statement, nodes.AssignmentStmt) and has_aliases and _may_be_alias(statement):
            value = statement.rvalue
            if isinstance(value, nodes.CallExpr):
                yield from value.args if _dotted(value.callee).endswith(_DECLARING_CALLS) else ()
            elif isinstance(value, IndexExpr | nodes.OpExpr):
                yield value


def _may_be_alias(statement: nodes.AssignmentStmt) -> bool:
    declared = statement.unanalyzed_type
    is_declared_as_one = isinstance(declared, UnboundType) and declared.name.endswith("TypeAlias")
    return isinstance(statement.lvalues[0], nodes.NameExpr) and (declared is None or is_declared_as_one)


def _protect(use: IndexExpr) -> None:
    """Rewrite `Annotated[T, m]` as `Annotated["Annotated"[T, m], m]`, unless that is done already."""
    items = use.index.items if isinstance(use.index, TupleExpr) else []
    if len(items) < 2 or (isinstance(items[0], IndexExpr) and isinstance(items[0].base, nodes.StrExpr)):
        return
    metadata = [each if _is_type_like(each) else nodes.EllipsisExpr() for each in items[1:]]
    items[0] = quoted = IndexExpr(_quoted(use), TupleExpr([items[0], *metadata]))
    quoted.set_line(use)
    # If the statement turns out to define a variable, mypy checks this in its place.
    quoted.analyzed = nodes.TypeApplication(nodes.TempNode(types.AnyType(types.TypeOfAny.special_form)), [])


def _is_type_like(expression: Expression) -> bool:
    """Whether mypy can turn this item of metadata into a type."""
    if isinstance(expression, IndexExpr):
        arguments = expression.index.items if isinstance(expression.index, TupleExpr) else [expression.index]
        return bool(_dotted(expression.base)) and all(map(_is_type_like, arguments))
    if isinstance(expression, nodes.UnaryExpr):
        return expression.op == "-" and isinstance(expression.expr, nodes.IntExpr)
    is_constant = isinstance(expression, nodes.StrExpr | nodes.BytesExpr | nodes.IntExpr)
    return is_constant or bool(_dotted(expression))


def _dotted(expression: Expression) -> str:
    """A name such as `typing.Annotated`, as it is written. Any other expression gives the empty string."""
    if isinstance(expression, nodes.MemberExpr):
        return nodes.get_member_expr_fullname(expression) or ""
    return expression.name if isinstance(expression, nodes.NameExpr) else ""

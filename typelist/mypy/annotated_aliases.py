"""Making `Annotated[...]` in an alias or a base class reach the hook in `annotated`.

Those are parsed as expressions, and mypy drops the metadata as it turns one into a type, before any hook is
called. It keeps the arguments if the name is quoted. So `Annotated[T, m]` is rewritten in the syntax tree, as
`Annotated["Annotated"[T, m], m]`.
"""

from collections.abc import Iterator

from mypy import nodes, types
from mypy.nodes import Expression, IndexExpr, MypyFile, TupleExpr
from mypy.types import UnboundType

from .declarations import statements_in

_TYPING_MODULES = ("typing", "typing_extensions")
#: The functions whose arguments mypy reads as types.
_DECLARING_CALLS = ("NamedTuple", "TypeAliasType", "TypedDict")


def protect_metadata(module: MypyFile) -> None:
    """Call it before the module is analyzed. A second call changes nothing."""
    spellings = _spellings_of_annotated(module)
    if spellings:
        for expression in _type_expressions(module.defs, has_aliases=True):
            _protect(expression, spellings)


def _spellings_of_annotated(module: MypyFile) -> set[str]:
    spellings = set()
    for statement in module.imports:
        if isinstance(statement, nodes.ImportFrom):
            spellings |= {renamed or name for name, renamed in statement.names if name == "Annotated"}
        elif isinstance(statement, nodes.Import):
            spellings |= {
                f"{renamed or name}.Annotated" for name, renamed in statement.ids if name in _TYPING_MODULES
            }
        elif isinstance(statement, nodes.ImportAll) and statement.id in _TYPING_MODULES:
            spellings.add("Annotated")
    return spellings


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


def _protect(expression: Expression, spellings: set[str]) -> None:
    if isinstance(expression, IndexExpr):
        name = _dotted(expression.base)
        items = expression.index.items if isinstance(expression.index, TupleExpr) else []
        if name not in spellings or len(items) < 2:
            _protect(expression.index, spellings)
        elif not (
            isinstance(items[0], IndexExpr) and isinstance(items[0].base, nodes.StrExpr)
        ):  # not done yet
            _protect(items[0], spellings)
            metadata = [each if _is_type_like(each) else nodes.EllipsisExpr() for each in items[1:]]
            items[0] = quoted = IndexExpr(nodes.StrExpr(name), TupleExpr([items[0], *metadata]))
            for node in quoted, quoted.base, quoted.index:
                node.set_line(expression)
            # If the statement turns out to define a variable, mypy checks this in its place.
            quoted.analyzed = nodes.TypeApplication(
                nodes.TempNode(types.AnyType(types.TypeOfAny.special_form)), []
            )
    elif isinstance(expression, TupleExpr | nodes.ListExpr):
        for item in expression.items:
            _protect(item, spellings)
    elif isinstance(expression, nodes.DictExpr):
        for _, value in expression.items:
            _protect(value, spellings)
    elif isinstance(expression, nodes.OpExpr):
        _protect(expression.left, spellings)
        _protect(expression.right, spellings)


def _is_type_like(expression: Expression) -> bool:
    """Whether mypy can turn this item of metadata into a type."""
    if isinstance(expression, IndexExpr):
        arguments = expression.index.items if isinstance(expression.index, TupleExpr) else [expression.index]
        return bool(_dotted(expression.base)) and all(map(_is_type_like, arguments))
    if isinstance(expression, nodes.UnaryExpr):
        return expression.op == "-" and isinstance(expression.expr, nodes.IntExpr)
    return isinstance(expression, nodes.StrExpr | nodes.BytesExpr | nodes.IntExpr) or bool(
        _dotted(expression)
    )


def _dotted(expression: Expression) -> str:
    """A name such as `typing.Annotated`, as it is written. Any other expression gives the empty string."""
    if isinstance(expression, nodes.MemberExpr):
        return nodes.get_member_expr_fullname(expression) or ""
    return expression.name if isinstance(expression, nodes.NameExpr) else ""

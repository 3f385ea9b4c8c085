"""`Eval[...]` where it is a value, as in `TypeAdapter(Eval[...])` or `Eval[...] == int`.

mypy would give it the type `TypeAliasType`. At run time it is whatever it computes, so it should be `Any`.
"""

from mypy.nodes import IndexExpr, MypyFile, RefExpr, TempNode, TypeApplication
from mypy.server.subexpr import get_subexpressions
from mypy.types import AnyType, TypeOfAny

from .names import EVAL


def make_evals_any(module: MypyFile) -> None:
    """Call it after semantic analysis, which has told the values from the aliases."""
    for expression in get_subexpressions(module):
        use = expression.analyzed if isinstance(expression, IndexExpr) else None
        if isinstance(use, TypeApplication) and isinstance(use.expr, RefExpr) and use.expr.fullname == EVAL:
            use.expr = TempNode(AnyType(TypeOfAny.special_form), context=expression)

"""What is done to a module that uses typelist, once its semantic analysis is over."""

from types import NoneType

from mypy.nodes import IndexExpr, MypyFile, RefExpr, TempNode, TypeApplication
from mypy.semanal import SemanticAnalyzer
from mypy.server.subexpr import get_subexpressions
from mypy.types import AnyType, Instance, TypeOfAny

from ...core.errors import LimitError, TemplateError
from ..failures import TEMPLATE_ERROR, NotReady, Unknown
from ..names import ACCESSOR, DATA, EVAL, TEMPLATE
from ..tree.declarations import classes_in, omitted_arguments
from ..tree.sites import Site
from .reducing import Reducer


def check_statements(module: MypyFile, reducer: Reducer, analyzer: SemanticAnalyzer) -> None:
    """Report what would fail at import: a malformed template or specialization, or a faulty named result."""
    reported: set[str] = set()  # a fault is also met in each class that uses the faulty one
    classes = classes_in(module.names, module.fullname)
    for info in [each for each in classes if any(map(each.has_base, (TEMPLATE, DATA, ACCESSOR)))]:
        site = Site(analyzer, info.defn)
        try:
            reducer.compute_as(lambda value: NoneType, Instance(info, omitted_arguments(info)), site)
        except (Unknown, NotReady, LimitError):  # Python may well get a result
            pass
        except TemplateError as error:
            if error.message not in reported:
                reported.add(error.message)
                site.report(error.message, error.chain, TEMPLATE_ERROR)


def make_evals_any(module: MypyFile) -> None:
    """As a value, as in `TypeAdapter(Eval[...])`, an `Eval` is `Any`. mypy would say `TypeAliasType`."""
    for expression in get_subexpressions(module):
        use = expression.analyzed if isinstance(expression, IndexExpr) else None
        if isinstance(use, TypeApplication) and isinstance(use.expr, RefExpr) and use.expr.fullname == EVAL:
            use.expr = TempNode(AnyType(TypeOfAny.special_form), context=expression)

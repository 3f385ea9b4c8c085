"""Reporting class statements that would fail at import: a malformed template, or a faulty named result."""

from types import NoneType

from mypy.nodes import MypyFile, TypeInfo
from mypy.semanal import SemanticAnalyzer
from mypy.types import Instance

from ..core.errors import LimitError, TemplateError
from .codes import TEMPLATE_ERROR
from .declarations import classes_in, omitted_arguments
from .names import ACCESSOR, DATA, TEMPLATE
from .obstacles import NotReady, Unknown
from .reducing import Reducer
from .sites import Site


def check_statements(module: MypyFile, reducer: Reducer, analyzer: SemanticAnalyzer) -> None:
    """Call it after semantic analysis. Specializations are checked with their template."""
    reported: set[str] = set()  # a fault is also met in each class that uses the faulty one
    for info in list(filter(_is_in_the_notation, classes_in(module.names, module.fullname))):
        site = Site(analyzer, info.defn)
        try:
            reducer.compute_as(lambda value: NoneType, Instance(info, omitted_arguments(info)), site)
        except (Unknown, NotReady, LimitError):  # Python may well get a result
            pass
        except TemplateError as error:
            if error.message not in reported:
                reported.add(error.message)
                site.report(error.message, error.chain, TEMPLATE_ERROR)


def _is_in_the_notation(info: TypeInfo) -> bool:
    return any(map(info.has_base, (TEMPLATE, DATA, ACCESSOR)))

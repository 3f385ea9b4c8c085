"""Lending the library's templates to a program that specializes them."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..core.definitions import Metafunction
from ..core.interpreter import interpret
from ..core.lowering import LAMBDA
from ..core.terms import heads


@contextmanager
def library_restored() -> Iterator[None]:
    """Results from before the block are forgotten, and so are the cases and results from inside it."""
    saved = [(template, template.cases, template.intrinsic) for template in _forget_results()]
    try:
        yield
    finally:
        for template, cases, intrinsic in saved:
            template.set_cases(cases)
            template.intrinsic = intrinsic
        _forget_results()


def _forget_results() -> list[Metafunction]:
    """Compiled code goes too, since it has other templates inlined. Gives the templates that exist."""
    live = [head for reference in heads if (head := reference()) is not None]
    templates = [head for head in live if isinstance(head, Metafunction)]
    for head in live:
        head.memo.clear()
    for template in templates:
        template.uses = 0
        interpret(template)
    for code in LAMBDA.terms.values():
        code.run, code.uses = None, 0
    return templates

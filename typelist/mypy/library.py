"""Lending the library's templates to a program that specializes them."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..core.jit.evaluator import start_cold


@contextmanager
def library_restored() -> Iterator[None]:
    """Results from before the block are forgotten, and so are the cases and results from inside it."""
    saved = [(template, template.cases, template.intrinsic) for template in start_cold()]
    try:
        yield
    finally:
        for template, cases, intrinsic in saved:
            template.set_cases(cases)
            template.intrinsic = intrinsic
        start_cold()

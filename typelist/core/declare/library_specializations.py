"""Undoing a program's specializations of the library's own templates, which the whole process shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..jit.evaluator import start_cold


@contextmanager
def library_restored() -> Iterator[None]:
    """It clears all remembered results before and after the block, and removes the cases added inside it."""
    saved = [(template, template.cases, template.intrinsic) for template in start_cold()]
    try:
        yield
    finally:
        for template, cases, intrinsic in saved:
            template.set_cases(cases)
            template.intrinsic = intrinsic
        start_cold()

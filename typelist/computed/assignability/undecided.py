"""Logic with a third answer: that the facts at hand cannot decide."""

from collections.abc import Callable, Iterable
from typing import Any

from ...core.errors import TemplateError
from ...core.hints.shapes import text_of
from ...core.terms import Value, is_term
from ..classes.standard_generics import UNKNOWN


class Undecided(TemplateError):
    """Its text completes "it depends on"."""


def raise_if_unknown(*types: Value) -> None:
    for of in types:
        if is_term(of, UNKNOWN):
            raise Undecided(text_of(of.args[0]))


def any_of(test: Callable[..., bool], cases: Iterable[tuple[Any, ...]]) -> bool:
    """Whether `test(*case)` holds for some case. An undecided case matters only if none holds."""
    undecided = None
    for case in cases:
        try:
            if test(*case):
                return True
        except Undecided as error:
            undecided = undecided or error
    if undecided:
        raise undecided
    return False


def all_of(test: Callable[..., bool], cases: Iterable[tuple[Any, ...]]) -> bool:
    """Whether it holds for every case. An undecided case matters only if none fails."""
    return not any_of(lambda *case: not test(*case), cases)

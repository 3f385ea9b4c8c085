"""A decorator that supplies one parameter by name, and removes it from the signature.

`Concatenate` can remove only a leading positional parameter. The others keep their names, kinds and defaults.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, Literal, TypeVar, assert_type, cast

from typelist import Eval, as_callable, map_erase, parameters, return_type

F = TypeVar("F", bound=Callable[..., object])

TODAY = date(2030, 1, 1)


def dated(function: F) -> Eval[as_callable[map_erase[Literal["today"], parameters[F]], return_type[F]]]:
    return cast(Any, partial(function, today=TODAY))


@dated
def days_until(due: date, *, today: date, at_least: int = 0) -> int:
    return max((due - today).days, at_least)


def misuse() -> None:
    days_until(TODAY, today=TODAY)  # type: ignore  # the decorator supplies it
    days_until(TODAY, 1)  # type: ignore  # `at_least` is still keyword-only


if __name__ == "__main__":
    print(assert_type(days_until(date(2030, 2, 1)), int))
    print(days_until(due=date(2029, 12, 1), at_least=-7))

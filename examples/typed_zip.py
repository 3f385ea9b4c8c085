"""A `zip` that is typed for any number of iterables. The built-in has overloads for up to five."""

from collections.abc import Iterable, Iterator
from typing import Any, assert_type, cast

from typelist import Eval, Template, arguments_as, as_tuple, head, list_of, transform
from typelist.variables import T, Ts


class item_of(Template[T]):
    """What iterating over a T gives: `str` for `dict[str, int]`."""

    type: head[arguments_as[T, Iterable[Any]]]


def zipped(*iterables: *Ts) -> Iterator[Eval[as_tuple[transform[list_of[*Ts], item_of]]]]:
    return zip(*cast(Any, iterables), strict=True)


def misuse() -> None:
    zipped([1], 2)  # type: ignore  # 2 is not iterable
    next(zipped([1], "a"))[0].upper()  # type: ignore  # the first item is an int


if __name__ == "__main__":
    for row in zipped([1, 2], "ab", {"x": 0, "y": 0}, (0.5, 1.5), b"AB", [True, False]):
        print(assert_type(row, tuple[int, str, str, float, int, bool]))

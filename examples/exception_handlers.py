"""Exception handlers put in order by inheritance, and a report of those that the written order shadows."""

from typing import TYPE_CHECKING, Literal

from typelist import (
    Eval,
    Template,
    _1,
    any_of,
    as_union,
    derived_first,
    index_of,
    list_of,
    map_at,
    map_keys,
    pair,
    select,
    super_subclass,
    take,
    to_python,
    transform,
)
from typelist.variables import E, L


class NoSuchUser(KeyError): ...


class statuses(
    list_of[
        pair[LookupError, Literal[400]],
        pair[PermissionError, Literal[403]],
        pair[NoSuchUser, Literal[404]],
        pair[Exception, Literal[500]],
        pair[TimeoutError, Literal[504]],
    ]
):
    """The status for each error, in the order that they happened to be written."""


class is_shadowed(Template[E, L]):
    """Whether an earlier handler in the list L would catch the error E first."""

    type: any_of[take[index_of[E, L], L], super_subclass[_1, E]]


class shadowed(Template[L]):
    type: select[L, is_shadowed[_1, L]]


class in_order(transform[derived_first[map_keys[statuses]], pair[_1, map_at[_1, statuses]]]):
    """The same handlers, each before those of its bases."""


if TYPE_CHECKING:  # typelist sync: begin (do not edit)
    from typing import TypeAlias

    Shadowed: TypeAlias = NoSuchUser | TimeoutError
else:  # typelist sync: end
    Shadowed = Eval[as_union[shadowed[map_keys[statuses]]]]


def status_of(error: Exception) -> int:
    return int(next(status for kind, status in to_python(in_order) if isinstance(error, kind)))


def misuse() -> Shadowed:
    return PermissionError()  # type: ignore  # nothing shadows it


if __name__ == "__main__":
    print("shadowed as written:", Shadowed)
    print("shadowed in order:", to_python(shadowed[map_keys[in_order]]))
    for error in NoSuchUser(), IndexError(), TimeoutError(), ValueError():
        print(type(error).__name__, status_of(error))

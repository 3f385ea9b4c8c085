"""The parameters of a route as a TypedDict, computed from the route's own text."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, assert_type, get_args

from pydantic import TypeAdapter

from typelist import (
    Eval,
    Template,
    Where,
    _,
    as_typed_dict,
    case_,
    default_,
    empty_list,
    fail,
    match_,
    pair,
    prepend,
    str_concat,
)
from typelist.variables import C, N, Rest, S


class field(Template[S], Where[N, C]):
    """The name and type of a parameter, such as "page:int". An unknown converter fails at import."""

    type: match_[
        S,
        case_[str_concat[N, Literal[":int"]], pair[N, int]],
        case_[str_concat[_, Literal[":"], C], fail[Literal["there is no converter "], C]],
        default_[pair[S, str]],
    ]


class fields_in(Template[S], Where[N, Rest]):
    type: match_[
        S,
        case_[str_concat[_, Literal["{"], N, Literal["}"], Rest], prepend[field[N], fields_in[Rest]]],
        default_[empty_list],
    ]


class parameters(Template[S]):
    type: as_typed_dict[fields_in[S]]


PostRoute: TypeAlias = Literal["/users/{id}/posts/{slug}"]
ArchiveRoute: TypeAlias = Literal["/archive/{year:int}"]

if TYPE_CHECKING:  # typelist sync: begin (do not edit)
    from typing import TypedDict

    class PostParameters(TypedDict):
        id: str
        slug: str

else:  # typelist sync: end
    PostParameters = Eval[parameters[PostRoute]]
if TYPE_CHECKING:  # typelist sync: begin (do not edit)

    class ArchiveParameters(TypedDict):
        year: int

else:  # typelist sync: end
    ArchiveParameters = Eval[parameters[ArchiveRoute]]


def match(route: Any, path: str) -> dict[str, str]:
    """The text of each parameter in a path."""
    pattern = re.sub(r"\\{(\w+)(:\w+)?\\}", r"(?P<\1>[^/]+)", re.escape(get_args(route)[0]))
    found = re.fullmatch(pattern, path)
    if found is None:
        raise LookupError(path)
    return found.groupdict()


def show_post(given: PostParameters) -> str:
    return f"post {given['slug']!r} of user {given['id']!r}"


def show_archive(given: ArchiveParameters) -> str:
    assert_type(given["year"], int)
    return f"posts from {given['year']} up to {given['year'] + 1}"


def misuse(given: PostParameters) -> None:
    print(given["user"])  # type: ignore  # the route has no such parameter
    show_archive({"year": "1999"})  # type: ignore  # the route says that it is an int


if __name__ == "__main__":
    print(PostParameters.__annotations__)
    print(show_post(TypeAdapter(PostParameters).validate_python(match(PostRoute, "/users/ada/posts/notes"))))
    print(show_archive(TypeAdapter(ArchiveParameters).validate_python(match(ArchiveRoute, "/archive/1999"))))

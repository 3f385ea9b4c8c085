"""The parameters of a route as a TypedDict, computed from the route's own text."""

import re
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, assert_type, get_args

from pydantic import TypeAdapter

from typelist import (
    Eval,
    Specialization,
    Template,
    TypeVar,
    Unbound,
    Where,
    _1,
    as_typed_dict,
    dec,
    list_of,
    pair,
    select,
    str_length,
    str_slice,
    str_split,
    str_starts_with,
    transform,
)

Route = TypeVar("Route")
Segment = TypeVar("Segment")
Words = TypeVar("Words")
Name = TypeVar("Name")
Inside = TypeVar("Inside", default=Unbound)
Slots = TypeVar("Slots", default=Unbound)


class field(Template[Words]):
    """The name and type of a parameter. There is no fallback, so an unknown converter fails at import."""


class text_field(Specialization[field[list_of[Name]]]):
    type: pair[Name, str]


class integer_field(Specialization[field[list_of[Name, Literal["int"]]]]):
    type: pair[Name, int]


class parameter(Template[Segment], Where[Inside]):  # for "{page:int}":
    type: field[str_split[Literal[":"], Inside]]  # field[["page", "int"]]
    Inside: str_slice[Literal[1], dec[str_length[Segment]], Segment]  # "page:int"


class parameters(Template[Route], Where[Slots]):  # for "/users/{id}/posts/{slug}":
    type: as_typed_dict[transform[Slots, parameter[_1]]]  # {"id": str, "slug": str}
    Slots: select[str_split[Literal["/"], Route], str_starts_with[Literal["{"], _1]]  # ["{id}", "{slug}"]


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

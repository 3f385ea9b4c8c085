"""`Annotated` metadata decides the same in mypy as in Python."""

from typing import Annotated, Literal, assert_type, get_args

from _accounts import Account, Key, Login, Role, Secret

from typelist import (
    Eval,
    Specialization,
    Template,
    TypeVar,
    _,
    _1,
    as_literal,
    field_type,
    fields,
    map_keys,
    partial,
    same_type,
    select,
)

M = TypeVar("M")
T = TypeVar("T")


class is_marked(Template[T, M]):
    type: Literal[False]


class marked_once(Specialization[is_marked[Annotated[T, M], M]]):
    type: Literal[True]


class marked_second(Specialization[is_marked[Annotated[T, _, M], M]]):
    type: Literal[True]


Marked = Eval[as_literal[map_keys[select[fields[T], is_marked[field_type[_1], M]]]]]


def check(
    login: Marked[Login, Secret],
    patch: Marked[partial[Login], Secret],
    key: Marked[Key, Secret],
    account: Marked[Account, Secret],
    audited: Marked[Account, Literal["audited"]],
    for_admins: Marked[Account, Literal[Role.ADMIN]],
    is_plain: Eval[same_type[Annotated[int, range(3)], int]],
) -> None:
    assert_type(login, Literal["password"])
    assert_type(patch, Literal["password"])
    assert_type(key, Literal["bits"])
    assert_type(account, Literal["content", "pin"])
    assert_type(audited, Literal["email"])
    assert_type(for_admins, Literal["salary"])
    assert_type(is_plain, Literal[False])


assert [set(get_args(each)) for each in check.__annotations__.values()] == [
    {"password"},
    {"password"},
    {"bits"},
    {"content", "pin"},
    {"email"},
    {"salary"},
    {False},
    set(),
]

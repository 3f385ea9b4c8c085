"""Annotated fields, in a module that knows nothing of typelist."""

import typing
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Final, Generic, NamedTuple, NotRequired, TypeAlias, TypedDict, TypeVar

T = TypeVar("T")
AUDITED: Final = "audited"


class Role(Enum):
    ADMIN = 1


class Login(TypedDict):
    name: Annotated[str, "shown", range(3)]
    password: "Annotated[NotRequired[str], Secret]"


class Secret: ...


Token = Annotated[str, range(3), Secret]
Hidden: TypeAlias = typing.Annotated[T, Secret]
Tagged = Annotated[Annotated[int, "a"] | Annotated[str, "b"], "tag"]
Key = NamedTuple("Key", [("id", int), ("bits", Annotated[bytes, Secret])])  # noqa: UP014


@dataclass
class Vault(Generic[T]):
    content: T


@dataclass
class Account(Vault[Token]):
    id: Tagged
    pin: Hidden[int]
    code: Annotated[Token, 1]
    email: Annotated[str, AUDITED]
    salary: Annotated[int, Role.ADMIN]
    old: list[Token]

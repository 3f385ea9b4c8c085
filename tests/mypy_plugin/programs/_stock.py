"""One record in each library, in a module that knows nothing of typelist. No field order is alphabetical."""

from dataclasses import KW_ONLY, InitVar, dataclass, field
from typing import TYPE_CHECKING, ClassVar, Final, Generic, NamedTuple, Protocol, TypeVar

import attr
import attrs
import msgspec
import pydantic
from sqlalchemy import ForeignKey, func
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

T = TypeVar("T")


class Stamped(pydantic.BaseModel, Generic[T]):
    stamp: T


class Model(Stamped[int]):
    model_config = pydantic.ConfigDict(extra="forbid")
    table: ClassVar[str] = "stock"
    _cache: int = 0
    name: str = pydantic.Field(min_length=1, alias="label")
    count: int = pydantic.Field(default=0)
    colours: list[str] = pydantic.Field(default_factory=list)


class NoDataclass:
    ignored: int


@dataclass
class Data(NoDataclass):
    name: str
    scale: InitVar[int]
    _: KW_ONLY
    count: int = field(default=0)


@attrs.define
class Attrs:
    name: str = attrs.field(repr=False)
    count: int = attrs.field()

    @count.default
    def _none(self) -> int:
        return 0


@attr.s
class OldAttrs:
    ignored: int
    name: str = attr.ib()
    count: int = attr.ib(0)


@attrs.define(auto_attribs=False)
class ExplicitAttrs:
    ignored: int
    name: str = attrs.field()
    count: int = attrs.field(default=0)


class Struct(msgspec.Struct):
    name: str
    count: int = msgspec.field(default=0)


class Row(NamedTuple):
    name: str
    amount: int = 0


class Base(DeclarativeBase): ...


class Keyed:
    id: Mapped[int] = mapped_column(primary_key=True)


class Mapper(Keyed, Base):
    __tablename__ = "stock"
    name: Mapped[str | None]
    count: Mapped[int] = mapped_column(default=0)
    added: Mapped[str] = mapped_column(default=func.now())
    bin: Mapped["Bin"] = relationship()


class Bin(Keyed, Base):
    __tablename__ = "bins"
    stock_id: Mapped[int] = mapped_column(ForeignKey("stock.id"))


class Named(Protocol):
    name: str
    count: int

    def describe(self) -> str: ...


class Query(Protocol):
    def __call__(self, database: bytes, key: int, /, limit: int = 1) -> str: ...


def look_up(database: bytes, key: int, /, limit: int = 1) -> str:
    return ""


class Plain:
    kind: ClassVar[str] = "plain"
    name: Final[str] = ""
    count: int

    if TYPE_CHECKING:
        imagined: int

    def __init__(self) -> None:
        self.assigned: int = 0

"""Classes with guards, for guards.py. mypy reads them from its cache."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

import attrs
import msgspec
import sqlmodel
from pydantic import BaseModel, Field, field_serializer, model_validator
from sqlalchemy.orm import DeclarativeBase, Mapped, declared_attr, mapped_column, validates

T = TypeVar("T")


class InOrder(BaseModel):
    @model_validator(mode="after")
    def in_order(self) -> "InOrder":
        return self


class Stay(InOrder):
    id: int
    arrives: int


class Wallet(BaseModel, frozen=True):
    card: str
    pin: int = Field(exclude=True)

    @field_serializer("card")
    def masked(self, card: str) -> str:
        return "*"


class Batch(BaseModel, Generic[T]):
    rows: list[T]
    cursor: str


class Home(msgspec.Struct, forbid_unknown_fields=True):
    city: str


class Guest(msgspec.Struct):
    name: str
    phone: str | None
    home: Home


@dataclass
class Trip:
    seats: int = field(default=1, kw_only=True)
    city: str
    state: str = field(default="new", init=False)


@attrs.define
class Badge:
    holder: str = attrs.field(alias="who")


class Hive(sqlmodel.SQLModel):
    id: int = sqlmodel.Field(primary_key=True)
    others: list["Hive"] = sqlmodel.Relationship()


class Base(DeclarativeBase): ...


class Owned:
    @declared_attr
    def owner_id(cls) -> Mapped[int]:
        return mapped_column()


class Shed(Owned, Base):
    __tablename__ = "shed"
    id: Mapped[int] = mapped_column(primary_key=True)
    label: Mapped[str]

    @validates("label")
    def trimmed(self, key: str, label: str) -> str:
        return label.strip()

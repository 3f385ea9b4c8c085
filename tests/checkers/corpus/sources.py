"""Records in a module of their own, so that a written form must import the types of their fields."""

import datetime
from collections.abc import Callable
from decimal import Decimal
from enum import Enum
from typing import Annotated, Literal, NewType, NotRequired, TypeAlias

from typing_extensions import ReadOnly, TypedDict

OrderId = NewType("OrderId", int)


class Secret: ...


class Status(Enum):
    OPEN = 1
    PAID = 2


class Order(TypedDict):
    id: ReadOnly[OrderId]
    date: datetime.date
    due: datetime.date | None
    total: Decimal
    status: Literal[Status.OPEN, 'it\'s "new"\n']
    on_change: NotRequired[Callable[[Status], None]]
    card: Annotated[str, Secret]


Headers = TypedDict("Headers", {"content-type": str, "class": int, "ok": bool})
Json: TypeAlias = dict[str, "Json"] | list["Json"] | str | int | None


class Event(TypedDict):
    payload: Json

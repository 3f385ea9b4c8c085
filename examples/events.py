"""A union and a dispatch table, from one list of events.

Add an event to the list without a handler, and the import fails, naming it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from typelist import (
    Eval,
    Specialization,
    Template,
    _1,
    as_union,
    list_of,
    map_values,
    pair,
    to_python,
    transform,
)
from typelist.variables import E


@dataclass
class Deposited:
    amount: int


@dataclass
class Withdrawn:
    amount: int


class events(list_of[Deposited, Withdrawn]): ...


class handler(Template[E]):
    """Each specialization handles one event. There is no fallback."""


class Credit:
    def __call__(self, balance: int, event: Deposited) -> int:
        return balance + event.amount


class Debit:
    def __call__(self, balance: int, event: Withdrawn) -> int:
        return balance - event.amount


class on_deposit(Specialization[handler[Deposited]]):
    type: Credit


class on_withdrawal(Specialization[handler[Withdrawn]]):
    type: Debit


class table(transform[events, pair[_1, handler[_1]]]): ...


if TYPE_CHECKING:  # typelist sync: begin (do not edit)
    from typing import TypeAlias

    Event: TypeAlias = Deposited | Withdrawn
else:  # typelist sync: end
    Event = Eval[as_union[events]]
if TYPE_CHECKING:  # typelist sync: begin (do not edit)
    Handler: TypeAlias = Credit | Debit
else:  # typelist sync: end
    Handler = Eval[as_union[map_values[table]]]

HANDLERS: dict[type[Event], Callable[[int, Any], int]] = {event: new() for event, new in to_python(table)}


def balance_after(history: list[Event]) -> int:
    balance = 0
    for event in history:
        balance = HANDLERS[type(event)](balance, event)
    return balance


def misuse() -> None:
    balance_after([Credit()])  # type: ignore  # not an event


if __name__ == "__main__":
    print("Event =", Event)
    print("Handler =", Handler)
    print("balance:", balance_after([Deposited(100), Withdrawn(30)]))

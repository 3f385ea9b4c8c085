"""The JSON that a JavaScript client expects: a dataclass's fields, with their keys in camelCase."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Literal, assert_type, cast

from typelist import (
    Eval,
    Template,
    Where,
    case_,
    match_,
    prepend,
    str_capitalize,
    str_join,
    str_split,
    transform,
    transform_keys,
    type_list,
)
from typelist.variables import Head, S, Tail


class camel_case(Template[S], Where[Head, Tail]):
    type: match_[
        str_split[Literal["_"], S],
        case_[type_list[Head, Tail], str_join[Literal[""], prepend[Head, transform[Tail, str_capitalize]]]],
    ]


@dataclass
class Order:
    order_id: int
    ship_to_country: str
    total: float


if TYPE_CHECKING:  # typelist sync: begin (do not edit)
    from typing import TypedDict

    class OrderJson(TypedDict):
        orderId: int
        shipToCountry: str
        total: float

else:  # typelist sync: end
    OrderJson = Eval[transform_keys[Order, camel_case]]


def as_json(order: Order) -> OrderJson:
    """The keys come from the type, so the value cannot disagree with it."""
    return cast(OrderJson, dict(zip(OrderJson.__annotations__, asdict(order).values(), strict=True)))


def misuse(body: OrderJson) -> None:
    print(body["order_id"])  # type: ignore  # it is "orderId"


if __name__ == "__main__":
    body = as_json(Order(7, "NZ", 9.5))
    print(body)
    print(assert_type(body["shipToCountry"], str))

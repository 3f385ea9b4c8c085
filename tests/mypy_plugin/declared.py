"""The classes and templates that the corpus names. Python imports this file, and mypy reads it."""

from collections.abc import Callable, Mapping, Sequence, Sized
from dataclasses import KW_ONLY, InitVar, dataclass
from enum import Enum
from typing import (
    Annotated,
    ClassVar,
    Generic,
    Literal,
    NamedTuple,
    NewType,
    NotRequired,
    Protocol,
    TypeAlias,
    TypeVarTuple,
)

from typing_extensions import ReadOnly, TypeAliasType, TypedDict

from typelist import (
    Accessor,
    Data,
    Function,
    Integer,
    Specialization,
    Template,
    TypeList,
    TypeVar,
    Unbound,
    Where,
    _,
    _1,
    apply,
    as_read_only,
    dec,
    empty_list,
    if_,
    inc,
    length,
    list_of,
    pair,
    partial,
    plus,
    reverse,
    transform,
    type_list_n,
)

A = TypeVar("A")
B = TypeVar("B")
Ts = TypeVarTuple("Ts")
More = TypeVar("More", default=Unbound)
Width = TypeVar("Width", default=Unbound)
Step = TypeVar("Step", default=Literal[10])
Same = TypeVar("Same", default=A)
Change = TypeVar("Change", default=inc[_1])

UserId = NewType("UserId", int)
Json = TypeAliasType("Json", "int | list[Json]")
shifted = TypeAliasType("shifted", transform[list_of[Literal[1], Literal[2]], plus[_1, A]], type_params=(A,))
Tree: TypeAlias = int | list["Tree"]
double: TypeAlias = plus[A, A]


class Colour(Enum):
    RED = 1
    GREEN = 2
    CRIMSON = 1
    BLUE = 3


class Missing(KeyError): ...


class VeryMissing(Missing): ...


class User(TypedDict):
    name: str
    id: ReadOnly[int]
    age: NotRequired[int | None]


class Dated(TypedDict, total=False):
    year: int
    day: int


class Member(User, Dated):
    friends: "list[Member]"


class Box(TypedDict, Generic[A]):
    content: list[A]


@dataclass
class Shape(Generic[A]):
    sides: A
    count: ClassVar[int]
    scale: InitVar[float]
    _: KW_ONLY
    label: str


@dataclass
class Square(Shape[int]):
    corner: tuple[int, int]


class Span(NamedTuple):
    start: int
    end: int | None


class Login(TypedDict):
    owner: User
    password: Annotated[str, Missing]


class Sender(Protocol):
    retries: int

    def __call__(self, text: str, *, urgent: bool = False) -> object: ...

    @property
    def address(self) -> "Sequence[str]": ...


@dataclass
class Mailer:
    retries: int

    def __call__(self, text: str, urgent: bool = False) -> bool:
        return True

    @property
    def address(self) -> list[str]:
        return []


class Pager(Mailer):
    @property
    def address(self) -> list[int]:  # type: ignore[override]
        return []


classes: TypeAlias = list_of[
    int, UserId, Missing, VeryMissing, KeyError, Colour, Literal[Colour.RED], None, object
]
records: TypeAlias = list_of[
    User, Member, Dated, partial[User], as_read_only[User], Mapping[str, object], Span
]
generics: TypeAlias = list_of[
    Square, Shape[int], Shape[object], Sequence[Shape[int]], list[Square], Json, Tree, int
]
senders: TypeAlias = list_of[
    Sender, Mailer, Pager, Callable[[str], object], type[Missing], type[KeyError], Sized
]


class point(Data[A, B]): ...


class corners(type_list_n[Literal[0], Literal[2], Literal[6], Literal[8]]): ...


class backwards(reverse[corners]): ...


class nothing(empty_list): ...


class sum_to(Template[Integer[A]]):
    type: if_[A, plus[A, "sum_to[dec[A]]"], Literal[0]]


class count_down(Template[A], memoised=False):
    type: if_[A, "count_down[dec[A]]", Literal["done"]]


class twice(Template[Function[A], B]):
    type: apply[A, apply[A, B]]


class size(Template[TypeList[A]]):
    type: length[A]


class advance(Template[Step]):
    type: inc[Step]


class both(Template[A, Same]):
    type: pair[A, Same]


class changed(Template[A, Function[Change]]):
    type: apply[Change, A]


class arity(Template[*Ts]):
    type: length[list_of[*Ts]]


class kind(Template[A]):
    type: Literal["other"]


class kind_of_point(Specialization[kind[point[_, _]]]):
    type: Literal["point"]


class kind_of_diagonal(Specialization[kind[point[A, A]]]):
    type: Literal["diagonal"]


class kind_of_corners(Specialization[kind[corners]]):
    type: Literal["corners"]


class kind_of_red(Specialization[kind[Literal[Colour.RED]]]):
    type: Literal["red"]


class inside(Template[A]): ...


class inside_list(Specialization[inside[list[A]]]):
    type: A


class inside_dict(Specialization[inside[dict[A, B]]]):
    type: pair[A, B]


class inside_optional(Specialization[inside[A | None]]):
    type: A


class inside_tuple(Specialization[inside[tuple[A, *Ts]]]):
    type: tuple[*Ts, A]


class inside_open_tuple(Specialization[inside[tuple[A, ...]]]):
    type: A


class inside_callable(Specialization[inside[Callable[[*Ts], A]]]):
    type: list_of[*Ts, A]


class inside_type(Specialization[inside[type[A]]]):
    type: A


class box(Data[Width, More]):
    class width(Accessor[A]): ...


class widened(Template[box[Width, _], Step], Where[More]):
    type: transform[list_of[More, Step], plus[_1, More]]
    More: inc[Width]


class rotated(Template[A]): ...


class rotated_items(Specialization[rotated[list_of[A, B, *Ts]]]):
    type: list_of[B, *Ts, A]


class rotated_item(Specialization[rotated[list_of[A]]], Where[More]):
    type: pair[More, More]
    More: inc[A]

"""Questions for `is_assignable`, which both Python and mypy's plugin must answer."""

DECLARATIONS = """
import array, asyncio, contextlib, dataclasses, functools, io, queue
from collections.abc import *
from typing import IO, Any, AnyStr, ClassVar, Concatenate, Final, Generic, NamedTuple, NotRequired, ParamSpec
from typing import Protocol, Self, TypedDict, TypeGuard, TypeVar, TypeVarTuple, Unpack, overload
import attrs, msgspec, pydantic
from typing_extensions import TypeForm, TypeIs

K = TypeVar("K")
V = TypeVar("V")
Whole = TypeVar("Whole", bound=int)
Taken = TypeVar("Taken", contravariant=True)
P = ParamSpec("P")
Ts = TypeVarTuple("Ts")

class Search(Protocol):
    @overload
    def __call__(self, key: int) -> bytes: ...
    @overload
    def __call__(self, key: str) -> str: ...
class SearchAll:
    def __call__(self, key: int | str) -> Any: ...
class SearchNumbers:
    def __call__(self, key: int) -> bytes: return b""

class Style(TypedDict):
    width: int
    title: NotRequired[str]
class Packed(Protocol):
    def __call__(self, **style: Unpack[Style]) -> None: ...
class Wide(Protocol):
    def __call__(self, *, width: int) -> None: ...
class Titled(Protocol):
    def __call__(self, *, title: str) -> None: ...
class Relay(Protocol[P]):
    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None: ...
class Spread(Protocol[*Ts]):
    def __call__(self, *args: *Ts) -> None: ...
class Variadic(Protocol[Taken]):
    def __call__(self, *args: Taken, **kwargs: Taken) -> None: ...
class Hook(Generic[P]): ...
class Row(Generic[*Ts]): ...

class Sizable(Protocol):
    size: int
class ShowsSize(Protocol):
    @property
    def size(self) -> int: ...
class SharesSize(Protocol):
    size: ClassVar[int]
class Shared:
    size: ClassVar[int] = 1
class SharedText:
    size: ClassVar[str] = ""
class Fixed:
    size: Final[int] = 1
class Settable:
    @property
    def size(self) -> int: return 1
    @size.setter
    def size(self, size: int) -> None: ...
class Plain:
    size: int
@dataclasses.dataclass(frozen=True)
class FrozenData:
    size: int
@attrs.frozen
class FrozenAttrs:
    size: int
class FrozenModel(pydantic.BaseModel, frozen=True):
    size: int
class FrozenStruct(msgspec.Struct, frozen=True):
    size: int
class OtherModel(pydantic.BaseModel):
    length: int
class Built:
    def __init__(self, size: int) -> None:
        self.size = size
    @classmethod
    def copy(cls) -> Self: return cls(1)

class Copyable(Protocol):
    def copy(self) -> Self: ...
class Factory(Protocol):
    @classmethod
    def copy(cls) -> object: ...
class Wrapped(Protocol):
    @functools.cache
    def copy(self) -> object: ...
class Makes(Protocol):
    def copy(self) -> Built: ...
class Echo(Protocol):
    def send(self, item: V) -> V: ...
class EchoWhole(Protocol):
    def send(self, item: Whole) -> Whole: ...
class EchoText(Protocol):
    def send(self, item: AnyStr) -> AnyStr: ...
class SendInt(Protocol):
    def send(self, item: int) -> int: ...
class SendStr(Protocol):
    def send(self, item: str) -> str: ...
class Convert(Protocol):
    def send(self, item: int) -> str: ...
class Renamed:
    def send(self, number: int) -> int: return 1

class Keyed(Protocol[V]):
    value: V
class Entry(Keyed[V], Protocol[K, V]):
    key: K
class Ticket:
    key: str
    value: int

class Sends(Protocol):
    def get(self) -> SendInt: ...
class SendsRenamed:
    def get(self) -> Renamed: return Renamed()
class Streams(Protocol):
    def send(self, item: int) -> AsyncIterator[int]: ...
class Streamer:
    async def send(self, item: int) -> AsyncIterator[int]: yield item
class Static:
    @overload
    @staticmethod
    def send(item: int) -> int: ...
    @overload
    @staticmethod
    def send(item: str) -> str: ...
    @staticmethod
    def send(item: Any) -> Any: ...
class SetsText:
    @property
    def size(self) -> int: return 1
    @size.setter
    def size(self, size: str) -> None: ...
class Parsed:
    def __new__(cls, text: str) -> Self: return super().__new__(cls)
class Boxed(Generic[V]):
    def __init__(self, item: V) -> None: ...
class FromText(Protocol):
    def __call__(self, item: str) -> object: ...
class Listing(type):
    def __iter__(cls: type[V]) -> Iterator[V]: return iter(())
class Listed(metaclass=Listing): ...
class Compared:
    def __eq__(self, other: object) -> bool: return True
class Place(NamedTuple):
    x: int
    y: bool

class Summing(Generic[V]):
    def send(self: "Summing[int]", item: int) -> int: return item
class Nested(Generic[V]):
    def send(self: "Nested[list[K]]", item: K) -> K: return item

class Closes(Protocol):
    def close(self) -> None: ...
class Opened:
    def __enter__(self) -> int: return 1
    def __exit__(self, *error: object) -> None: ...
class Decorated:
    @functools.cache
    def close(self) -> None: ...
"""

#: The source, the target, and the answer of the typing specification.
QUESTIONS = [
    ("Callable[[int, str], int]", "Callable[Concatenate[int, ...], int]", True),
    ("Callable[[], int]", "Callable[Concatenate[int, ...], int]", False),
    ("Callable[Concatenate[int, ...], int]", "Callable[[int, str], int]", True),
    ("Callable[Concatenate[int, ...], int]", "Callable[[str], int]", False),
    ("Callable[[int], TypeGuard[bool]]", "Callable[[int], TypeGuard[int]]", True),
    ("Callable[[int], TypeIs[bool]]", "Callable[[int], TypeIs[int]]", False),
    ("Callable[[int], TypeIs[bool]]", "Callable[[int], TypeGuard[bool]]", False),
    ("Callable[[int], TypeIs[bool]]", "Callable[[int], int]", True),
    ("Callable[[int], bool]", "Callable[[int], TypeGuard[int]]", False),
    ("Search", "Callable[[str], str]", True),
    ("Search", "Callable[[str], bytes]", False),
    ("SearchAll", "Search", True),
    ("SearchNumbers", "Search", False),
    ("Packed", "Wide", True),
    ("Packed", "Titled", False),
    ("Wide", "Packed", False),
    ("Callable[[int], None]", "Relay[[int]]", True),
    ("Relay[[int]]", "Callable[[str], None]", False),
    ("Spread[int, str]", "Callable[[bool, str], None]", True),
    ("Spread[int, str]", "Callable[[int], None]", False),
    ("Hook[[object]]", "Hook[[int]]", False),
    ("Callable[[], None]", "Variadic[Any]", False),
    ("Hook[...]", "Hook[[int]]", True),
    ("Row[bool]", "Row[int]", False),
    *[(name, "Sizable", True) for name in ("Plain", "Settable")],
    *[(name, "Sizable", False) for name in ("Shared", "Fixed", "OtherModel", "FrozenData", "FrozenAttrs")],
    *[(name, "Sizable", False) for name in ("FrozenModel", "FrozenStruct")],
    *[(name, "ShowsSize", True) for name in ("Shared", "Fixed", "FrozenAttrs", "FrozenModel", "Settable")],
    ("Shared", "SharesSize", True),
    ("SharedText", "SharesSize", False),
    ("Plain", "SharesSize", False),
    ("type[Shared]", "Sizable", True),
    ("type[Plain]", "Sizable", False),
    ("type[Built]", "Makes", True),
    ("type[Built]", "Callable[[int], Built]", True),
    ("type[Built]", "Callable[[str], Built]", False),
    ("type[Plain]", "Callable[[int], Plain]", False),
    ("type[int]", "Callable[..., int]", True),
    ("type[KeyError]", "Callable[[str], Exception]", True),
    ("Built", "Factory", True),
    ("Makes", "Factory", False),
    ("Built", "Copyable", True),
    ("Echo", "SendInt", True),
    ("Echo", "Convert", False),
    ("Echo", "EchoText", True),
    ("SendInt", "Echo", False),
    ("EchoWhole", "SendInt", True),
    ("EchoWhole", "SendStr", False),
    ("EchoWhole", "Echo", False),
    ("EchoText", "SendStr", True),
    ("EchoText", "SendInt", False),
    ("Renamed", "SendInt", False),
    ("Ticket", "Entry[str, int]", True),
    ("Ticket", "Entry[int, str]", False),
    ("asyncio.Task[int]", "Awaitable[int]", True),
    ("asyncio.Task[int]", "Awaitable[str]", False),
    ("asyncio.Task[bool]", "asyncio.Future[bool]", True),
    ("Opened", "contextlib.AbstractContextManager[int]", True),
    ("Opened", "contextlib.AbstractContextManager[str]", False),
    ("IO[str]", "Iterable[str]", True),
    ("queue.Queue[int]", "queue.Queue[str]", False),
    ("array.array", "Sequence[object]", True),
    ("int", "Closes", False),
    ("SearchNumbers", "Callable[[str], bytes]", False),
    ("Callable[[*tuple[int, ...]], None]", "Spread[*tuple[int, ...]]", True),
    ("Renamed", "SendInt | None", False),
    ("SendsRenamed", "Sends", False),
    ("Streamer", "Streams", True),
    ("Static", "SendInt", True),
    ("Static", "Convert", False),
    ("SetsText", "Sizable", False),
    ("type[Built]", "Callable[[str], Built] | None", False),
    ("type[Parsed]", "Callable[[str], Parsed]", True),
    ("type[Parsed]", "Callable[[int], Parsed]", False),
    ("type[Boxed[str]]", "FromText", True),
    ("type[Boxed[int]]", "FromText", False),
    ("type[Listed]", "Iterable[Listed]", True),
    ("type[Listed]", "Iterable[int]", False),
    ("Summing[int]", "SendInt", True),
    ("Summing[str]", "SendInt", False),
    ("Nested[list[int]]", "SendInt", True),
    ("Nested[list[int]]", "SendStr", False),
    ("Iterable[int]", "Hashable", False),
    ("Compared", "Hashable", False),
    ("Place", "Hashable", True),
    ("Place", "Iterable[int]", True),
    ("Place", "Iterable[bool]", False),
    ("Row[()]", "Row[int]", False),
    ("Row[int]", "Row[()]", False),
    ("Row", "Row[int, str]", True),
    ("Spread[()]", "Callable[[], None]", True),
    ("Sequence[Row[bool]]", "Sequence[Row[int]]", False),
    ("Built | int", "Sizable", False),
    ("Built", "Sizable | Built", True),
]

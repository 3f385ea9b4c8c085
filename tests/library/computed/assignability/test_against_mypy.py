"""`is_assignable`, against mypy's own subtyping."""

import itertools
import random
import sys

import pytest
from mypy import build
from mypy.modulefinder import BuildSource
from mypy.options import Options
from mypy.subtypes import is_subtype

from typelist import evaluate, is_assignable, to_python

DECLARATIONS = """
import collections, dataclasses, enum, numbers, os, pathlib
from collections.abc import *
from typing import Annotated, Any, Generic, Literal, NamedTuple, Never, NewType, NotRequired, ParamSpec
from typing import Protocol, SupportsIndex, SupportsInt, TypeVar
from typing_extensions import ReadOnly, TypeAliasType, TypedDict

T = TypeVar("T")
P = ParamSpec("P")
Out = TypeVar("Out", covariant=True)
In = TypeVar("In", contravariant=True)
UserId = NewType("UserId", int)
Json = TypeAliasType("Json", "int | str | Sequence[Json]")

class Animal: ...
class Cat(Animal): ...
class Colour(enum.Enum):
    RED = 1
    GREEN = 2
class Box(Generic[T]): ...
class Source(Generic[Out]): ...
class Sink(Generic[In]): ...
class Pipe(Source[Out], Sink[In]): ...
class Hook(Generic[P]): ...
class Names(list[str]): ...
class Point(NamedTuple):
    x: int
    y: bool

class Movie(TypedDict):
    title: str
class Dated(TypedDict):
    title: str
    year: int
class MaybeDated(TypedDict):
    title: str
    year: NotRequired[int]
class Viewed(TypedDict):
    year: ReadOnly[NotRequired[float]]
class Tree(TypedDict):
    children: list["Tree"]
class Twig(TypedDict):
    children: list["Twig"]
class Holder(TypedDict, Generic[T]):
    item: T

class HasName(Protocol):
    name: str
class ShowsName(Protocol):
    @property
    def name(self) -> object: ...
class Getter(Protocol[Out]):
    def fetch(self, key: str) -> Out: ...
class Person:
    name: str
    def fetch(self, key: object, default: int = 0) -> bool: return True
    def __iter__(self) -> Iterator[int]: return iter(())
@dataclasses.dataclass(frozen=True)
class Label:
    name: str
    def __call__(self, x: int, *, y: str = "") -> bool: return True
"""

#: Each is the `__call__` of a Protocol.
SIGNATURES = [
    "x: int",
    "x: int, /",
    "y: int",
    "x: object, y: str = ''",
    "x: int, y: str",
    "x: int = 0",
    "x: int, *, y: str",
    "*, x: int",
    "*, y: str = '', x: int",
    "*rest: int",
    "**named: int",
    "*rest: object, **named: object",
    "x: int, *rest: int",
    "*rest: Any, **named: Any",
    "x: int, /, *rest: Any, **named: Any",
]
FUNCTIONS = [f"Call{number}" for number in range(len(SIGNATURES))]
LEAVES = """
    int bool float complex str bytes None object Any Never UserId Json Animal Cat Colour Names Point Person
    Label Literal[1] Literal[True] Literal[True,False] Literal['a'] Literal[Colour.RED]
    Literal[Colour.RED,Colour.GREEN] Movie Dated MaybeDated Viewed Tree Twig HasName ShowsName Sized
    SupportsInt SupportsIndex list tuple tuple[()] type[Cat] type[Animal] Hook[[int]] Hook[[object]]
    Hook[...] Callable[[int],int] Callable[[],int] Callable[[int,str],int] Callable[...,int] Iterable[int]
    Iterable[str] Getter[int] Mapping[str,object] Sequence[int] tuple[int,int] tuple[int,...] tuple[Any,...]
    type[Cat|None] type[Cat]|type[None] pathlib.Path os.PathLike[str] numbers.Number
    """.split()  # noqa: SIM905
FORMS = """
    list[X] Sequence[X] Iterable[X] Collection[X] set[X] frozenset[X] collections.deque[X] dict[X,X]
    Mapping[X,X] Iterator[X] Generator[X,X,X] Awaitable[X] Box[X] Source[X] Sink[X] Pipe[X,X] Holder[X]
    Getter[X] tuple[X] tuple[X,X] tuple[X,...] tuple[X,*tuple[X,...]] Callable[[X],X]
    Callable[...,X] Annotated[X,'note'] Annotated[X,1]|X
    """.split()  # noqa: SIM905
#: Most pairs of random types are unrelated, so the arguments of a form come from few, which are related.
ARGUMENTS = ["int", "bool", "float", "object", "Any", "Literal[1]", "int|None", "list[int]", "Sequence[int]"]


def random_types(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        start, *rest = chance.choice(FORMS).split("X")
        yield start + "".join(chance.choice(ARGUMENTS) + part for part in rest)


def is_misjudged_by_mypy(source, target):
    if (source, target) == ("Hook[[object]]", "Hook[[int]]"):  # a ParamSpec is invariant
        return True
    if source.startswith("type[") and target.startswith("Callable["):  # it ignores the constructor
        return True
    # It takes the `*tuple[int, ...]` of a tuple for one item, if the target has an `object` there.
    return "*tuple" in source and target.startswith("tuple[") and "object" in target and "..." not in target


def is_undecided(source, target):
    """The `name` of an Enum or a Path has no annotation at run time."""
    return target == "HasName" and ("Colour" in source or source == "pathlib.Path")


def disagreements(module, written):
    calls = [
        f"class {name}(Protocol):\n    def __call__(self, {signature}) -> int: ..."
        for name, signature in zip(FUNCTIONS, SIGNATURES, strict=True)
    ]
    source = "\n".join([DECLARATIONS, *calls, *[f"v{n}: {text}" for n, text in enumerate(written)]])
    options = Options()
    options.incremental = False
    result = build.build([BuildSource(None, "declared", source)], options)
    assert not result.errors
    names = vars(module(source))
    types = [
        (text, eval(text, names), result.files["declared"].names[f"v{n}"].type)
        for n, text in enumerate(written)
    ]
    types = [(text, evaluate(real), checked) for text, real, checked in types]
    return [
        (one, other, verdict)
        for (one, given, left), (other, wanted, right) in itertools.product(types, repeat=2)
        if not is_misjudged_by_mypy(one, other)
        and not is_undecided(one, other)
        and (verdict := to_python(is_assignable[given, wanted])) != is_subtype(left, right, options=options)
    ]


@pytest.mark.slow
def test_it_agrees_with_mypy(module):
    assert disagreements(module, [*LEAVES, *FUNCTIONS, *random_types(seed=1, count=50)]) == []


INFERRED = """
class Reader[T]:
    def read(self) -> T: raise NotImplementedError
class Writer[T]:
    def write(self, item: T) -> None: ...
class Cell[T]:
    item: T
class Chain[T](Reader[T]):
    def rest(self) -> "Chain[T]": return self
"""


@pytest.mark.skipif(sys.version_info < (3, 12), reason="needs the syntax for type parameters")
def test_inferred_variance(module):
    names = vars(module(INFERRED))
    verdicts = {
        name: [
            to_python(is_assignable[names[name][a], names[name][b]]) for a, b in [(bool, int), (int, bool)]
        ]
        for name in ("Reader", "Writer", "Cell", "Chain")
    }
    assert verdicts == {
        "Reader": [True, False],
        "Writer": [False, True],
        "Cell": [False, False],
        "Chain": [True, False],
    }

"""What checkers know of the standard library from typeshed. At run time its classes know none of this."""

import os
import sys
import types
from collections import abc
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from typing import Any, AnyStr

from ...core.hints.shapes import Shape
from ...core.hints.type_variables import TypeVar
from ...core.terms import Term, Value, constant

#: A type that only a checker can know: (what it is the type of, in words, *the types that it is in).
UNKNOWN = Shape("unknown")

_variable: Any = TypeVar  # a checker would take its calls for declarations
_VARIABLES = [
    AnyStr,
    _variable("K"),
    _variable("V"),
    _variable("K_co", covariant=True),
    _variable("V_co", covariant=True),
    _variable("Sent", contravariant=True, default=None),
    _variable("Result", covariant=True, default=None),
    _variable("Exit", covariant=True, default=bool | None),
]

#: The names that the tables below use, besides those of the class's own module.
NAMES = vars(abc) | {each.__name__: each for each in _VARIABLES} | {"Any": Any, "os": os, "types": types}

#: For each class, named by its top package: its type variables, and then its bases.
_CLASSES = {
    "collections.Iterable": ["V_co"],
    "collections.Container": ["V_co"],
    "collections.Awaitable": ["V_co"],
    "collections.AsyncIterable": ["V_co"],
    "collections.Iterator": ["V_co", "Iterable[V_co]"],
    "collections.Reversible": ["V_co", "Iterable[V_co]"],
    "collections.AsyncIterator": ["V_co", "AsyncIterable[V_co]"],
    "collections.Generator": ["V_co Sent Result", "Iterator[V_co]"],
    "collections.AsyncGenerator": ["V_co Sent", "AsyncIterator[V_co]"],
    "collections.Coroutine": ["V_co Sent Result", "Awaitable[Result]"],
    "collections.Collection": ["V_co", "Iterable[V_co]", "Container[V_co]", "Sized"],
    "collections.Sequence": ["V_co", "Reversible[V_co]", "Collection[V_co]"],
    "collections.MutableSequence": ["V", "Sequence[V]"],
    "collections.Set": ["V_co", "Collection[V_co]"],
    "collections.MutableSet": ["V", "Set[V]"],
    "collections.Mapping": ["K V_co", "Collection[K]"],
    "collections.MutableMapping": ["K V", "Mapping[K, V]"],
    "collections.KeysView": ["K_co", "Set[K_co]"],
    "collections.ValuesView": ["V_co", "Collection[V_co]"],
    "collections.ItemsView": ["K_co V_co", "Set[tuple[K_co, V_co]]"],
    "collections.deque": ["V", "MutableSequence[V]"],
    "collections.defaultdict": ["K V", "dict[K, V]"],
    "collections.OrderedDict": ["K V", "dict[K, V]"],
    "collections.Counter": ["K", "dict[K, int]"],
    "collections.ChainMap": ["K V", "MutableMapping[K, V]"],
    "collections.UserList": ["V", "MutableSequence[V]"],
    "collections.UserDict": ["K V", "MutableMapping[K, V]"],
    "builtins.type": ["V_co"],
    "builtins.tuple": ["V_co", "Sequence[V_co]"],
    "builtins.list": ["V", "MutableSequence[V]"],
    "builtins.set": ["V", "MutableSet[V]"],
    "builtins.frozenset": ["V_co", "Set[V_co]"],
    "builtins.dict": ["K V", "MutableMapping[K, V]", "Reversible[K]"],
    "builtins.str": ["", "Sequence[str]"],
    "builtins.bytes": ["", "Sequence[int]"],
    "builtins.bytearray": ["", "MutableSequence[int]"],
    "builtins.range": ["", "Sequence[int]"],
    "asyncio.Future": ["V", "Awaitable[V]"],
    "asyncio.Task": ["V_co", "Future[V_co]"],
    "contextlib.AbstractContextManager": ["V_co Exit"],
    "contextlib.AbstractAsyncContextManager": ["V_co Exit"],
    "typing.IO": ["AnyStr", "Iterator[AnyStr]"],
    "os.PathLike": ["V_co"],
    "pathlib.PurePath": ["", "os.PathLike[str]"],
}

_RAISED = "[type[BaseException] | None, BaseException | None, types.TracebackType | None]"

#: The special methods of a standard class. Some take their type variables from one of its bases, named here.
SPECIAL_METHODS = {
    "__eq__": ("Callable[[object], bool]", None),
    "__ne__": ("Callable[[object], bool]", None),
    "__len__": ("Callable[[], int]", None),
    "__hash__": ("Callable[[], int]", None),
    "__index__": ("Callable[[], int]", None),
    "__int__": ("Callable[[], int]", None),
    "__float__": ("Callable[[], float]", None),
    "__complex__": ("Callable[[], complex]", None),
    "__bool__": ("Callable[[], bool]", None),
    "__bytes__": ("Callable[[], bytes]", None),
    "__str__": ("Callable[[], str]", None),
    "__repr__": ("Callable[[], str]", None),
    "__contains__": ("Callable[[object], bool]", abc.Container),
    "__iter__": ("Callable[[], Iterator[V_co]]", abc.Iterable),
    "__reversed__": ("Callable[[], Iterator[V_co]]", abc.Reversible),
    "__next__": ("Callable[[], V_co]", abc.Iterator),
    "__aiter__": ("Callable[[], AsyncIterator[V_co]]", abc.AsyncIterable),
    "__anext__": ("Callable[[], Awaitable[V_co]]", abc.AsyncIterator),
    "__await__": ("Callable[[], Generator[Any, Any, V_co]]", abc.Awaitable),
    "__fspath__": ("Callable[[], V_co]", os.PathLike),
    "__enter__": ("Callable[[], V_co]", AbstractContextManager),
    "__exit__": (f"Callable[{_RAISED}, Exit]", AbstractContextManager),
    "__aenter__": ("Callable[[], Coroutine[Any, Any, V_co]]", AbstractAsyncContextManager),
    "__aexit__": (f"Callable[{_RAISED}, Coroutine[Any, Any, Exit]]", AbstractAsyncContextManager),
}


def unknown(description: str, *holders: Value) -> Term:
    return UNKNOWN.term((constant(description), *holders))


def declaration_of(cls: type) -> tuple[tuple[Any, ...], list[str]] | None:
    """The type variables of a standard class, and its bases as text. None if the table lacks it."""
    package = cls.__module__.partition(".")[0].lstrip("_")
    if (declared := _CLASSES.get(f"{package}.{cls.__qualname__}")) is None:
        return None
    return tuple([NAMES[name] for name in declared[0].split()]), declared[1:]


@cache
def has_stub(module: str) -> bool:
    """Whether checkers read a module's types from a stub file, which Python never loads."""
    package = module.partition(".")[0]
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    is_compiled = file.endswith(tuple(EXTENSION_SUFFIXES))
    stubs = [file.removesuffix(".py") + ".pyi", *[f"{folder}/{package}-stubs" for folder in sys.path]]
    return package in sys.stdlib_module_names or is_compiled or any(map(os.path.exists, stubs))

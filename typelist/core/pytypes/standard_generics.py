"""Python's own generic classes, as typeshed declares them. At run time they know none of this."""

import collections
import sys
from collections import abc
from typing import Any, TypeVar

_variable: Any = TypeVar  # a checker would take what follows for declarations and annotations
K = _variable("K")
V = _variable("V")
K_co = _variable("K_co", covariant=True)
V_co = _variable("V_co", covariant=True)
V_contra = _variable("V_contra", contravariant=True)

_abc: Any = abc
_builtins: Any = sys.modules["builtins"]

#: The type variables and the bases of each.
STANDARD: dict[type, tuple[tuple[Any, ...], tuple[Any, ...]]] = {
    abc.Iterable: ((V_co,), ()),
    abc.Container: ((V_co,), ()),
    abc.Awaitable: ((V_co,), ()),
    abc.AsyncIterable: ((V_co,), ()),
    abc.Iterator: ((V_co,), (_abc.Iterable[V_co],)),
    abc.Reversible: ((V_co,), (_abc.Iterable[V_co],)),
    abc.AsyncIterator: ((V_co,), (_abc.AsyncIterable[V_co],)),
    abc.Generator: ((K_co, V_contra, V_co), (_abc.Iterator[K_co],)),
    abc.AsyncGenerator: ((K_co, V_contra), (_abc.AsyncIterator[K_co],)),
    abc.Coroutine: ((K_co, V_contra, V_co), (_abc.Awaitable[V_co],)),
    abc.Collection: ((V_co,), (_abc.Iterable[V_co], _abc.Container[V_co], abc.Sized)),
    abc.Sequence: ((V_co,), (_abc.Reversible[V_co], _abc.Collection[V_co])),
    abc.MutableSequence: ((V,), (_abc.Sequence[V],)),
    abc.Set: ((V_co,), (_abc.Collection[V_co],)),
    abc.MutableSet: ((V,), (_abc.Set[V],)),
    abc.Mapping: ((K, V_co), (_abc.Collection[K],)),
    abc.MutableMapping: ((K, V), (_abc.Mapping[K, V],)),
    abc.KeysView: ((K_co,), (_abc.Set[K_co],)),
    abc.ValuesView: ((V_co,), (_abc.Collection[V_co],)),
    abc.ItemsView: ((K_co, V_co), (_abc.Set[_builtins.tuple[K_co, V_co]],)),
    type: ((V_co,), ()),
    tuple: ((V_co,), (_abc.Sequence[V_co],)),
    list: ((V,), (_abc.MutableSequence[V],)),
    set: ((V,), (_abc.MutableSet[V],)),
    frozenset: ((V_co,), (_abc.Set[V_co],)),
    dict: ((K, V), (_abc.MutableMapping[K, V], _abc.Reversible[K])),
    str: ((), (_abc.Sequence[str],)),
    bytes: ((), (_abc.Sequence[int],)),
    bytearray: ((), (_abc.MutableSequence[int],)),
    range: ((), (_abc.Sequence[int],)),
    collections.deque: ((V,), (_abc.MutableSequence[V],)),
    collections.defaultdict: ((K, V), (_builtins.dict[K, V],)),
    collections.OrderedDict: ((K, V), (_builtins.dict[K, V],)),
    collections.Counter: ((K,), (_builtins.dict[K, int],)),
    collections.ChainMap: ((K, V), (_abc.MutableMapping[K, V],)),
    collections.UserList: ((V,), (_abc.MutableSequence[V],)),
    collections.UserDict: ((K, V), (_abc.MutableMapping[K, V],)),
}

"""Records: taking a TypedDict, dataclass or NamedTuple apart, and making a TypedDict.

A field is a pair of a name and a type. In a TypedDict the type may be `not_required` or `read_only`.
"""

from typing import Literal

from ..algorithms.filtering import erase_if, select
from ..algorithms.searching import contains
from ..algorithms.transforming import transform
from ..core.declare.statements import Data, Specialization, Template
from ..core.pytypes import operations
from ..core.pytypes.variables import TypeVar, Unbound
from ..functions import _1
from ..lists.cells import head, is_type_list, length
from ..logic import fail, if_
from ..sets import set_difference
from ..tuples import first, pair, second
from ..variables import L, T
from .unions import from_literal

Record = TypeVar("Record", default=Unbound)
Field = TypeVar("Field", default=Unbound)
Keys = TypeVar("Keys", default=Unbound)
Name = TypeVar("Name", default=Literal["TypedDict"])


class not_required(Data[T], _definition=operations.QualifierSpelling):
    """`NotRequired[T]`, which a checker allows only in the declaration of a TypedDict.

    >>> evaluate(as_typed_dict[list_of[pair[Literal["age"], not_required[int]]]])
    TypedDict[{'age': NotRequired[int]}]
    """


class read_only(Data[T], _definition=operations.QualifierSpelling):
    """`ReadOnly[T]`, which a checker allows only in the declaration of a TypedDict.

    >>> evaluate(as_typed_dict[list_of[pair[Literal["id"], read_only[int]]]])
    TypedDict[{'id': ReadOnly[int]}]
    """


class fields(Template[Record], _kernel=operations.fields(pair.__definition__)):
    """The fields of a TypedDict, dataclass or NamedTuple, in order, with those that it inherits.

    >>> from typing import NamedTuple
    >>> Point = NamedTuple("Point", [("x", int), ("tags", list[str])])
    >>> to_python(fields[Point])
    [('x', <class 'int'>), ('tags', list[str])]
    """


class field_type(Template[Field]):
    """The type of a field, without `not_required` or `read_only`.

    >>> evaluate(field_type[pair[Literal["age"], not_required[int]]])
    <class 'int'>
    """

    type: "_unqualified[second[Field]]"


class _unqualified(Template[T], memoised=False):
    type: T


class _without_not_required(Specialization[_unqualified[not_required[T]]]):
    type: _unqualified[T]


class _without_read_only(Specialization[_unqualified[read_only[T]]]):
    type: T


class as_typed_dict(Template[L, Name], _kernel=operations.as_typed_dict(pair.__definition__)):
    """The TypedDict with these fields. Its Name is for messages and schemas.

    >>> Point = Eval[as_typed_dict[list_of[pair[Literal["x"], int]], Literal["Point"]]]
    >>> Point.__name__, Point.__annotations__
    ('Point', {'x': <class 'int'>})
    """


class pick(Template[Record, Keys]):
    """The TypedDict of the fields that Keys names, as a `Literal[...]` or a list. Each must exist.

    >>> from typing import TypedDict
    >>> User = TypedDict("User", {"id": int, "name": str, "age": int})
    >>> evaluate(pick[User, Literal["id", "name"]])
    TypedDict[{'id': int, 'name': str}]
    """

    type: "_only[fields[Record], _names_in[Record, _as_names[Keys]]]"


class _only(Template[L, Keys], memoised=False):
    type: as_typed_dict[select[L, contains[first[_1], Keys]]]


class omit(Template[Record, Keys]):
    """The TypedDict of the fields that Keys does not name. Each name must exist.

    >>> from typing import TypedDict
    >>> User = TypedDict("User", {"id": int, "name": str, "age": int})
    >>> evaluate(omit[User, Literal["id"]])
    TypedDict[{'name': str, 'age': int}]
    """

    type: "_all_but[fields[Record], _names_in[Record, _as_names[Keys]]]"


class _all_but(Template[L, Keys], memoised=False):
    type: as_typed_dict[erase_if[L, contains[first[_1], Keys]]]


class _as_names(Template[Keys], memoised=False):
    type: if_[is_type_list[Keys], Keys, from_literal[Keys]]


class _names_in(Template[Record, Keys], memoised=False):
    """Keys, if the record has them all."""

    type: "_unless_unknown[set_difference[Keys, transform[fields[Record], first]], Record, Keys]"


class _unless_unknown(Template[L, Record, Keys], memoised=False):
    type: if_[length[L], fail[Record, Literal[" has no field '"], head[L], Literal["'"]], Keys]


class partial(Template[Record]):
    """The TypedDict of the same fields, none of them required.

    >>> from typing import TypedDict
    >>> evaluate(partial[TypedDict("User", {"id": int, "name": str})])
    TypedDict[{'id': NotRequired[int], 'name': NotRequired[str]}]
    """

    type: as_typed_dict[transform[fields[Record], pair[first[_1], not_required[second[_1]]]]]

"""Records: taking a class with fields apart, and making a TypedDict.

A field is a pair of a name and a type. In a TypedDict the type may be `not_required` or `read_only`.
"""

from __future__ import annotations

from typing import Literal

from ..algorithms.filtering import select
from ..algorithms.searching import contains
from ..algorithms.transforming import transform
from ..core.declare.parameters import Function
from ..core.declare.statements import Data, Specialization, Template
from ..core.declare.where import Where
from ..core.pytypes import operations, origins
from ..core.pytypes.variables import TypeVar, Unbound
from ..functions import _1, apply
from ..lists.cells import head, is_type_list, length
from ..logic import fail, if_
from ..sets import set_difference
from ..tuples import pair, second
from ..variables import C, F, Key, Keys, L, More, T
from .unions import as_literal, as_union, from_literal

Record = TypeVar("Record", default=Unbound)
Field = TypeVar("Field", default=Unbound)
Name = TypeVar("Name", default=Literal["TypedDict"])
Chosen = TypeVar("Chosen", default=Unbound)
Unknown = TypeVar("Unknown", default=Unbound)


# Qualifiers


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


class _unqualified(Template[T], _kernel=operations.bare_type): ...


# Reading


class _names(Template[Record], _kernel=operations.field_names):
    """The list of the keys. No annotation is resolved."""


class _type_of(Template[Record, Key], _kernel=operations.type_of_field):
    """The qualified type of one field."""


class fields(Template[Record]):
    """The fields of a record, in order, with those that it inherits.

    A record is a TypedDict, a dataclass, a NamedTuple, a class of pydantic, attrs, msgspec or SQLAlchemy,
    a Protocol, or a plain class with annotations.

    >>> from typing import NamedTuple
    >>> Point = NamedTuple("Point", [("x", int), ("tags", list[str])])
    >>> to_python(fields[Point])
    [('x', <class 'int'>), ('tags', list[str])]
    """

    type: transform[_names[Record], pair[_1, _type_of[Record, _1]]]


class field_type(Template[Field]):
    """The type of a field or a parameter, without `not_required`, `read_only` or a parameter's kind.

    >>> evaluate(field_type[pair[Literal["age"], not_required[int]]])
    <class 'int'>
    """

    type: _unqualified[second[Field]]


class keys_of(Template[Record]):
    """The names of the fields, as a `Literal[...]`.

    >>> from typing import TypedDict
    >>> Eval[keys_of[TypedDict("User", {"id": int, "name": str})]]
    typing.Literal['id', 'name']
    """

    type: as_literal[_names[Record]]


class value_at(Template[Key, Record]):
    """The type of the field that Key names. A union of keys gives a union.

    >>> from typing import TypedDict
    >>> User = TypedDict("User", {"id": int, "name": str, "age": int})
    >>> Eval[value_at[Literal["id", "name"], User]]
    int | str
    """

    type: as_union[transform[_known[Key, Record], _type_of[Record, _1]]]


class _known(Template[Keys, Record], Where[Unknown, Chosen]):
    """Keys, which are a `Literal[...]` or a list, as a list. The record must have them all."""

    type: if_[length[Unknown], fail[Record, Literal[" has no field '"], head[Unknown], Literal["'"]], Chosen]
    Unknown: set_difference[Chosen, _names[Record]]
    Chosen: if_[is_type_list[Keys], Keys, from_literal[Keys]]


# Making


class _made_from(Template[L, Name, *More], _kernel=operations.record_from(pair.__definition__)):
    """`as_typed_dict`, told which records the fields came from."""


class as_typed_dict(
    Template[L, Name],
    _kernel=operations.record_from(
        pair.__definition__, origins.passing_origins(fields.__definition__, _made_from.__definition__)
    ),
):
    """The TypedDict with these fields. Its Name is for messages and schemas.

    If L is written in terms of `fields[R]`, the result keeps what R declared, as that of `pick` does.

    >>> Point = Eval[as_typed_dict[list_of[pair[Literal["x"], int]], Literal["Point"]]]
    >>> Point.__name__, Point.__annotations__
    ('Point', {'x': <class 'int'>})
    """


# Choosing fields


class pick(Template[Record, Keys], Where[Chosen]):
    """The TypedDict of the fields that Keys names, as a `Literal[...]` or a list. Each must exist.

    >>> from typing import TypedDict
    >>> User = TypedDict("User", {"id": int, "name": str, "age": int})
    >>> evaluate(pick[User, Literal["id", "name"]])
    TypedDict[{'id': int, 'name': str}]
    """

    type: _only[Record, select[_names[Record], contains[_1, Chosen]]]
    Chosen: _known[Keys, Record]


class omit(Template[Record, Keys]):
    """The TypedDict of the fields that Keys does not name. Each name must exist.

    >>> from typing import TypedDict
    >>> User = TypedDict("User", {"id": int, "name": str, "age": int})
    >>> evaluate(omit[User, Literal["id"]])
    TypedDict[{'name': str, 'age': int}]
    """

    type: _only[Record, set_difference[_names[Record], _known[Keys, Record]]]


class select_fields(Template[Record, Function[C]]):
    """The TypedDict of the fields whose type passes C.

    >>> from typing import TypedDict
    >>> User = TypedDict("User", {"id": int, "name": str, "is_admin": bool})
    >>> evaluate(select_fields[User, is_assignable[_1, int]])
    TypedDict[{'id': int, 'is_admin': bool}]
    """

    type: _only[Record, select[_names[Record], apply[C, _unqualified[_type_of[Record, _1]]]]]


class _only(Template[Record, Keys], _kernel=operations.only):
    """The record with the fields that Keys lists. The others are not resolved."""


# Marking keys


class partial(Template[Record]):
    """The TypedDict of the same fields, none of them required.

    >>> from typing import TypedDict
    >>> evaluate(partial[TypedDict("User", {"id": int, "name": str})])
    TypedDict[{'id': NotRequired[int], 'name': NotRequired[str]}]
    """

    type: _marked[Record, not_required]


class required(Template[Record]):
    """The TypedDict of the same fields, all of them required, and so none with a default.

    >>> from typing import TypedDict
    >>> evaluate(required[TypedDict("User", {"id": int, "name": str}, total=False)])
    TypedDict[{'id': int, 'name': str}]
    """

    type: _without_defaults[_marked[Record, _needed]]


class _needed(Template[T]):
    type: T


class _needed_after_all(Specialization[_needed[not_required[T]]]):
    type: T


class _without_defaults(Template[Record], _kernel=operations.without_defaults): ...


class as_read_only(Template[Record]):
    """The TypedDict of the same fields, all of them read-only.

    >>> from typing import TypedDict
    >>> evaluate(as_read_only[TypedDict("User", {"id": int})])
    TypedDict[{'id': ReadOnly[int]}]
    """

    type: _marked[Record, read_only]


class _marked(Template[Record, F]):
    """The record with F of each field's qualified type."""

    type: _retyped[Record, transform[_types_to_pass_on[Record], F]]


class _types_to_pass_on(Template[Record], _kernel=operations.types_to_pass_on):
    """The qualified types. One that is recursive, or cannot be read, is put off until it is needed."""


class _retyped(Template[Record, L], _kernel=operations.retyped):
    """The record with these types for its fields. One whose type is the same keeps what it declared."""


class deep_partial(Template[Record]):
    """As `partial`, and so is each record in its fields, also inside unions and containers, or recursive.

    A Protocol or a plain class in a field stays as it is.

    >>> from typing import TypedDict
    >>> Address = TypedDict("Address", {"city": str})
    >>> evaluate(deep_partial[TypedDict("User", {"homes": list[Address]})])
    TypedDict[{'homes': NotRequired[list[TypedDict[{'city': NotRequired[str]}]]]}]
    """

    type: partial[_with_nested[Record, deep_partial]]


class _nested_in(Template[T, F], _kernel=operations.nested_in):
    """T with `F[R]` for each record R in it. F is a bare template."""


class _with_nested(Template[Record, F], _kernel=operations.with_nested(_nested_in.__definition__)):
    """The record with `_nested_in` applied to each field's type."""


# Changing fields


class transform_fields(Template[Record, Function[F]]):
    """The TypedDict with F of each field's type. Qualifiers stay; a changed field loses its default.

    >>> from typing import NotRequired, TypedDict
    >>> evaluate(transform_fields[TypedDict("User", {"id": int, "name": NotRequired[str]}), list[_1]])
    TypedDict[{'id': list[int], 'name': NotRequired[list[str]]}]
    """

    type: _retyped[Record, transform[_names[Record], _inside_qualifiers[_type_of[Record, _1], F]]]


class _inside_qualifiers(Template[T, F]):
    type: apply[F, T]


class _inside_not_required(Specialization[_inside_qualifiers[not_required[T], F]]):
    type: not_required[_inside_qualifiers[T, F]]


class _inside_read_only(Specialization[_inside_qualifiers[read_only[T], F]]):
    type: read_only[apply[F, T]]


class transform_keys(Template[Record, Function[F]]):
    """The TypedDict with F of each field's name. All else stays.

    >>> from typing import TypedDict
    >>> evaluate(transform_keys[TypedDict("User", {"id": int}), str_upper])
    TypedDict[{'ID': int}]
    """

    type: _renamed[Record, transform[_names[Record], F]]


class _renamed(Template[Record, Keys], _kernel=operations.renamed): ...

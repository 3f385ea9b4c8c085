"""Records: taking a class with fields apart, and making a TypedDict.

A field is a pair of a name and a type. In a TypedDict the type may be `not_required` or `read_only`.
An operation that gives a record takes a union member by member, and lets `None` through.
"""

from __future__ import annotations

from typing import Literal

from ..algorithms.filtering import erase_if, select
from ..algorithms.loops import accumulate
from ..algorithms.searching import contains
from ..algorithms.transforming import transform
from ..core.declare.parameters import Function
from ..core.declare.statements import Data, Template
from ..core.declare.where import Where
from ..core.hints.shapes import NOT_REQUIRED, READ_ONLY, is_record
from ..core.hints.type_variables import TypeVar, Unbound
from ..core.jit.evaluator import compute, finishers
from ..core.run.lowering import lowered
from ..core.run.substitution import parts_in
from ..core.terms import Value, empty_list
from ..functions import _1, apply
from ..lists.cells import head, is_type_list, length
from ..logic import case_, default_, fail, if_, match_, not_, same_type, switch_
from ..sets import set_difference, set_intersection, set_union
from ..tuples import pair, second
from ..variables import C, F, G, Key, Keys, L, New, Old, T, Ts
from .field_origins import passing_origins, wrapping_calls
from .kernel_operations import bare_type, deferred, is_field
from .unions import as_literal, as_union, from_literal, from_union

Record = TypeVar("Record", default=Unbound)
Field = TypeVar("Field", default=Unbound)
Name = TypeVar("Name", default=Literal["TypedDict"])
Marked = TypeVar("Marked", default=None)
Other = TypeVar("Other", default=Unbound)
Members = TypeVar("Members", default=Unbound)
Inner = TypeVar("Inner", default=Unbound)
Names = TypeVar("Names", default=Unbound)
Chosen = TypeVar("Chosen", default=Unbound)
Unknown = TypeVar("Unknown", default=Unbound)


# Qualifiers


class not_required(Data[T], _head=NOT_REQUIRED):
    """`NotRequired[T]`, which a checker allows only in the declaration of a TypedDict.

    >>> evaluate(as_typed_dict[list_of[pair[Literal["age"], not_required[int]]]])
    TypedDict[{'age': NotRequired[int]}]
    """


class read_only(Data[T], _head=READ_ONLY):
    """`ReadOnly[T]`, which a checker allows only in the declaration of a TypedDict.

    >>> evaluate(as_typed_dict[list_of[pair[Literal["id"], read_only[int]]]])
    TypedDict[{'id': ReadOnly[int]}]
    """


class _unqualified(Template[T], _kernel=bare_type): ...


# Unions


class _each(Template[Record, Function[F]]):
    """The union of F of each member."""

    type: as_union[transform[from_union[Record], if_[same_type[_1, None], None, apply[F, _1]]]]


class _names_in_any(Template[Record], Where[Members]):
    type: accumulate[transform[Members, _names], empty_list, set_union]
    Members: erase_if[from_union[Record], same_type[_1, None]]


class _names_in_all(Template[Record]):
    type: accumulate[transform[from_union[Record], _names], _names_in_any[Record], set_intersection]


# Reading


class _names(Template[Record], _kernel=deferred("deriving.names")):
    """The list of the keys. No annotation is resolved."""


class _type_of(Template[Record, Key], _kernel=deferred("deriving.type_of")):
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
    """The names of the fields, as a `Literal[...]`. A union has those that all its members have.

    >>> from typing import TypedDict
    >>> Eval[keys_of[TypedDict("User", {"id": int, "name": str})]]
    typing.Literal['id', 'name']
    """

    type: as_literal[_names_in_all[Record]]


class value_at(Template[Key, Record]):
    """The type of the field that Key names. A union of keys, or of records, gives a union.

    >>> from typing import TypedDict
    >>> User = TypedDict("User", {"id": int, "name": str, "age": int})
    >>> Eval[value_at[Literal["id", "name"], User]]
    int | str
    """

    type: as_union[transform[_known[Key, Record, _names_in_all[Record]], _type_in_each[Record, _1]]]


class _type_in_each(Template[Record, Key]):
    type: _each[Record, _type_of[_1, Key]]


class _known(Template[Keys, Record, Names], Where[Unknown, Chosen]):
    """Keys, which are a `Literal[...]` or a list, as a list. All must be among the record's Names."""

    type: if_[length[Unknown], fail[Record, Literal[" has no field '"], head[Unknown], Literal["'"]], Chosen]
    Unknown: erase_if[Chosen, contains[_1, Names]]
    Chosen: if_[is_type_list[Keys], Keys, from_literal[Keys]]


# Making


class _made_from(Template[L, Name, *Ts], _kernel=deferred("deriving.from_list")):
    """`as_typed_dict`, told which records the fields came from."""


class as_typed_dict(
    Template[L, Name], _kernel=deferred("deriving.from_list", passing_origins(fields, _made_from))
):
    """The TypedDict with these fields. Its Name is for messages and schemas.

    If L comes from `fields[R]`, each key that R has keeps what R declared, as in `pick`.

    >>> Point = Eval[as_typed_dict[list_of[pair[Literal["x"], int]], Literal["Point"]]]
    >>> Point.__name__, Point.__annotations__
    ('Point', {'x': <class 'int'>})
    """


class _with_origins(
    Template[T, *Ts],
    _kernel=deferred("deriving.with_origins", passing_origins(fields, _made_from, is_wrapper=True)),
):
    """T, which a user's template made from a list of fields, with what the records Ts declared for those."""


class _evaluated(
    Template[T, *Ts],
    _kernel=deferred("deriving.note_as_evaluated", passing_origins(fields, _made_from, is_wrapper=True)),
):
    """T, a result that holds fields of the records Ts, and that a later expression may use."""


def _keeping_origins(expression: Value, result: Value) -> Value:
    """Evaluate again with those two wrappers, if the result holds a record or a field."""
    if not (fields.__definition__.memo or fields.__definition__.has_lost_results):  # it has never run
        return result
    parts, wrapped = parts_in(result, is_record), expression
    has_fields = any(map(is_field, parts))
    if has_fields or any(map(is_record, parts)):
        wrapped = wrapping_calls(expression, _with_origins, as_typed_dict, _made_from)
        wrapped = _evaluated.__definition__.term((wrapped,)) if has_fields else wrapped
    return result if wrapped is expression else compute(lowered(wrapped))


finishers.append(_keeping_origins)


# Choosing fields


class pick(Template[Record, Keys]):
    """The TypedDict of the fields that Keys names, as a `Literal[...]` or a list. Each must exist.

    In a union, each member gives the keys that it has, and some member must have each key.

    >>> from typing import TypedDict
    >>> User = TypedDict("User", {"id": int, "name": str, "age": int})
    >>> evaluate(pick[User, Literal["id", "name"]])
    TypedDict[{'id': int, 'name': str}]
    """

    type: _each[Record, _only[_1, _known[Keys, Record, _names_in_any[Record]]]]


class omit(Template[Record, Keys]):
    """The TypedDict of the fields that Keys does not name. Each name must exist.

    >>> from typing import TypedDict
    >>> User = TypedDict("User", {"id": int, "name": str, "age": int})
    >>> evaluate(omit[User, Literal["id"]])
    TypedDict[{'name': str, 'age': int}]
    """

    type: _each[Record, _only[_1, set_difference[_names[_1], _known[Keys, Record, _names_in_any[Record]]]]]


class select_fields(Template[Record, Function[C]]):
    """The TypedDict of the fields whose type passes C.

    >>> from typing import TypedDict
    >>> User = TypedDict("User", {"id": int, "name": str, "is_admin": bool})
    >>> evaluate(select_fields[User, is_assignable[_1, int]])
    TypedDict[{'id': int, 'is_admin': bool}]
    """

    type: _each[Record, _selected[_1, C]]


class _selected(Template[Record, C]):
    type: _only[Record, select[_names[Record], apply[C, _unqualified[_type_of[Record, _1]]]]]


class _only(Template[Record, Keys], _kernel=deferred("deriving.only")):
    """The record with those of its fields that Keys lists. The others are not resolved."""


class fields_only(Template[Record]):
    """The TypedDict of the same names, types, `Annotated` metadata and plain defaults, and nothing else.

    `WithFields` refuses to lose a validator, a hook or a configuration. This says that less is meant.

    >>> from dataclasses import dataclass
    >>> @dataclass
    ... class Span:
    ...     start: int
    ...     end: int = 0
    ...
    ...     def __post_init__(self):
    ...         assert self.start <= self.end
    >>> @dataclass
    ... class Draft(WithFields[fields_only[Span]]): ...
    >>> Draft(5)
    Draft(start=5, end=0)
    """

    type: _each[Record, _unguarded[_1, _unguarded_in]]


class _unguarded(Template[Record, F], _kernel=deferred("deriving.fields_only")):
    """The record without what guards it. F, a bare template, does the same to those in a field's type."""


class _unguarded_in(Template[T, F], _kernel=deferred("deriving.only_fields_in")):
    """T with `_unguarded[R, F]` for each computed record R in it."""


# Merging


class merge_records(Template[Record, Other]):
    """Record's fields, then Other's new ones. Other's type wins, and either can require a key.

    >>> from typing import NotRequired, TypedDict
    >>> Draft = TypedDict("Draft", {"id": int, "title": str})
    >>> evaluate(merge_records[Draft, TypedDict("Stored", {"id": NotRequired[str], "at": float})])
    TypedDict[{'id': str, 'title': str, 'at': float}]
    """

    type: _each[Record, _merged_with_each[_1, Other]]


class _merged_with_each(Template[Record, Other]):
    type: _each[Other, _merged[Record, _1]]


class _merged(Template[Record, Other], Where[L, Names]):
    type: _made_from_both[L, Literal["TypedDict"], Record, Other]
    L: transform[Names, pair[_1, _merged_type[_1, Record, Other]]]
    Names: set_union[_names[Record], _names[Other]]


class _made_from_both(Template[L, Name, *Ts], _kernel=deferred("deriving.from_list")):
    """As `_made_from`. It is another template so that `_keeping_origins` passes over a merge."""


class _merged_type(Template[Key, Record, Other], Where[Old, New]):
    type: switch_[
        case_[not_[contains[Key, _names[Other]]], Old],
        case_[not_[contains[Key, _names[Record]]], New],
        case_[same_type[Old, _needed[Old]], _needed[New]],
        default_[New],
    ]
    Old: _type_to_pass_on[Record, Key]
    New: _type_to_pass_on[Other, Key]


class _needed(Template[T], Where[Inner]):
    type: match_[T, case_[not_required[Inner], Inner], default_[T]]


class _type_to_pass_on(Template[Record, Key], _kernel=deferred("deriving.type_to_pass_on")):
    """The qualified type. One that is recursive, or cannot be read, is put off until it is needed."""


# Marking keys


class partial(Template[Record, Marked]):
    """The TypedDict of the same fields, none of them required.

    With keys as Marked, only those change.

    >>> from typing import TypedDict
    >>> evaluate(partial[TypedDict("User", {"id": int, "name": str})])
    TypedDict[{'id': NotRequired[int], 'name': NotRequired[str]}]
    """

    type: _each[Record, _marked[_1, _to_mark[Marked, Record], not_required]]


class required(Template[Record, Marked]):
    """The TypedDict of the same fields, all of them required, and so none with a default.

    With keys as Marked, only those change.

    >>> from typing import TypedDict
    >>> evaluate(required[TypedDict("User", {"id": int, "name": str}, total=False)])
    TypedDict[{'id': int, 'name': str}]
    """

    type: _each[Record, _required[_1, _to_mark[Marked, Record]]]


class as_read_only(Template[Record]):
    """The TypedDict of the same fields, all of them read-only.

    >>> from typing import TypedDict
    >>> evaluate(as_read_only[TypedDict("User", {"id": int})])
    TypedDict[{'id': ReadOnly[int]}]
    """

    type: _each[Record, _marked[_1, _names[_1], read_only]]


class _to_mark(Template[Keys, Record], Where[Names]):
    type: if_[same_type[Keys, None], Names, _known[Keys, Record, Names]]
    Names: _names_in_any[Record]


class _marked(Template[Record, Keys, F], _kernel=deferred("deriving.marked")):
    """The record with the qualifier F on each key that Keys lists. No type need be resolved."""


class _required(Template[Record, Keys], _kernel=deferred("deriving.required")):
    """The record with no `not_required` and no default for each key that Keys lists."""


class deep_partial(Template[Record]):
    """As `partial`, and so is each record in its fields, also inside unions and containers, or recursive.

    A Protocol or a plain class in a field stays as it is.

    >>> from typing import TypedDict
    >>> Address = TypedDict("Address", {"city": str})
    >>> evaluate(deep_partial[TypedDict("User", {"homes": list[Address]})])
    TypedDict[{'homes': NotRequired[list[TypedDict[{'city': NotRequired[str]}]]]}]
    """

    type: _each[Record, partial[_with_nested[_1, deep_partial, _nested_in]]]


class _nested_in(Template[T, F], _kernel=deferred("deriving.nested_in")):
    """T with `F[R]` for each record R in it. F is a bare template."""


class _with_nested(Template[Record, F, G], _kernel=deferred("deriving.with_nested")):
    """The record with `G[T, F]` for the type T of each field. Both are bare templates."""


# Changing fields


class transform_fields(Template[Record, Function[F]]):
    """The TypedDict with F of each field's type. Qualifiers stay, and so does a default if F widens.

    >>> from typing import NotRequired, TypedDict
    >>> evaluate(transform_fields[TypedDict("User", {"id": int, "name": NotRequired[str]}), list[_1]])
    TypedDict[{'id': list[int], 'name': NotRequired[list[str]]}]
    """

    type: _each[Record, _with_types[_1, F]]


class _with_types(Template[Record, F]):
    type: _retyped[Record, transform[_names[Record], _inside_qualifiers[_type_of[Record, _1], F]]]


class _retyped(Template[Record, L], _kernel=deferred("deriving.retyped")):
    """The record with these types for its fields. One that is the same or wider keeps its declaration."""


class _inside_qualifiers(Template[T, F], Where[Inner]):
    type: match_[
        T,
        case_[not_required[Inner], not_required[_inside_qualifiers[Inner, F]]],
        case_[read_only[Inner], read_only[apply[F, Inner]]],
        default_[apply[F, T]],
    ]


class transform_keys(Template[Record, Function[F]]):
    """The TypedDict with F of each field's name. All else stays.

    >>> from typing import TypedDict
    >>> evaluate(transform_keys[TypedDict("User", {"id": int}), str_upper])
    TypedDict[{'ID': int}]
    """

    type: _each[Record, _renamed[_1, transform[_names[_1], F]]]


class _renamed(Template[Record, Keys], _kernel=deferred("deriving.renamed")): ...

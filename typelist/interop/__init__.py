"""Computing Python's own types.

evaluating   `Eval`, which makes an annotation of an expression
unions       tuples, unions and literals
records      the fields of a class, and the TypedDicts that are made from them
reflection   assignability, type arguments, metadata and an Enum's members
signatures   the types of functions
calls        `Constant` and `Keywords`, for the parameters of a generic function
classes      `WithFields`, which makes a real class of a record (`declaring`, `defaults`)
"""

from .calls import Constant, Keywords
from .classes import WithFields
from .evaluating import Eval
from .records import (
    as_read_only,
    as_typed_dict,
    deep_partial,
    field_type,
    fields,
    keys_of,
    not_required,
    omit,
    partial,
    pick,
    read_only,
    required,
    select_fields,
    transform_fields,
    transform_keys,
    value_at,
)
from .reflection import arguments_as, has_metadata, is_assignable, members
from .signatures import as_callable, parameters, return_type
from .unions import as_literal, as_tuple, as_union, from_literal, from_tuple, from_union

__all__ = [
    "Constant",
    "Eval",
    "Keywords",
    "WithFields",
    "arguments_as",
    "as_callable",
    "as_literal",
    "as_read_only",
    "as_tuple",
    "as_typed_dict",
    "as_union",
    "deep_partial",
    "field_type",
    "fields",
    "from_literal",
    "from_tuple",
    "from_union",
    "has_metadata",
    "is_assignable",
    "keys_of",
    "members",
    "not_required",
    "omit",
    "parameters",
    "partial",
    "pick",
    "read_only",
    "required",
    "return_type",
    "select_fields",
    "transform_fields",
    "transform_keys",
    "value_at",
]

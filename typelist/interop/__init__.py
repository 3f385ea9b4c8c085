"""Computing Python's own types: `Eval`, tuples and unions, and records."""

from .calls import Constant, Keywords
from .classes import WithFields
from .evaluating import Eval
from .records import as_typed_dict, field_type, fields, not_required, omit, partial, pick, read_only
from .unions import as_literal, as_tuple, as_union, from_literal, from_tuple, from_union

__all__ = [
    "Constant",
    "Eval",
    "Keywords",
    "WithFields",
    "as_literal",
    "as_tuple",
    "as_typed_dict",
    "as_union",
    "field_type",
    "fields",
    "from_literal",
    "from_tuple",
    "from_union",
    "not_required",
    "omit",
    "partial",
    "pick",
    "read_only",
]

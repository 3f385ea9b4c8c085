"""Type-level metaprogramming: type lists and metafunctions, evaluated by class statements.

    >>> N = TypeVar("N")
    >>> class square(Template[N]):
    ...     type: times[N, N]
    >>> class squares(transform[type_list_n[1, 2, 3], square]): ...
    >>> to_python(squares)
    [1, 4, 9]

The public names are those in `__all__`. The modules are there to be read, and the README suggests an order.
"""

import functools
import importlib
from typing import TYPE_CHECKING

from . import pickles
from .algorithms.filtering import count, count_if, erase_if, partition, select, type_count
from .algorithms.loops import accumulate, fold_right, for_, partial_sum
from .algorithms.searching import all_of, any_of, contains, find_if, index_of, index_of_if, none_of
from .algorithms.shuffling import random_shuffle, shuffle
from .algorithms.sorting import is_sorted, max_element, min_element, sort
from .algorithms.transforming import (
    enumerate_,
    flat_map,
    intersperse,
    replace,
    replace_if,
    transform,
    transform2,
    transform_if,
    transform_tail,
    transform_tail_if,
    zip_,
)
from .conversion import from_python
from .core.declare import expressions as _expressions
from .core.declare.parameters import Function, Integer, TypeList
from .core.declare.statements import Accessor, Data, Specialization, Template
from .core.declare.where import Where
from .core.errors import LimitError, TemplateError
from .core.evaluation import evaluate, to_python
from .core.hints import shapes as _shapes
from .core.hints.type_variables import TypeVar, Unbound
from .core.hints.typing_objects import Writer as _Writer
from .core.run.resources.limits import limits
from .core.run.resources.stats import stats
from .core.run.resources.units import unit
from .core.run.session import unlocked as _unlocked
from .core.terms import empty_list, empty_type
from .functions import (
    _,
    _1,
    _2,
    _3,
    _4,
    _5,
    apply,
    bind1st,
    bind2nd,
    compose,
    in_unit,
    is_valid,
    lambda_,
    outer,
)
from .integers import (
    abs_,
    bit_and,
    bit_count,
    bit_length,
    bit_not,
    bit_or,
    bit_xor,
    dec,
    divides,
    equal_to,
    factorial,
    greater,
    greater_equal,
    inc,
    int_,
    less,
    less_equal,
    max_,
    min_,
    minus,
    modulus,
    negate,
    not_equal_to,
    plus,
    pow_,
    rand,
    shift_left,
    shift_right,
    times,
)
from .lists.building import flatten, generate, generator, iota, merge, repeat
from .lists.cells import (
    head,
    is_organized,
    is_type_list,
    length,
    list_of,
    normalize,
    organize,
    tail,
    type_list,
    type_list_n,
    unpack,
)
from .lists.ends import append, last, pop_back, prepend, push_back, push_front, reverse
from .lists.indexing import erase, insert, set_at, type_at
from .lists.slicing import chunks, drop, rotate, slice_, split, split_on, starts_with, take, windows
from .logic import (
    and_,
    bool_,
    case_,
    default_,
    fail,
    false_,
    if_,
    match_,
    not_,
    one_of,
    or_,
    same_type,
    static_assert,
    super_subclass,
    super_subclass_strict,
    switch_,
    true_,
)
from .tuples import fifth, first, fourth, make_pair, make_tuple, pair, second, third, tuple_, with_field

__version__ = "0.2.0"

# fmt: off
__all__ = [
    "Accessor", "Constant", "Data", "Eval", "Function", "Integer", "Keywords", "LimitError", "Specialization",
    "Template", "TemplateError", "TypeList", "TypeVar", "UNSET", "Unbound", "Unset", "Where", "WithFields",
    "_", "_1", "_2", "_3", "_4", "_5", "abs_", "accumulate", "all_of", "and_", "any_of", "append", "apply",
    "arguments_as", "as_callable", "as_literal", "as_map", "as_read_only", "as_set", "as_tuple",
    "as_typed_dict", "as_union", "bases_first", "bind1st", "bind2nd", "bit_and", "bit_count", "bit_length",
    "bit_not", "bit_or", "bit_xor", "bool_", "case_", "char_code", "chunks", "compose", "contains", "count",
    "count_if", "dec", "deep_partial", "default_", "derived_first", "divides", "drop", "empty_list",
    "empty_type", "enumerate_", "equal_to", "erase", "erase_if", "evaluate", "factorial", "fail", "false_",
    "field_type", "fields", "fields_only", "fifth", "find_if", "first", "flat_map", "flatten", "fold_right",
    "for_", "fourth", "from_char_code", "from_literal", "from_python", "from_tuple", "from_union", "generate",
    "generator", "greater", "greater_equal", "has_metadata", "head", "if_", "in_unit", "inc", "index_of",
    "index_of_if", "inherit", "insert", "int_", "intersperse", "iota", "is_assignable", "is_map",
    "is_organized", "is_set", "is_sorted", "is_subset", "is_type_list", "is_valid", "keys_of", "lambda_",
    "last", "length", "less", "less_equal", "limits", "list_of", "make_pair", "make_tuple", "map_at",
    "map_contains", "map_erase", "map_get", "map_keys", "map_merge", "map_set", "map_update", "map_values",
    "match_", "max_", "max_element", "members", "merge", "merge_records", "min_", "min_element", "minus",
    "modulus", "negate", "none_of", "normalize", "not_", "not_equal_to", "not_required", "omit", "one_of",
    "or_", "organize", "outer", "pair", "parameters", "partial", "partial_sum", "partition", "permutations",
    "pick", "plus", "pop_back", "pow_", "power_set", "prepend", "product", "push_back", "push_front", "rand",
    "random_shuffle", "read_only", "repeat", "replace", "replace_if", "required", "return_type", "reverse",
    "rotate", "same_set", "same_type", "second", "select", "select_fields", "set_at", "set_difference",
    "set_erase", "set_insert", "set_intersection", "set_union", "shift_left", "shift_right", "shuffle",
    "slice_", "sort", "split", "split_on", "starts_with", "static_assert", "stats", "str_capitalize",
    "str_chars", "str_concat", "str_contains", "str_ends_with", "str_find", "str_join", "str_length",
    "str_lower", "str_replace", "str_slice", "str_split", "str_starts_with", "str_strip", "str_upper",
    "super_subclass", "super_subclass_strict", "switch_", "tail", "take", "third", "times", "to_int",
    "to_python", "to_str", "transform", "transform2", "transform_fields", "transform_if", "transform_keys",
    "transform_tail", "transform_tail_if", "true_", "tuple_", "type_at", "type_count", "type_list",
    "type_list_n", "unique", "unique_first", "unique_first_if", "unique_if", "unit", "unpack", "value_at",
    "windows", "with_field", "zip_",
]
# fmt: on

pickles.restore_former_modules(__name__, pickles.FORMER_MODULES)
pickles.pickle_from(__name__, empty_list, empty_type, Unbound, _expressions.rebuild, _shapes.Held)
pickles.pickle_from(__name__, evaluate, from_python, to_python, limits, stats, type(stats()))

#: The names under which a pickle has the options of a record's fields.
_PICKLED_OPTIONS = ("_Hook", "_Rename", "_Rules", "__options_in", "__unpickled")

#: Many programs need none of these, so they load in this order until one has the name that is asked for.
_LOADED_AT_FIRST_USE = (
    ".strings",
    ".algorithms.uniqueness",
    ".sets",
    ".maps",
    ".algorithms.combinations",
    ".algorithms.inheritance",
    ".computed.unions",
    ".computed.records",
    ".computed.evaluating",
    ".computed.with_fields",
    ".computed.unset",
    ".computed.call_parameters",
    ".computed.reflection",
    ".computed.signatures",
)

if TYPE_CHECKING:
    from .algorithms.combinations import permutations, power_set, product
    from .algorithms.inheritance import bases_first, derived_first, inherit
    from .algorithms.uniqueness import unique, unique_first, unique_first_if, unique_if
    from .computed.call_parameters import Constant, Keywords
    from .computed.evaluating import Eval
    from .computed.records import (
        as_read_only,
        as_typed_dict,
        deep_partial,
        field_type,
        fields,
        fields_only,
        keys_of,
        merge_records,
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
    from .computed.reflection import arguments_as, has_metadata, is_assignable, members
    from .computed.signatures import as_callable, parameters, return_type
    from .computed.unions import as_literal, as_tuple, as_union, from_literal, from_tuple, from_union
    from .computed.unset import UNSET, Unset
    from .computed.with_fields import WithFields
    from .maps import (
        as_map,
        is_map,
        map_at,
        map_contains,
        map_erase,
        map_get,
        map_keys,
        map_merge,
        map_set,
        map_update,
        map_values,
    )
    from .sets import (
        as_set,
        is_set,
        is_subset,
        same_set,
        set_difference,
        set_erase,
        set_insert,
        set_intersection,
        set_union,
    )
    from .strings import (
        char_code,
        from_char_code,
        str_capitalize,
        str_chars,
        str_concat,
        str_contains,
        str_ends_with,
        str_find,
        str_join,
        str_length,
        str_lower,
        str_replace,
        str_slice,
        str_split,
        str_starts_with,
        str_strip,
        str_upper,
        to_int,
        to_str,
    )
else:

    def __getattr__(name):
        if name in _PICKLED_OPTIONS:
            _Writer.load_classes()  # which puts them here, with `pickle_from`
            return globals()[name]
        for module in _LOADED_AT_FIRST_USE if name in __all__ else ():
            if hasattr(loaded := _load(module), name):
                return getattr(loaded, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


@functools.cache
def _load(module: str) -> object:
    return _unlocked(lambda: importlib.import_module(module, __name__))


_Writer.load_classes = lambda: _load(".computed.classes.result_classes")


def __dir__() -> list[str]:
    return __all__

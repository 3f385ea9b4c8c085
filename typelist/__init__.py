"""Type-level metaprogramming: type lists and metafunctions, evaluated by class statements.

    >>> N = TypeVar("N")
    >>> class square(Template[N]):
    ...     type: times[N, N]
    >>> class squares(transform[type_list_n[1, 2, 3], square]): ...
    >>> to_python(squares)
    [1, 4, 9]

The public names are those in `__all__`. The modules are there to be read; a good order is `cells`,
`lists`, `functions`, `loops`, `transforming`, `filtering`, `sorting`, `sets`, `records`. The evaluator
is in `core`.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .cells import (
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
    )
    from .combinators import bind1st, bind2nd, compose
    from .conversion import from_python
    from .core.budget import limits, stats
    from .core.errors import LimitError, TemplateError
    from .core.evaluation import evaluate, to_python
    from .core.notation import Data, Specialization, Template
    from .core.parameters import Function, Integer, TypeList, TypeVar, Unbound
    from .core.terms import empty_list, empty_type
    from .core.units import unit
    from .ends import last, push_back, push_front, reverse
    from .filtering import count, count_if, erase_if, select, type_count
    from .finding import find_if, index_of, index_of_if
    from .functions import _, _1, _2, _3, _4, _5, apply, lambda_, outer
    from .generators import generate, generator
    from .inheritance import bases_first, derived_first
    from .integers import (
        bit_and,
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
    from .interop import Eval, as_literal, as_tuple, as_union, from_literal, from_tuple, from_union
    from .isolation import in_unit, is_valid
    from .lists import erase, merge, set_at, split, type_at
    from .logic import (
        and_,
        bool_,
        case_,
        default_,
        fail,
        false_,
        if_,
        not_,
        or_,
        same_type,
        static_assert,
        super_subclass,
        switch_,
        true_,
    )
    from .loops import accumulate, for_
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
        map_values,
    )
    from .pairs import first, pair, second, tuple_
    from .pairwise import transform2
    from .queries import all_of, any_of, contains, max_element, min_element, none_of
    from .records import as_typed_dict, field_type, fields, not_required, omit, partial, pick, read_only
    from .sequences import enumerate_, flat_map, iota, permutations, product, repeat, zip_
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
    from .shuffling import random_shuffle, shuffle
    from .slicing import drop, insert, partition, slice_, take
    from .sorting import is_sorted, sort
    from .suffixes import transform_tail, transform_tail_if
    from .transforming import transform, transform_if
    from .tuples import fifth, fourth, make_pair, make_tuple, third
    from .uniqueness import unique, unique_first, unique_first_if, unique_if

# Nothing loads until one of its names is asked for. A short program pays only for the first few of
# these, and mypy, which imports this package to reach the plugin, pays for none.
_MODULES = (
    *("core.budget", "core.errors", "core.evaluation", "core.parameters", "core.notation", "core.terms"),
    *("functions", "logic", "integers", "cells", "pairs", "conversion", "lists", "transforming", "filtering"),
    *("generators", "shuffling", "tuples", "ends", "loops", "finding", "core.units", "pairwise", "sorting"),
    *("combinators", "uniqueness", "suffixes", "slicing", "sequences", "queries", "sets", "maps"),
    *("inheritance", "isolation", "interop", "records"),
)
_loaded: set[str] = set()

__all__ = [
    "Data",
    "Eval",
    "Function",
    "Integer",
    "LimitError",
    "Specialization",
    "Template",
    "TemplateError",
    "TypeList",
    "TypeVar",
    "Unbound",
    "_",
    "_1",
    "_2",
    "_3",
    "_4",
    "_5",
    "accumulate",
    "all_of",
    "and_",
    "any_of",
    "apply",
    "as_literal",
    "as_map",
    "as_set",
    "as_tuple",
    "as_typed_dict",
    "as_union",
    "bases_first",
    "bind1st",
    "bind2nd",
    "bit_and",
    "bit_not",
    "bit_or",
    "bit_xor",
    "bool_",
    "case_",
    "compose",
    "contains",
    "count",
    "count_if",
    "dec",
    "default_",
    "derived_first",
    "divides",
    "drop",
    "empty_list",
    "empty_type",
    "enumerate_",
    "equal_to",
    "erase",
    "erase_if",
    "evaluate",
    "factorial",
    "fail",
    "false_",
    "field_type",
    "fields",
    "fifth",
    "find_if",
    "first",
    "flat_map",
    "for_",
    "fourth",
    "from_literal",
    "from_python",
    "from_tuple",
    "from_union",
    "generate",
    "generator",
    "greater",
    "greater_equal",
    "head",
    "if_",
    "in_unit",
    "inc",
    "index_of",
    "index_of_if",
    "insert",
    "int_",
    "iota",
    "is_map",
    "is_organized",
    "is_set",
    "is_sorted",
    "is_subset",
    "is_type_list",
    "is_valid",
    "lambda_",
    "last",
    "length",
    "less",
    "less_equal",
    "limits",
    "list_of",
    "make_pair",
    "make_tuple",
    "map_at",
    "map_contains",
    "map_erase",
    "map_get",
    "map_keys",
    "map_merge",
    "map_set",
    "map_values",
    "max_",
    "max_element",
    "merge",
    "min_",
    "min_element",
    "minus",
    "modulus",
    "negate",
    "none_of",
    "normalize",
    "not_",
    "not_equal_to",
    "not_required",
    "omit",
    "or_",
    "organize",
    "outer",
    "pair",
    "partial",
    "partition",
    "permutations",
    "pick",
    "plus",
    "pow_",
    "product",
    "push_back",
    "push_front",
    "rand",
    "random_shuffle",
    "read_only",
    "repeat",
    "reverse",
    "same_set",
    "same_type",
    "second",
    "select",
    "set_at",
    "set_difference",
    "set_erase",
    "set_insert",
    "set_intersection",
    "set_union",
    "shift_left",
    "shift_right",
    "shuffle",
    "slice_",
    "sort",
    "split",
    "static_assert",
    "stats",
    "super_subclass",
    "switch_",
    "tail",
    "take",
    "third",
    "times",
    "to_python",
    "transform",
    "transform2",
    "transform_if",
    "transform_tail",
    "transform_tail_if",
    "true_",
    "tuple_",
    "type_at",
    "type_count",
    "type_list",
    "type_list_n",
    "unique",
    "unique_first",
    "unique_first_if",
    "unique_if",
    "unit",
    "zip_",
]


def _load(module: str) -> None:
    names = vars(__import__(f"{__name__}.{module}", fromlist=["__name__"]))
    for name in names.keys() & __all__:
        if names[name].__module__.startswith(__name__):  # not another library's `partial` or `product`
            globals()[name] = names[name]
    _loaded.add(module)


if not TYPE_CHECKING:  # or a checker would accept any name

    def __getattr__(name: str) -> object:
        if name in __all__:
            for module in _MODULES:
                if module not in _loaded:
                    _load(module)
                if name in globals():
                    return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__

"""`TypeAliasType`, and the spellings of Python 3.12."""

import sys
from typing import Literal, Union

import pytest
from typing_extensions import TypeAliasType

import typelist
from tests.library.support import A, B, L, N, assert_gives, message_of
from typelist import (
    Eval,
    Specialization,
    Template,
    TemplateError,
    dec,
    evaluate,
    from_union,
    head,
    if_,
    length,
    plus,
    tail,
    to_python,
    transform,
)

final = TypeAliasType("final", if_[length[tail[L]], "final[tail[L]]", head[L]], type_params=(L,))
total = TypeAliasType("total", if_[N, plus[N, "total[dec[N]]"], 0], type_params=(N,))
Swapped = TypeAliasType("Swapped", dict[B, A], type_params=(A, B))
Number = TypeAliasType("Number", int | float)
Json = TypeAliasType("Json", Union[int, list["Json"]])  # noqa: UP007
Tree = TypeAliasType("Tree", Union[A, list["Tree[A]"]], type_params=(A,))  # noqa: UP007


@pytest.mark.usefixtures("each_tier")
def test_an_alias_is_a_template():
    assert_gives(final[[1, 2, 3]], 3)
    assert_gives(transform[[3, 2000], total], [6, 2001000])
    assert evaluate(dec[total[2]]) is evaluate(2)


def test_an_alias_of_an_ordinary_type_is_that_type():
    assert Eval[Swapped[int, str]] == dict[str, int]
    assert to_python(from_union[Number]) == [float, int]


def test_an_alias_that_contains_itself_stays_a_name():
    assert Eval[list[Json]] == list[Json]
    assert Eval[Tree[head[[int]]]] == Tree[int]


def test_an_alias_is_a_pattern():
    class key_of(Template[L]): ...

    class key_of_swapped(Specialization[key_of[Swapped[A, B]]]):
        type: B

    assert_gives(key_of[dict[int, str]], int)


def test_misuse():
    assert message_of(final[[]]).startswith("tail: expected a list with at least one item")
    assert message_of(total[1, 2]) == "total: expected 1 argument [N], got 2"
    with pytest.raises(TemplateError, match="name 'nowhere' is not defined"):
        evaluate(TypeAliasType("lost", list["nowhere"]))  # noqa: F821


STATEMENTS = """
type last_of[L] = if_[length[tail[L]], last_of[tail[L]], head[L]]
type is_even[N] = if_[N, is_odd[dec[N]], true_]
type is_odd[N] = if_[N, is_even[dec[N]], false_]
type lists[*Ts] = as_tuple[transform[list_of[*Ts], list[_1]]]
type nested[N] = list[if_[N, nested[dec[N]], int]]
type Json = int | list[Json] | dict[str, Json]
type Computed = Eval[as_tuple[[int, str]]]
type Flipped[T] = Eval[as_tuple[reverse[from_tuple[T]]]]

class swap[T](Template): ...
class swap_dict[K, V](Specialization[swap[dict[K, V]]]):
    type: dict[V, K]

def wrap[*Ts](*args: *Ts) -> Eval[lists[*Ts]]: ...
"""


@pytest.mark.skipif(sys.version_info < (3, 12), reason="needs the type statement")
@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("last_of[iota[3000]]", "Literal[2999]"),
        ("as_tuple[transform[[3, 4], is_even]]", "tuple[Literal[False], Literal[True]]"),
        ("lists[int, str]", "tuple[list[int], list[str]]"),
        ("nested[1]", "list[list[int]]"),
        ("Json | None", "Json | None"),
        ("Flipped[Computed]", "tuple[str, int]"),
        ("swap[dict[int, str]]", "dict[str, int]"),
        ("wrap.__annotations__['return'][int]", "tuple[list[int]]"),
    ],
)
def test_statements(expression, expected):
    names = {name: getattr(typelist, name) for name in typelist.__all__} | {
        "Literal": Literal,
        "__name__": "x",
    }
    exec(STATEMENTS, names)
    assert Eval[eval(expression, names)] == eval(expected, names)

import collections.abc
import dataclasses
import enum
import pickle
import subprocess
import sys
import typing
from typing import Annotated, Any, Literal, Never, NewType, ParamSpec, TypeVarTuple, get_type_hints

import pydantic
import pytest
import typing_extensions
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import A, B, L, N, assert_gives, message_of, quick
from typelist import (
    Constant,
    Eval,
    Keywords,
    Specialization,
    Template,
    TemplateError,
    TypeVar,
    _,
    _1,
    apply,
    as_literal,
    as_tuple,
    as_union,
    evaluate,
    from_literal,
    from_python,
    from_tuple,
    from_union,
    head,
    inc,
    list_of,
    pair,
    reverse,
    same_set,
    to_python,
    transform,
    type_list_n,
    unit,
)

Ts = TypeVarTuple("Ts")
P = ParamSpec("P")
Callable = collections.abc.Callable
UserId = NewType("UserId", int)
Colour = enum.Enum("Colour", "RED GREEN")


class Box(typing.Generic[A]): ...


class Handler(typing.Generic[P]): ...


def compound(inner):
    several = st.lists(inner, max_size=3)
    return st.one_of(
        inner.map(lambda t: list[t]),
        inner.map(lambda t: tuple[t, ...]),
        inner.map(lambda t: Callable[..., t]),
        inner.map(lambda t: Annotated[t, "note", 1.5]),
        inner.map(lambda t: t | None),
        several.map(lambda ts: tuple[tuple(ts)]),
        st.builds(lambda ts, t: Callable[ts, t], several, inner),
        st.builds(lambda k, v: dict[k, v], inner, inner),
    )


leaves = st.sampled_from([int, str, Any, UserId, Box[int], Literal[1], Literal[True], Literal["a"]])
types = st.recursive(leaves, compound, max_leaves=4)


@quick
@given(types)
def test_a_type_comes_back_as_it_was(written):
    assert Eval[head[[written]]] == written
    assert Eval[apply[list[_1], written]] == list[written]


@pytest.mark.parametrize(
    "written",
    [
        Never,
        None,
        tuple[()],
        list[None],
        type[int],
        Callable[[], None],
        Callable[P, int],
        Literal[Colour.RED],
        Callable[typing.Concatenate[int, P], int],
        Handler[[int, str]],
        tuple[int, *tuple[str, ...]],
        typing.ClassVar[int],
        typing.LiteralString,
        Annotated[int, [1], {"a": 2}, None, str, Literal["a"]],
        Literal[1, "a"] | int,
        int | Literal[1] | None,
    ],
    ids=str,
)
def test_rarer_types_come_back_too(written):
    assert Eval[written] == written
    assert repr(evaluate(written))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("List[int]", "list[int]"),
        ("List", "list"),
        ("Optional[int]", "None | int"),
        ("Union[str, Union[int, str]]", "int | str"),
        ("Literal[1, 2]", "Literal[2] | Literal[1]"),
        ("Literal[1, None]", "Optional[Literal[1]]"),
        ("Union[int, NoReturn]", "int"),
        ("Tuple[int, Unpack[Tuple[str, str]]]", "tuple[int, *tuple[str], str]"),
        ("Type[List[None]]", "type[list[type(None)]]"),
        ("Callable[[int], str]", "abc.Callable[[int], str]"),
        ("List['int']", "list['int']"),
        ("Annotated[int, [1]]", "Annotated[int, [1]]"),
    ],
)
def test_spellings_of_one_type(one, other):
    names = {**vars(typing), "abc": collections.abc}
    assert evaluate(eval(one, names)) is evaluate(eval(other, names))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Literal[0, 1], Literal[False, True]),
        (Annotated[int, 1], Annotated[int, True]),
        (Annotated[int, [1]], Annotated[int, [2]]),
        (Annotated[int, "a"], int),
        (tuple[()], tuple),
        (UserId, int),
    ],
)
def test_types_that_differ(one, other):
    assert evaluate(one) is not evaluate(other)


@quick
@given(st.lists(types, max_size=4), st.randoms())
def test_tuples_and_unions(written, random):
    assert Eval[as_tuple[written]] == tuple[tuple(written)]
    assert evaluate(from_tuple[as_tuple[written]]) is evaluate(written)
    union = evaluate(as_union[written])
    assert evaluate(as_union[random.sample(written, len(written))]) is union
    assert evaluate(as_union[from_union[union]]) is union
    assert evaluate(typing.Union[Never, *written]) is union


@quick
@given(st.lists(st.sampled_from([0, 1, -5, True, "a", b"a", Colour.RED]), min_size=1))
def test_literals(values):
    assert Eval[as_literal[from_python(values)]] == Literal[tuple(values)]
    assert_gives(same_set[from_literal[Literal[tuple(values)]], from_python(values)], True)


def test_the_members_of_a_union_have_one_order():
    members = [2, 10, "a", bytes, dict[str, int], list[int], list[str], str, None]
    assert to_python(from_union[as_union[reverse[from_python(members)]]]) == members


def test_expressions_inside_a_type_are_evaluated():
    assert Eval[dict[head[[str]], inc[1] | None]] == dict[str, Literal[2] | None]
    assert Eval[apply[Annotated[_1, "b"], Annotated[int, "a"]]] == Annotated[int, "a", "b"]
    assert Eval[apply[_1 | None, int | None]] == int | None
    assert Eval[list[head[L]][[int]]] == list[int]


def test_unhashable_metadata_inside_a_union():
    members = typing.get_args(Eval[apply[_1 | None, Annotated[int, []]]])
    assert members == (Annotated[int, []], type(None))


@pytest.mark.usefixtures("each_tier")
@pytest.mark.parametrize(
    ("pattern", "body", "fitting", "result", "others"),
    [
        (dict[A, B], dict[B, A], dict[int, str], dict[str, int], [dict, list[int]]),
        (dict[A, A], A, dict[int, int], int, [dict[int, str]]),
        (tuple[A, B], B, tuple[int, str], str, [tuple[int, ...], tuple[int]]),
        (tuple[A, ...], A, tuple[int, ...], int, [tuple[int], tuple[int, int]]),
        (tuple[_, *Ts], tuple[*Ts], tuple[int, str, str], tuple[str, str], [tuple[()]]),
        (Callable[[*Ts], A], tuple[A, *Ts], Callable[[int], str], tuple[str, int], [Callable[..., str]]),
        (Annotated[A, _], A, Annotated[int, {}], int, [int, Annotated[int, 1, 2]]),
        (Annotated[A, *Ts], A, Annotated[int, 1, 2], int, [int]),
        (A | None, A, None | int | str, int | str, [None, int | str]),
        (A | list[B], dict[A, B], int | list[str] | None, dict[int | None, str], [list[str], int | str]),
        (list[A] | set[A], A, set[int] | list[int], int, [set[int] | list[str]]),
        (A | B, dict[A, B], str | int | None, dict[int, str | None], [int]),
        (Box[A | Literal[1]], A, Box[Literal[1, 2]], Literal[2], [Box[Literal[2, 3]]]),
        (Literal[1, 2], int, Literal[2, 1], int, [Literal[1], Literal[1, 2, 3]]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_patterns(pattern, body, fitting, result, others):
    class probe(Template[N, L]):
        type: Literal["no"]

    class case(Specialization[probe[_, pattern]]):
        type: body

    for attempt in range(3):  # often enough to be compiled
        assert Eval[probe[attempt, fitting]] == result
        assert to_python(transform[others, probe[attempt, _1]]) == ["no"] * len(others)


def test_the_more_specific_union_pattern_wins():
    class kind(Template[L]): ...

    class optional(Specialization[kind[A | None]]):
        type: Literal[1]

    class optional_list(Specialization[kind[None | list[A]]]):
        type: Literal[2]

    class with_int(Specialization[kind[A | int]]):
        type: Literal[3]

    assert_gives(transform[[str | None, list[str] | None, str | int], kind], [1, 2, 3])
    assert "is ambiguous" in message_of(kind[int | None])


def test_identity_survives_pickling_and_units():
    with unit():
        kept = evaluate(
            as_union[[dict[str, UserId], Annotated[int, [1]], Callable[..., None], Literal[1, 2]]]
        )
    assert pickle.loads(pickle.dumps(kept)) is kept


def test_hints_dataclasses_and_pydantic_see_the_computed_type():
    @dataclasses.dataclass
    class Row:
        cells: Eval[as_tuple[reverse[[int, str]]]]
        quoted: "Eval[as_literal[[1, 2]]] | None"

    assert get_type_hints(Row) == {"cells": tuple[str, int], "quoted": Literal[1, 2] | None}
    assert pydantic.TypeAdapter(Row).validate_python({"cells": ["a", "1"], "quoted": 2}) == Row(("a", 1), 2)
    with pytest.raises(pydantic.ValidationError):
        pydantic.TypeAdapter(Row).validate_python({"cells": ["a", 1], "quoted": 3})


def test_what_python_cannot_spell_stays_a_term():
    assert Eval[reverse[[1, 2]]] is evaluate([2, 1])
    assert Eval[list[pair[int, 1]]] == list[evaluate(pair[int, 1])]


def test_eval_waits_for_its_type_variables():
    def wrap(*args: *Ts) -> Eval[as_tuple[transform[type_list_n[*Ts], list[_1]]]]: ...

    wrapped = get_type_hints(wrap)["return"]
    assert repr(wrapped) == "Eval[as_tuple[transform[type_list_n[*Ts], list[_1]]]]"
    assert wrapped[int, str] == tuple[list[int], list[str]]
    assert wrapped[A, str][int] == tuple[list[int], list[str]]


def test_a_waiting_eval_is_filled_in_by_the_type_around_it():
    flipped = Eval[as_tuple[reverse[from_tuple[A]]]]
    assert list[flipped][tuple[int, str]] == list[tuple[str, int]]
    assert (flipped | None)[tuple[int, str]] == tuple[str, int] | None
    assert Eval[list_of[flipped]][tuple[int, str]] is evaluate([tuple[str, int]])

    class Model(pydantic.BaseModel, typing.Generic[A]):
        value: flipped

    assert Model[tuple[int, str]](value=["a", "1"]).value == ("a", 1)


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (as_tuple[int], "as_tuple: expected a list, got int"),
        (as_union[int | str], "as_union: expected a list, got int | str"),
        (as_literal[[1, int]], "as_literal: expected constants only, got int"),
        (from_literal[Literal[1] | int], "from_literal: expected constants only, got int"),
        (
            from_tuple[tuple[int, ...]],
            "from_tuple: expected a tuple[...] of fixed length, got tuple[int, ...]",
        ),
        (
            from_tuple[tuple[int, *tuple[str, ...]]],
            "from_tuple: expected a tuple[...] of fixed length, got tuple[int, Unpack[tuple[str, ...]]]",
        ),
        (list[A], "the type variable A has no value"),
        (list[1.5], "expected a type or a constant, got 1.5"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message


def test_misuse_of_eval():
    with pytest.raises(TemplateError, match="Eval: expected 1 argument, got 2"):
        Eval[int, str]
    with pytest.raises(TemplateError, match="head: expected a list with at least one item"):
        Eval[head[[]]]
    with pytest.raises(TemplateError, match="has 1 type variables to fill, got 2 arguments"):
        Eval[head[L]][int, str]


def test_none_of_it_is_loaded_until_it_is_used():
    program = "import sys, typelist as t; t.evaluate(t.reverse[[1, int]]); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "typelist.lists" in loaded.split()
    assert not {"typing_extensions", "typelist.computed"} & set(loaded.split())


@pytest.mark.usefixtures("each_tier")
def test_a_literal_may_hold_what_has_yet_to_be_computed():
    class or_zero(Template[*Ts]):
        type: Literal[0, *Ts]

    assert to_python(transform[[1, True, Literal["a"]], Literal[_1]]) == [1, True, "a"]
    assert Eval[or_zero[inc[1], 1]] == Literal[0, 1, 2]
    assert Eval[list[Literal[inc[1], "a"]]] == list[Literal[2, "a"]]
    assert pickle.loads(pickle.dumps(apply[Literal[_1], 5])) is apply[Literal[_1], 5]
    assert message_of(Literal[int]) == "Literal: expected constants only, got int"
    assert message_of(Literal[1.5]) == "expected a type or a constant, got 1.5"


def test_a_literal_of_a_variable_is_not_a_pattern():
    class probe(Template[L]): ...

    with pytest.raises(TemplateError, match=r"Literal\[N\] is not a pattern"):

        class case(Specialization[probe[Literal[N]]]):
            type: N


@pytest.mark.usefixtures("each_tier")
def test_a_union_pattern_holds_where_its_template_would_be_inlined():
    class required(Template[L], memoised=False):
        type: L

    class optional(Specialization[required[A | None]]):
        type: A

    subjects = [int, int | None, int | str | None, int | str] * 2
    assert to_python(transform[subjects, required[_1]]) == [int, int, int | str, int | str] * 2


def test_an_alias_honours_the_defaults_of_its_variables():
    value, listed = TypeVar("value", default=str), TypeVar("listed", default=list[A])
    pack = typing_extensions.TypeVarTuple("pack", default=typing.Unpack[tuple[int, bytes]])
    assert Eval[as_tuple[list_of[A, value, listed]]][int] == tuple[int, str, list[int]]
    assert Eval[as_tuple[list_of[A, value]][int]] == tuple[int, str]
    assert Eval[as_tuple[list_of[A, *pack]]][str] == tuple[str, int, bytes]
    assert Eval[as_tuple[list_of[A, *pack]]][str, str] == tuple[str, str]
    assert pydantic.TypeAdapter(Eval[as_tuple[list_of[value]]]).json_schema()["prefixItems"] == [
        {"type": "string"}
    ]


@pytest.mark.usefixtures("each_tier")
def test_a_pack_has_its_default_only_where_it_is_left_out_of_a_subscript():
    pack = typing_extensions.TypeVarTuple("pack", default=typing.Unpack[tuple[int, bytes]])

    class row(Template[A, *pack]):
        type: tuple[A, *pack]

    class passes_on(Template[*Ts]):
        type: row[*Ts]

    assert [Eval[row[str]], Eval[row[str, str]]] == [tuple[str, int, bytes], tuple[str, str]]
    assert Eval[passes_on[str]] == tuple[str]


def test_a_sentinel_is_an_atom():
    missing, other = typing_extensions.Sentinel("MISSING"), typing_extensions.Sentinel("MISSING")
    assert Eval[head[[missing]]] is missing
    assert set(to_python(from_union[int | missing])) == {int, missing}
    assert evaluate(missing) is evaluate(missing) is not evaluate(other)


def test_constant_and_keywords_are_plain_at_run_time():
    assert (Constant[A], Keywords[A]) == (A, Any)

"""Operations on unions of records, on chosen keys, and on two records."""

from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

import pytest
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from typelist import (
    Eval,
    TemplateError,
    WithFields,
    _1,
    apply,
    as_read_only,
    as_union,
    deep_partial,
    evaluate,
    fields_only,
    is_assignable,
    keys_of,
    lambda_,
    list_of,
    merge_records,
    omit,
    partial,
    pick,
    required,
    select_fields,
    str_upper,
    transform_fields,
    transform_keys,
    value_at,
)


class Cat(TypedDict):
    kind: Literal["cat"]
    age: int
    lives: int


class Dog(TypedDict):
    kind: Literal["dog"]
    age: NotRequired[float]


@pytest.mark.parametrize(
    "operation",
    [
        partial,
        required,
        as_read_only,
        deep_partial,
        fields_only,
        pick[_1, Literal["age"]],
        omit[_1, Literal["age"]],
        merge_records[_1, Dog],
        merge_records[Dog, _1],
    ],
    ids=str,
)
def test_a_union_is_taken_member_by_member(operation):
    each = as_union[list_of[apply[lambda_[operation], Cat], apply[lambda_[operation], Dog], None]]
    assert evaluate(apply[lambda_[operation], Cat | Dog | None]) is evaluate(each)


def test_also_by_those_that_take_a_function():
    for operation, function in (
        (transform_fields, list[_1]),
        (transform_keys, str_upper),
        (select_fields, is_assignable[_1, float]),
    ):
        each = as_union[list_of[operation[Cat, function], operation[Dog, function], None]]
        assert evaluate(operation[Cat | Dog | None, function]) is evaluate(each)


def test_each_member_uses_the_keys_that_it_has():
    picked = evaluate(pick[Cat | Dog, Literal["kind", "lives"]])
    assert picked is evaluate(as_union[list_of[omit[Cat, Literal["age"]], pick[Dog, Literal["kind"]]]])
    assert evaluate(partial[Cat | Dog, Literal["lives"]]) is evaluate(
        as_union[list_of[partial[Cat, Literal["lives"]], omit[Dog, []]]]
    )
    for operation in pick, omit, partial, required:
        with pytest.raises(TemplateError, match=r"Cat \| Dog has no field 'wings'"):
            evaluate(operation[Cat | Dog, Literal["wings"]])


def test_only_a_key_of_every_member_can_be_read():
    assert Eval[keys_of[Cat | Dog]] == Literal["kind", "age"]
    assert Eval[value_at[Literal["age"], Cat | Dog]] == int | float
    with pytest.raises(TemplateError, match="has no field 'lives'"):
        evaluate(value_at[Literal["lives"], Cat | Dog])


def test_pydantic_tells_the_members_apart():
    adapter = TypeAdapter(Eval[omit[Cat | Dog, Literal["age"]]])
    assert adapter.validate_python({"kind": "cat", "lives": "9"}) == {"kind": "cat", "lives": 9}
    with pytest.raises(ValidationError):
        adapter.validate_python({"kind": "cat"})


def test_only_the_chosen_keys_are_marked():
    @dataclass
    class Page:
        number: int = 1
        size: int = 20

    assert Eval[partial[Cat, Literal["age", "lives"]]].__required_keys__ == {"kind"}
    assert Eval[required[partial[Cat], Literal["age"]]].__required_keys__ == {"age"}
    assert Eval[partial[Cat, []]].__optional_keys__ == set()
    assert TypeAdapter(Eval[required[Page, Literal["number"]]]).json_schema()["required"] == ["number"]


def test_merging():
    assert repr(evaluate(merge_records[Dog, partial[Cat]])) == (
        "TypedDict[{'kind': Literal['cat'], 'age': NotRequired[int], 'lives': NotRequired[int]}]"
    )
    assert repr(evaluate(merge_records[partial[Cat], required[Dog]])) == (
        "TypedDict[{'kind': Literal['dog'], 'age': float, 'lives': NotRequired[int]}]"
    )


def test_merging_keeps_the_guards_of_both_or_refuses():
    class Login(BaseModel, extra="forbid"):
        token: str = Field(exclude=True)

    class Named(BaseModel, str_to_upper=True):
        name: str = "anon"

    class Short(BaseModel):
        token: str = Field(max_length=3)

    class Both(WithFields[merge_records[Login, Named]], BaseModel): ...

    assert Both(token="t", name="ada").model_dump() == {"name": "ADA"}
    assert Both.model_config["extra"] == "forbid"
    with pytest.raises(TemplateError, match="exclude=True of 'token'"):

        class Clash(WithFields[merge_records[Login, Short]], BaseModel): ...

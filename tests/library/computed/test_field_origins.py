"""A record that is made from a list of fields keeps what their source declared, or is refused."""

from typing import Literal

import pytest
from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model
from typing_extensions import TypeAliasType

from typelist import (
    Eval,
    Specialization,
    Template,
    TemplateError,
    Where,
    WithFields,
    _1,
    apply,
    as_typed_dict,
    case_,
    default_,
    empty_list,
    evaluate,
    fields,
    fields_only,
    first,
    flatten,
    if_,
    list_of,
    map_erase,
    match_,
    merge,
    merge_records,
    omit,
    pair,
    partial,
    second,
    str_upper,
    transform,
    transform_keys,
    type_list,
)
from typelist.variables import L, T, U, V

ID = Literal["id"]


class Login(BaseModel):
    id: int
    name: str = Field("anon", min_length=2)
    phrase: str = Field(exclude=True)


class Other(BaseModel):
    name: str


class without_id(Template[L]):
    type: as_typed_dict[map_erase[ID, L]]


class public(Template[T]):
    type: without_id[fields[T]]


class public_fields(Template[T], Where[L]):
    type: L
    L: fields[omit[T, ID]]


class item_fields(Template[T], Where[U]):
    type: match_[T, case_[list[U], fields[U]], default_[empty_list]]


class all_fields(Template[L]):
    type: empty_list


class all_fields_of_a_cell(Specialization[all_fields[type_list[U, V]]]):
    type: merge[fields[U], all_fields[V]]


class shouting(Template[T]):
    type: transform_keys[as_typed_dict[fields[T]], str_upper]


class rows(Template[L]):
    type: list[as_typed_dict[L]]


class named_view(without_id[fields[Login]]): ...


class named_list(map_erase[ID, fields[Login]]): ...


record = TypeAliasType("record", as_typed_dict[L], type_params=(L,))


@pytest.mark.parametrize(
    "expression",
    [
        without_id[fields[Login]],
        public[Login],
        named_view,
        as_typed_dict[named_list],
        record[named_list],
        record[public_fields[Login]],
        merge_records[Other, without_id[fields[Login]]],
        as_typed_dict[public_fields[Login]],
        as_typed_dict[map_erase[ID, item_fields[list[Login]]]],
        as_typed_dict[map_erase[ID, all_fields[[Login]]]],
        as_typed_dict[map_erase[ID, apply[fields, Login]]],
        as_typed_dict[map_erase[ID, flatten[transform[[Login], fields[_1]]]]],
        as_typed_dict[if_[True, public_fields[Login], fields[int]]],
    ],
    ids=repr,
)
def test_guards_are_kept_however_the_list_arrives(expression):
    class View(WithFields[expression], BaseModel): ...

    for adapter in TypeAdapter(View), TypeAdapter(Eval[expression]):
        assert adapter.dump_python(adapter.validate_python({"phrase": "open"})) == {"name": "anon"}
        with pytest.raises(ValidationError, match="at least 2"):
            adapter.validate_python({"phrase": "open", "name": "a"})


def test_and_wherever_the_record_is_in_the_result():
    adapter = TypeAdapter(Eval[rows[fields[partial[Login]]]])
    assert adapter.dump_python([{"id": 1, "phrase": "open"}]) == [{"id": 1}]


def test_the_arm_that_is_not_taken_gives_nothing():
    assert Eval[as_typed_dict[if_[False, fields[Login], fields[Other]]]] is Eval[omit[Other, []]]


def upper(source):
    return transform[fields[source], pair[str_upper[first[_1]], second[_1]]]


@pytest.mark.parametrize("make", [as_typed_dict, record])
def test_a_new_key_is_refused_if_it_may_be_a_guarded_one_renamed(make):
    with pytest.raises(TemplateError, match="the guards of 'name', 'phrase'.*transform_keys.* of 'PHRASE'"):

        class View(WithFields[make[upper(Login)]], BaseModel): ...

    assert TypeAdapter(Eval[make[upper(fields_only[Login])]]).json_schema()["required"][0] == "ID"
    added = merge[map_erase[ID, fields[Login]], list_of[pair[Literal["age"], int]]]
    assert TypeAdapter(Eval[make[added]]).json_schema()["required"] == ["phrase", "age"]


def test_a_record_that_has_its_origins_may_be_renamed():
    class View(WithFields[shouting[Login]], BaseModel): ...

    assert View(ID=1, PHRASE="open").model_dump() == {"ID": 1, "NAME": "anon"}


def test_a_record_that_was_evaluated_earlier_has_its_guards():
    class View(WithFields[evaluate(without_id[fields[Login]])], BaseModel): ...

    assert View(phrase="open").model_dump() == {"name": "anon"}


class Card(BaseModel):
    id: int
    digits: str = Field(exclude=True)


class named_card(fields[Card]): ...


class from_a_named_list(Template[T]):
    type: map_erase[T, named_card]


@pytest.mark.parametrize(
    "derive",
    [
        lambda: as_typed_dict[evaluate(fields[Card])],
        lambda: as_typed_dict[Eval[fields[Card]]],
        lambda: as_typed_dict[map_erase[ID, fields[Card]].type],
        lambda: as_typed_dict[evaluate(upper(Card))],
        lambda: partial[without_id[evaluate(fields[Card])]],
        lambda: as_typed_dict[evaluate(map_erase[ID, evaluate(fields[Card])])],
        lambda: as_typed_dict[second[evaluate(pair[1, fields[Card]])]],
        lambda: evaluate(as_typed_dict[type_list[pair[Literal["age"], int], evaluate(fields[Card])]]),
        lambda: as_typed_dict[from_a_named_list[ID]],
    ],
)
def test_a_list_that_was_evaluated_earlier_is_refused(derive):
    with pytest.raises(TemplateError, match="the guards of Card, which a list that was evaluated earlier"):

        class View(WithFields[derive()], BaseModel): ...

    with pytest.raises(TemplateError, match="the guards of Card"):
        TypeAdapter(Eval[derive()])

    class Less(WithFields[fields_only[derive()]], BaseModel): ...

    assert "digits" in map(str.lower, Less.model_fields)


def test_but_only_once_it_has_come_from_a_guarded_record():
    plain, guarded = (create_model("Safe", combination=(bytes, Field(exclude=it))) for it in (None, True))
    expression = as_typed_dict[evaluate(fields[plain])]
    assert TypeAdapter(Eval[expression]).validate_python({"combination": "1"}) == {"combination": b"1"}
    assert as_typed_dict[evaluate(fields[guarded])] is expression
    with pytest.raises(TemplateError, match="the guards of Safe"):
        TypeAdapter(Eval[expression])
    assert TypeAdapter(Eval[as_typed_dict[fields[guarded]]]).dump_python({"combination": b"1"}) == {}

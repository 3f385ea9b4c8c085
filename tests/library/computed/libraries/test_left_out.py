"""A key that was left out can be told from one that was set to None."""

import copy
import dataclasses
import pickle
from datetime import date
from typing import Annotated, Literal, get_type_hints

import attrs
import msgspec
import pytest
from fastapi import Depends, FastAPI, Query
from fastapi.testclient import TestClient
from pydantic import BaseModel, Field, PlainSerializer, TypeAdapter, ValidationError, model_validator

from typelist import UNSET, Eval, TemplateError, WithFields, partial, pick, required


class Visit(BaseModel, validate_default=True):
    who: str
    phone: str | None = "none yet"
    day: Annotated[date, PlainSerializer(lambda day: day.strftime("%d.%m."))]


class VisitPatch(WithFields[partial[Visit]], BaseModel): ...


class Guest(msgspec.Struct):
    who: str
    phone: str | None = "none yet"


def test_in_pydantic_it_reads_as_none_and_is_not_dumped():
    patch = VisitPatch(phone=None)
    for same in patch, pickle.loads(pickle.dumps(patch)), copy.deepcopy(patch), patch.model_copy():
        assert (same.who, same.phone, same.day) == (None, None, None)
        assert same.model_dump() == dict(same) == {"phone": None}
    assert repr(patch) == "VisitPatch(who=None, phone=None, day=None)"
    assert patch != VisitPatch() and VisitPatch().model_dump_json() == "{}"
    patch.who = "Bo"
    assert patch.model_dump() == {"who": "Bo", "phone": None}
    with pytest.raises(ValidationError):
        VisitPatch(who=None)


def test_the_class_stays_an_ordinary_model():
    class Signed(VisitPatch, strict=True):
        phone: str = "required no more"

        @model_validator(mode="after")
        def has_a_day(self):
            assert self.who is None or self.day is not None
            return self

    assert Signed.model_validate_json('{"day": "2020-01-02"}').model_dump() == {
        "phone": "required no more",
        "day": "02.01.",
    }
    with pytest.raises(ValidationError):
        Signed(who="Bo")


def test_it_stays_left_out_in_a_model_that_is_made_from_its_attributes():
    class Other(WithFields[partial[Visit]], BaseModel, from_attributes=True): ...

    patch, app = VisitPatch(who="Bo"), FastAPI()
    app.get("/", response_model=Other)(lambda: patch)
    assert Other.model_validate(patch).model_dump() == TestClient(app).get("/").json() == {"who": "Bo"}
    assert Other.model_validate(VisitPatch(phone=None)).model_dump() == {"phone": None}


def test_a_deprecated_field():
    class Old(BaseModel):
        code: int = Field(deprecated=True)

    class Patch(WithFields[partial[Old]], BaseModel): ...

    with pytest.warns(DeprecationWarning):
        assert Patch().code is None


@pytest.mark.parametrize("kind", [Depends, Query])
def test_as_a_filter_in_fastapi(kind):
    app = FastAPI()

    @app.get("/")
    def visits(wanted: Annotated[VisitPatch, kind()]):
        return wanted

    assert TestClient(app).get("/?who=Bo").json() == {"who": "Bo"}
    assert [each["required"] for each in app.openapi()["paths"]["/"]["get"]["parameters"]] == [False] * 3


def test_in_msgspec_it_is_unset():
    class Patch(WithFields[partial[Guest]], msgspec.Struct): ...

    patch = msgspec.json.decode('{"phone": null}', type=Patch)
    assert (patch.who, msgspec.json.encode(patch)) == (msgspec.UNSET, b'{"phone":null}')
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode('{"who": null}', type=Patch)


@pytest.mark.parametrize("decorator", [dataclasses.dataclass, attrs.define])
def test_with_a_decorator_it_is_unset_if_none_is_a_value(decorator):
    @decorator
    class Patch(WithFields[partial[Guest]]): ...

    assert (Patch().who, Patch().phone, Patch(phone=None).phone) == (None, UNSET, None)
    assert not UNSET and pickle.loads(pickle.dumps(UNSET)) is copy.deepcopy(UNSET) is UNSET


def test_attrs_converts_and_validates_only_what_is_given():
    @attrs.define
    class Tile:
        width: int = attrs.field(converter=int, validator=attrs.validators.gt(0))
        label: str | None = attrs.field(converter=attrs.converters.optional(str))

    @attrs.define
    class Patch(WithFields[partial[Tile]]): ...

    assert attrs.astuple(Patch()) == (None, UNSET)
    assert attrs.astuple(Patch("2", None)) == (2, None)
    with pytest.raises(ValueError):
        Patch("0")


def test_a_patch_is_a_source_too():
    @dataclasses.dataclass
    class Data(WithFields[partial[Guest]]): ...

    class Struct(WithFields[Data], msgspec.Struct): ...

    class Model(WithFields[Struct], BaseModel): ...

    class Whole(WithFields[required[Model]], BaseModel): ...

    class Back(WithFields[Model], msgspec.Struct): ...

    assert msgspec.to_builtins(Struct()) == msgspec.to_builtins(Back()) == Model().model_dump() == {}
    assert TypeAdapter(Eval[pick[Model, Literal["who"]]]).validate_python({}) == {}
    assert Whole.model_json_schema()["required"] == ["who", "phone"]


def test_a_type_that_only_checkers_import_passes_through(module):
    invoices = module(
        """
        from typing import TYPE_CHECKING
        if TYPE_CHECKING:
            from decimal import Decimal
        class Invoice(TypedDict):
            number: int
            total: NotRequired["Decimal"]
        class Misspelt(TypedDict):
            total: "Decimel"
        """
    )
    whole = Eval[required[invoices.Invoice]]
    assert whole.__required_keys__ == {"number", "total"}
    with pytest.raises(NameError, match="Decimal"):
        get_type_hints(whole)
    invoices.Decimal = float
    assert get_type_hints(whole) == {"number": int, "total": float}
    with pytest.raises(TemplateError, match="Decimel"):
        Eval[partial[invoices.Misspelt]]

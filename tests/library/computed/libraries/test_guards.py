"""What guards a field is kept in a derived class, translated for another library, or refused."""

import dataclasses
import types
import typing
from typing import Annotated, ClassVar, Generic, Literal, NotRequired

import attrs
import msgspec
import pydantic
import pytest
from fastapi import FastAPI
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    field_serializer,
    field_validator,
    model_validator,
)
from pydantic.alias_generators import to_camel
from typing_extensions import TypedDict

from tests.library.support import A, B
from typelist import (
    Eval,
    TemplateError,
    WithFields,
    _1,
    as_typed_dict,
    deep_partial,
    fields,
    fields_only,
    has_metadata,
    merge_records,
    not_,
    omit,
    partial,
    pick,
    select_fields,
    str_upper,
    transform_fields,
    transform_keys,
)

ID = Literal["id"]


def as_model(record):
    class Derived(WithFields[record], BaseModel): ...

    return Derived


def as_struct(record):
    class Derived(WithFields[record], msgspec.Struct): ...

    return Derived


def decorated(decorator):
    def derive(record):
        @decorator
        class Derived(WithFields[record]): ...

        return Derived

    return derive


as_dataclass, as_attrs = decorated(dataclasses.dataclass), decorated(attrs.define)
as_pydantic_dataclass = decorated(pydantic.dataclasses.dataclass)


def as_typed_dict_class(record):
    class Derived(WithFields[record], TypedDict): ...

    class Child(Derived): ...

    return Child


def by_pydantic(derive):
    """What comes out when pydantic validates some data as the derived type, and dumps it."""

    def served(record, data):
        adapter = TypeAdapter(derive(record))
        return adapter.dump_python(adapter.validate_python(data))

    return served


each_of_pydantic = pytest.mark.parametrize(
    "served",
    list(
        map(by_pydantic, [as_model, as_pydantic_dataclass, as_typed_dict_class, lambda record: Eval[record]])
    ),
    ids=["model", "dataclass", "TypedDict", "Eval"],
)
each_other = pytest.mark.parametrize("derive", [as_dataclass, as_attrs, as_struct])
each_class = pytest.mark.parametrize(
    "derive", [as_model, as_pydantic_dataclass, as_dataclass, as_attrs, as_struct]
)


class Account(BaseModel):
    salt: ClassVar[str] = "#"
    id: int
    phrase: str
    card: str = "0000"
    note: str = Field("", exclude=True)

    @field_validator("phrase", "id")
    @classmethod
    def hashed(cls, value):
        return cls.salt + str(len(value))

    @field_serializer("card")
    def masked(self, card):
        return "*" + card[-2:]


@each_of_pydantic
def test_validators_serializers_and_exclusions_are_carried(served):
    data = {"phrase": "open", "card": "1234", "note": "private"}
    assert served(omit[Account, ID], data) == {"phrase": "#4", "card": "*34"}
    assert served(partial[omit[Account, ID]], {"phrase": "open"}) == {"phrase": "#4"}
    assert served(partial[omit[Account, ID]], {}) == {}


@each_of_pydantic
def test_they_follow_a_field_through_each_operation(served):
    renamed = transform_keys[omit[Account, ID], str_upper]
    assert served(renamed, {"PHRASE": "open", "NOTE": "private"}) == {"PHRASE": "#4", "CARD": "*00"}
    kept = omit[Account, ID]
    for record in (
        transform_fields[kept, _1 | None],
        as_typed_dict[fields[kept]],
        merge_records[kept, TypedDict("Loose", {"phrase": str, "note": NotRequired[str]})],
        as_model(kept),
        as_pydantic_dataclass(kept),
        as_typed_dict_class(kept),
    ):
        assert served(partial[record], {"phrase": "open", "note": "private"}) == {"phrase": "#4"}


@each_of_pydantic
def test_a_field_of_another_type_is_still_hidden_but_its_checks_are_refused(served):
    assert served(transform_fields[pick[Account, Literal["note"]], list[_1]], {"note": ["a"]}) == {}
    with pytest.raises(TemplateError, match="@field_validator hashed, which is for the former type"):
        served(transform_fields[pick[Account, Literal["phrase"]], list[_1]], {})


@each_other
@pytest.mark.parametrize(
    ("key", "guard"),
    [("phrase", "@field_validator hashed"), ("card", "@field_serializer masked"), ("note", "exclude=True")],
)
def test_another_library_refuses_them(derive, key, guard):
    with pytest.raises(TemplateError, match=f"Derived would lose {guard} of '{key}'.*fields_only"):
        derive(pick[Account, Literal[key]])
    assert derive(fields_only[Account])(id=1, phrase="open").card == "0000"


def test_a_field_that_is_declared_again_is_the_users_own():
    @dataclasses.dataclass
    class Plain(WithFields[pick[Account, Literal["note"]]]):
        note: str = "mine"

    assert Plain().note == "mine"


def test_a_new_default_alone_keeps_the_guards():
    class Model(WithFields[partial[Limited]], BaseModel):
        code = "new"

    class Struct(WithFields[partial[Limited]], msgspec.Struct):
        code = "new"

    @attrs.define
    class Attrs(WithFields[partial[Limited]]):
        code = "new"

    @dataclasses.dataclass
    class Data(WithFields[partial[Limited]]):
        code = "new"

    for make in Model, Attrs, Data, as_model(Model), lambda **data: msgspec.convert(data, Struct):
        assert make().code == "new"
        with pytest.raises(ValueError):
            make(code="a")


def test_a_validator_that_may_look_for_a_renamed_key_is_refused():
    class Repeated(BaseModel):
        phrase: str
        again: str

        @field_validator("again")
        @classmethod
        def same(cls, again, info):
            assert info.data.get("phrase", again) == again
            return again

    with pytest.raises(TemplateError, match="@field_validator same, which may look for the former keys"):
        as_model(transform_keys[Repeated, str_upper])
    with pytest.raises(ValidationError):
        as_model(transform_keys[Repeated, _1])(phrase="a", again="b")


def test_a_validator_of_the_same_name_replaces_the_carried_one():
    class Again(WithFields[pick[Account, Literal["phrase"]]], BaseModel):
        @field_validator("phrase")
        @classmethod
        def hashed(cls, value):
            return value + "!"

    assert Again(phrase="a").phrase == "a!"
    with pytest.raises(TemplateError, match="@field_validator hashed of 'phrase'"):

        class Clash(WithFields[pick[Account, Literal["phrase"]]], BaseModel):
            hint: str

            @field_validator("hint")
            @classmethod
            def hashed(cls, value):
                return value


def test_what_a_shared_base_gives_runs_once():
    class Base(BaseModel):
        @field_validator("*")
        @classmethod
        def marked(cls, value):
            return value + "!"

        @model_validator(mode="after")
        def whole(self):
            return self

    class Source(Base):
        a: str

    class Derived(WithFields[Source], Base):
        b: str

    assert Derived(a="a", b="b").model_dump() == {"a": "a!", "b": "b!"}


def test_a_validator_does_not_see_a_key_that_was_left_out():
    class Span(BaseModel):
        start: int
        end: int

        @field_validator("end")
        @classmethod
        def after_start(cls, end, info):
            assert "start" not in info.data or info.data["start"] < end
            return end

    patch = as_model(partial[Span])
    assert patch(end=1).end == 1
    with pytest.raises(ValidationError):
        patch(start=2, end=1)

    class Own(WithFields[partial[fields_only[Span]]], BaseModel):
        @field_validator("end")
        @classmethod
        def seen(cls, end, info):
            return info.field_name, info.data

    assert Own(end=1).end == ("end", {})


def test_nor_does_any_other_function():
    class Base(BaseModel):
        @field_validator("inherited", check_fields=False)
        @classmethod
        def seen(cls, value, info):
            return dict(info.data)

    class Patch(WithFields[partial[TypedDict("Start", {"start": int})]], Base):
        annotated: Annotated[object, AfterValidator(lambda value, info: dict(info.data))]
        inherited: object
        computed: object = Field(default_factory=lambda data: list(data))

    class Child(Patch):
        children: "list[Child]" = []

    class Holder(BaseModel):
        patch: Child

    data = {"annotated": 0, "inherited": 0}
    held = Holder(patch=data | {"children": [data]}).patch
    for made in Patch(**data), held, held.children[0]:
        assert (made.annotated, made.inherited) == ({}, {"annotated": {}})
        assert made.computed == ["annotated", "inherited"]
    assert Patch(start=1, **data).annotated == {"start": 1}


# Merging


def model(*config, **hints):
    return pydantic.create_model("Source", __config__=dict(config), **hints)


@pytest.mark.parametrize(
    ("earlier", "later", "guard"),
    [
        (model(id=(int, Field(gt=5))), model(id=(int, Field(gt=0))), "gt of 'id'"),
        (model(id=pydantic.PositiveInt), model(id=int), "gt, in the former type"),
        (model(id=Annotated[int, AfterValidator(abs)]), model(id=int | None), "the AfterValidator"),
        (model(("extra", "forbid"), id=int), model(("extra", "allow"), name=str), "extra='forbid'"),
    ],
)
def test_a_merge_refuses_a_guard_that_the_later_record_overrides(earlier, later, guard):
    with pytest.raises(TemplateError, match=guard):
        as_model(merge_records[earlier, later])
    assert "id" in as_model(merge_records[earlier, earlier]).model_fields


def test_and_a_converter_that_it_replaces():
    one, other = (attrs.make_class("Source", {"id": attrs.field(converter=each)}) for each in (abs, int))
    with pytest.raises(TemplateError, match="the converter of 'id'"):
        as_attrs(merge_records[one, other])
    assert as_attrs(merge_records[one, one])(-1).id == 1


# Hooks on the whole record


class Checked(BaseModel):
    id: int

    @model_validator(mode="after")
    def whole(self):
        return self


class Started(BaseModel):
    id: int

    def model_post_init(self, context): ...


@dataclasses.dataclass
class CheckedData:
    id: int

    def __post_init__(self): ...


@attrs.define
class CheckedAttrs:
    id: int

    def __attrs_post_init__(self): ...


class CheckedStruct(msgspec.Struct):
    id: int

    def __post_init__(self): ...


class CheckedPlain:
    id: int

    def __init__(self, id):
        self.id = abs(id)


def hide(self, *args, **keywords): ...


def with_hook(name):
    return dataclasses.make_dataclass("Hooked", [("id", int)], namespace={name: hide})


@each_class
@pytest.mark.parametrize(
    ("source", "hook"),
    [
        (CheckedPlain, "__init__"),
        (with_hook("__getattribute__"), "__getattribute__"),
        (with_hook("__setattr__"), "__setattr__"),
        (type("Dumped", (model(id=int),), {"dict": hide, "__module__": __name__}), "dict"),
        (Checked, "whole"),
        (Started, "model_post_init"),
        (CheckedData, "__post_init__"),
        (CheckedAttrs, "__attrs_post_init__"),
        (CheckedStruct, "__post_init__"),
    ],
)
def test_a_hook_on_the_whole_record_is_refused(derive, source, hook):
    with pytest.raises(TemplateError, match=f"the hook {hook} .define .*fields_only"):
        derive(partial[source])
    assert derive(fields_only[source])(id=1).id == 1


@pytest.mark.parametrize("source", [Started, CheckedData, CheckedAttrs, CheckedStruct])
@pytest.mark.parametrize(
    ("decorator", "bases", "own"),
    [
        (lambda cls: cls, (BaseModel,), "model_post_init"),
        (lambda cls: cls, (msgspec.Struct,), "__post_init__"),
        (dataclasses.dataclass, (), "__post_init__"),
        (pydantic.dataclasses.dataclass, (), "__post_init__"),
        (attrs.define, (), "__attrs_post_init__"),
    ],
)
def test_only_a_hook_that_the_new_library_calls_replaces_it(source, decorator, bases, own):
    def with_method(name):
        body = {name: lambda self, *context: calls.append(self.id), "__module__": __name__}
        return decorator(types.new_class("New", (WithFields[source], *bases), {}, lambda ns: ns.update(body)))

    calls = []
    with_method(own)(id=1)
    assert calls == [1]
    for other in {"model_post_init", "__post_init__", "__attrs_post_init__"} - {own}:
        with pytest.raises(TemplateError, match=f"define (one of that name|{own})"):
            with_method(other)


def test_a_named_tuples_constructor_is_a_hook_and_a_field_is_none():
    class Row(typing.NamedTuple):
        id: int

    class Positive(Row):
        def __new__(cls, id):
            return super().__new__(cls, abs(id))

    assert as_dataclass(Row)(1).id == 1
    with pytest.raises(TemplateError, match="the hook __new__"):
        as_dataclass(Positive)
    with pytest.raises(TemplateError, match="the hook whole"):

        class Clash(WithFields[Checked], BaseModel):
            whole: bool


def test_eval_refuses_it_only_when_pydantic_validates():
    patch = Eval[partial[Checked]]
    assert patch.__optional_keys__ == {"id"}
    with pytest.raises(TemplateError, match="PartialChecked would lose the hook whole"):
        TypeAdapter(patch)


@each_class
def test_what_a_library_generates_is_no_hook(derive):
    class Cached(BaseModel):
        _cache: int = 0
        id: int

    @dataclasses.dataclass(frozen=True, slots=True)
    class Frozen:
        id: int

    @attrs.define
    class Guarded:
        id: int
        other: int = attrs.field(converter=int)

    for source in (
        Cached,
        Frozen,
        pick[Guarded, ID],
        attrs.frozen(type("Still", (), {"id": attrs.field(type=int)})),
    ):
        assert derive(source)(id=1).id == 1


class Node(BaseModel):
    owner: Account | None = None
    checked: Checked | None = None
    children: "list[Node]" = []


@each_class
def test_nested_records_are_guarded_too(derive):
    with pytest.raises(TemplateError, match="whole"):
        derive(deep_partial[Node])
    assert derive(fields_only[deep_partial[Node]])(children=[{"checked": {}}]).children == [{"checked": {}}]


def test_a_nested_validator_runs():
    class Team(BaseModel):
        members: list[Account]

    patch = as_model(deep_partial[Team])(members=[{"phrase": "open", "note": "private"}])
    assert patch.model_dump() == {"members": [{"phrase": "#4"}]}


def test_nested_records_are_named_after_their_sources():
    class Street(BaseModel):
        line_one: str
        postcode: str

    class Shop(BaseModel):
        street: Street

    class Patch(WithFields[deep_partial[Shop]], BaseModel):
        label: Eval[pick[Street, Literal["line_one"]]]

    app = FastAPI()

    @app.patch("/")
    def change(patch: Patch): ...

    assert {"Patch", "PartialStreet", "StreetLineOne"} <= app.openapi()["components"]["schemas"].keys()


# What a repr hides


class Masking:
    def __repr__(self):
        """Only the holder is shown in full."""
        return f"Card({self.holder!r}, {self.number[-2:]}, {self.number:.1})"


def card(*bases, **body):
    return type(
        "Card", bases, {"__annotations__": {"holder": str, "number": str}, "__module__": __name__, **body}
    )


each_with_a_repr = pytest.mark.parametrize(
    "derive", [as_model, as_pydantic_dataclass, as_dataclass, as_attrs]
)


@each_with_a_repr
@pytest.mark.parametrize(
    "source",
    [
        card(Masking),
        card(Masking, BaseModel),
        card(BaseModel, __str__=Masking.__repr__),
        card(msgspec.Struct, __repr__=Masking.__repr__),
        dataclasses.dataclass(card(__repr__=Masking.__repr__)),
        attrs.define(card(__repr__=Masking.__repr__)),
    ],
)
def test_what_a_hand_written_repr_does_not_show_is_left_out(derive, source):
    for record in source, partial[source], as_model(source), merge_records[source, card()]:
        assert repr(derive(record)(holder="Ada", number="1234")).endswith("Derived(holder='Ada')")
    assert "1234" in repr(derive(fields_only[source])(holder="Ada", number="1234"))


@each_with_a_repr
@pytest.mark.parametrize(
    "source",
    [
        card(BaseModel, __repr__=lambda self: self.holder),
        card(BaseModel, __repr_args__=lambda self: []),
        dataclasses.dataclass(card(), repr=False),
        attrs.define(card(), repr=False),
    ],
)
def test_and_every_field_if_that_cannot_be_told(derive, source):
    assert repr(derive(source)(holder="Ada", number="1234")).endswith("Derived()")


def test_a_class_with_a_repr_of_its_own_shows_what_it_likes():
    class Base(BaseModel):
        def __repr_args__(self):
            return [(key, value) for key, value in super().__repr_args__() if value]

    class Model(WithFields[card(Base)], Base): ...

    class Struct(WithFields[card(Masking)], Masking, msgspec.Struct): ...

    assert repr(Model(holder="Ada", number="")) == "Model(holder='Ada')"

    class Patch(WithFields[partial[Model]], Base): ...

    assert repr(as_model(Patch)(holder="Ada")) == "Derived()"
    assert repr(Struct("Ada", "1234")) == "Card('Ada', 34, 1)"
    with pytest.raises(TemplateError, match="the hook __repr__ .define one of that name"):
        as_struct(card(Masking))


@pytest.mark.parametrize("inner", [card(Masking, BaseModel), model(number=(str, Field(repr=False)))])
def test_a_nested_dict_that_would_show_it_is_left_out(inner):
    patch = as_model(deep_partial[model(id=int, card=inner)])(id=1, card={"number": "1234"})
    assert (repr(patch), patch.card) == ("Derived(id=1)", {"number": "1234"})


# Between libraries


class Limited(BaseModel):
    count: pydantic.PositiveInt | None = None
    code: str = Field("ab", min_length=2, description="harmless")


class LimitedStruct(msgspec.Struct):
    count: Annotated[int, msgspec.Meta(gt=0)] | None = None
    code: Annotated[str, msgspec.Meta(min_length=2, title="harmless")] = "ab"


@attrs.define
class LimitedAttrs:
    count: int | None = attrs.field(default=None, validator=attrs.validators.optional(attrs.validators.gt(0)))
    code: str = attrs.field(default="ab", validator=attrs.validators.min_len(2))


@pytest.mark.parametrize("source", [Limited, LimitedStruct, LimitedAttrs])
@pytest.mark.parametrize("derive", [as_model, as_pydantic_dataclass, as_attrs, as_struct])
@pytest.mark.parametrize("whole", [True, False], ids=["whole", "partial"])
def test_limits_are_translated(source, derive, whole):
    derived = derive(source if whole else partial[source])

    def make(**data):
        return msgspec.convert(data, derived) if derive is as_struct else derived(**data)

    assert (make(count=1).count, make(count=None).count, make(code="abc").code) == (1, None, "abc")
    for wrong in {"count": 0}, {"code": "a"}, {"code": None}:
        with pytest.raises((ValueError, TypeError)):
            make(**wrong)


@each_class
@pytest.mark.parametrize("between", [as_model, as_pydantic_dataclass, as_dataclass, as_attrs, as_struct])
@pytest.mark.parametrize("source", [Limited, LimitedStruct])
def test_a_patch_passes_its_limits_on_to_any_library(source, between, derive):
    derived = derive(between(partial[source]))

    def make(**data):
        return msgspec.convert(data, derived) if derive is as_struct else derived(**data)

    assert make(count=1).count == 1 and not make().code and make() != make(count=None)
    for wrong in {"count": 0}, {"code": "a"}:
        with pytest.raises(ValueError):
            make(**wrong)


@pytest.mark.parametrize("source", [Limited, LimitedStruct, LimitedAttrs])
def test_a_dataclass_enforces_limits_and_passes_them_on(source):
    @dataclasses.dataclass(frozen=True, slots=True)
    class Own(WithFields[source]):
        seen: list = dataclasses.field(default_factory=list)

        def __post_init__(self):
            self.seen.append(self.code)

    plain, patch = as_dataclass(source), as_dataclass(partial[source])
    assert (Own(count=None).seen, patch().code, patch(count=1).count) == (["ab"], None, 1)
    for derived in Own, plain, patch, as_dataclass(plain), as_model(plain), as_attrs(plain):
        for wrong in {"count": 0}, {"code": "a"}:
            with pytest.raises(ValueError, match=next(iter(wrong))):
                derived(**wrong)
    with pytest.raises(TemplateError, match="the hook __post_init__"):
        as_dataclass(Own)


def test_a_class_with_no_decorator_refuses_a_guarded_value():
    class Bare(WithFields[pick[Account, Literal["phrase"]]]): ...

    class Free(WithFields[fields_only[Account]]): ...

    with pytest.raises(TemplateError, match="Bare would lose @field_validator hashed"):
        Bare().phrase = "open"
    free = Free()
    free.phrase = "open"
    assert (free.phrase, free.card) == ("open", "0000")


@pytest.mark.parametrize(
    ("record", "guard"),
    [(pick[Account, Literal["note"]], "exclude=True"), (partial[fields_only[Account]], "may be left out")],
)
def test_nor_does_it_pass_guards_to_a_model(record, guard):
    class Mixin(WithFields[record]): ...

    with pytest.raises(TemplateError, match=guard):

        class Model(Mixin, BaseModel): ...


@pytest.mark.parametrize("derive", [as_typed_dict_class, lambda record: Eval[record]])
def test_msgspec_refuses_a_typed_dict_whose_guards_it_would_skip(derive):
    for _ in range(2):
        with pytest.raises(TemplateError, match="min_length=2 of 'code'"):
            msgspec.convert({"code": "a"}, derive(partial[Limited]))
    with pytest.raises(TemplateError, match="the hook __post_init__"):
        msgspec.json.Decoder(list[derive(partial[CheckedStruct])])
    with pytest.raises(msgspec.ValidationError, match="length >= 2"):
        msgspec.convert({"code": "a"}, derive(partial[LimitedStruct]))
    assert msgspec.convert({"code": "a"}, derive(partial[fields_only[Limited]])) == {"code": "a"}


def test_only_msgspec_applies_its_limits_in_a_nested_record():
    outer = deep_partial[msgspec.defstruct("Outer", [("inner", LimitedStruct)])]
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"inner": {"count": 0}}, as_struct(outer))
    with pytest.raises(TemplateError, match="gt=0 in the record in 'inner'"):
        as_dataclass(outer)


@pytest.mark.parametrize(
    ("hint", "guard"),
    [
        (Annotated[str, AfterValidator(str.upper)], "the AfterValidator"),
        (list[Annotated[str, AfterValidator(str.upper)]], "the AfterValidator"),
        (pydantic.StrictInt, "the constraint strict"),
        (Annotated[str, Field(exclude=True)], "exclude=True"),
        (Annotated[str, Field(default="", frozen=True)], "frozen=True"),
    ],
)
@each_other
def test_metadata_that_only_pydantic_enforces_is_refused(derive, hint, guard):
    source = pydantic.create_model("Source", value=hint)
    with pytest.raises(TemplateError, match=guard):
        derive(source)
    assert derive(fields_only[source])(value="a").value == "a"


class Shelf(TypedDict):
    size: pydantic.PositiveInt
    above: "NotRequired[Shelf]"


@each_other
@pytest.mark.parametrize(
    "hint",
    [
        list[pydantic.PositiveInt],
        typing.NewType("Size", pydantic.PositiveInt),
        Shelf,
        dataclasses.make_dataclass("Case", [("shelves", list[Shelf])]),
    ],
)
def test_a_limit_inside_a_type_is_refused(derive, hint):
    source = pydantic.create_model("Source", sizes=hint)
    with pytest.raises(TemplateError, match="the constraint inside the type of 'sizes'"):
        derive(source)
    assert as_model(source).model_json_schema()["properties"] == source.model_json_schema()["properties"]


def test_aliases_and_configuration_between_pydantic_and_msgspec():
    class Model(BaseModel, alias_generator=to_camel, extra="forbid", frozen=True):
        first_name: str

    class Struct(msgspec.Struct, rename="camel", forbid_unknown_fields=True, frozen=True):
        first_name: str

    struct, model = as_struct(Model), as_model(Struct)
    assert msgspec.to_builtins(msgspec.convert({"firstName": "a"}, struct)) == {"firstName": "a"}
    assert model.model_validate({"firstName": "a"}).model_dump() == {"firstName": "a"}
    assert struct.__struct_config__.frozen and struct.__struct_config__.forbid_unknown_fields
    assert model.model_config["frozen"] and model.model_config["extra"] == "forbid"
    with pytest.raises(TemplateError, match="alias='firstName'.*the configuration frozen=True"):
        as_dataclass(Model)


@each_other
@pytest.mark.parametrize("setting", [("allow_inf_nan", False), ("str_max_length", 0)])
def test_a_setting_that_is_false_may_be_a_guard(derive, setting):
    with pytest.raises(TemplateError, match=f"the configuration {setting[0]}={setting[1]}"):
        derive(model(setting, id=float))
    assert derive(model(("allow_inf_nan", True), ("strict", False), id=float))(id=1).id == 1


def test_a_struct_renames_its_own_fields_as_its_source_does():
    class Struct(msgspec.Struct, rename="camel"):
        first_name: str

    class Derived(WithFields[Struct], msgspec.Struct):
        last_name: str

    class Numbered(msgspec.Struct, rename="camel"):
        id: int

    class Named(WithFields[Numbered], msgspec.Struct):
        last_name: str

    assert Derived.__struct_encode_fields__ == ("firstName", "lastName")
    assert Named.__struct_encode_fields__ == ("id", "lastName")


def test_a_decorators_config_must_repeat_that_of_the_source():
    class Loud(BaseModel, str_to_upper=True):
        text: str

    with pytest.raises(TemplateError, match="the configuration str_to_upper"), pytest.warns(UserWarning):
        decorated(pydantic.dataclasses.dataclass(config={"strict": True}))(Loud)


@pytest.mark.filterwarnings("ignore:Support for class-based")
def test_a_class_named_config_is_added_to_the_sources():
    class Loud(BaseModel, str_to_upper=True, extra="allow"):
        text: str

    class Derived(WithFields[Loud], BaseModel):
        class Config:
            extra = "forbid"

    assert Derived.model_config == {"str_to_upper": True, "extra": "forbid"}


@pytest.mark.parametrize("decorator", [dataclasses.dataclass, lambda cls: cls])
def test_a_descriptor_as_a_field_is_refused(decorator):
    @decorator
    class Named:
        name: str = property(lambda self: "", lambda self, value: None)

    with pytest.raises(TemplateError, match="the descriptor property of 'name'"):
        as_dataclass(Named)


def test_metadata_that_cannot_be_read_yet_is_refused(module):
    source = """
        import msgspec
        from pydantic import BaseModel, Field
        class Early(BaseModel):
            late: Annotated[Late, Field(exclude=True)]
        class View(WithFields[Early], msgspec.Struct): ...
        class Late: ...
        """
    with pytest.raises(TemplateError, match="the metadata, which cannot be read yet, of 'late'"):
        module(source, first_line="from __future__ import annotations")


@pytest.mark.parametrize("decorator", [dataclasses.dataclass(frozen=True), attrs.frozen])
def test_a_decorator_can_say_frozen(decorator):
    class Frozen(BaseModel, frozen=True):
        id: int

    assert decorated(decorator)(Frozen)(1).id == 1
    with pytest.raises(TemplateError, match="frozen=True"):
        as_attrs(Frozen)


def test_between_dataclasses_and_attrs():
    @dataclasses.dataclass
    class Job:
        token: str = dataclasses.field(repr=False, kw_only=True)
        state: str = dataclasses.field(default="new", init=False)

    for derived in as_attrs(Job), as_dataclass(as_attrs(Job)), as_pydantic_dataclass(Job):
        assert repr(derived(token="secret")).endswith("Derived(state='new')")
    for derive in as_model, as_struct:  # a client could set it
        with pytest.raises(TemplateError, match="init=False of 'state'"):
            derive(Job)
    assert repr(as_model(pick[Job, Literal["token"]])(token="secret")) == "Derived()"


def test_a_default_that_only_its_library_can_compute():
    @attrs.define
    class Tile:
        width: int
        height: int = attrs.Factory(lambda tile: tile.width, takes_self=True)

    class Square(BaseModel):
        width: int
        height: int = Field(default_factory=lambda data: data["width"])

    assert as_attrs(Tile)(width=2).height == as_model(Square)(width=2).height == 2
    assert TypeAdapter(Eval[omit[Square, []]]).validate_python({"width": 2})["height"] == 2
    for derived in as_model(Tile), as_attrs(Square), as_dataclass(Square), as_attrs(fields_only[Tile]):
        with pytest.raises((TypeError, ValidationError), match="height"):
            derived(width=2)


def test_a_private_name_is_refused_by_pydantic():
    @attrs.define
    class Well:
        _depth: int

    assert as_attrs(Well)(depth=3)._depth == 3
    with pytest.raises(TemplateError, match="'_depth'"):
        as_model(Well)


def test_pydantic_1_is_refused():
    v1 = pytest.importorskip("pydantic.v1")
    with pytest.raises(TemplateError, match="Old is a model of pydantic 1"):
        as_model(partial[v1.create_model("Old", turns=3)])


def test_a_named_tuple_is_refused_as_the_new_class():
    with pytest.raises(TemplateError, match="use a frozen dataclass"):

        class Row(WithFields[pick[Account, Literal["note"]]], typing.NamedTuple): ...


# An omitted key stays out


class Member(BaseModel):
    model_config = ConfigDict(
        extra="allow", json_schema_extra={"examples": [{"name": "Ola", "isAdmin": True}]}
    )
    name: str
    is_admin: bool = Field(False, alias="isAdmin")


@pytest.mark.parametrize(
    "derive", [as_model, as_pydantic_dataclass, as_typed_dict_class, lambda each: Eval[each]]
)
def test_an_omitted_key_is_no_extra_and_no_example(derive):
    view = Eval[omit[Member, Literal["is_admin"]]]
    for record in view, partial[as_model(view)]:
        adapter = TypeAdapter(derive(record))
        made = adapter.validate_python({"name": "Ola", "isAdmin": True, "is_admin": True, "other": 1})
        assert (
            made if isinstance(made, dict) else vars(made) | (getattr(made, "model_extra", None) or {})
        ) == {
            "name": "Ola",
            "other": 1,
        }
        assert adapter.json_schema()["examples"] == [{"name": "Ola"}]
    assert Member.model_json_schema()["examples"] == [{"name": "Ola", "isAdmin": True}]


def test_nor_is_it_if_only_the_new_class_allows_extras():
    class View(WithFields[omit[Account, Literal["phrase", "id"]]], BaseModel, extra="allow"): ...

    class Child(View): ...

    class Restored(View):
        phrase: str

    assert View(phrase="a", other=1).model_extra == Child(phrase="a", other=1).model_extra == {"other": 1}
    assert View.model_construct(phrase="a", other=1).model_extra == {"other": 1}
    assert Restored(phrase="a").model_fields_set == {"phrase"}

    class Whole(Restored):
        id: int

    assert Whole(id=1, phrase="a").model_dump(exclude_unset=True) == {"id": 1, "phrase": "a"}


def test_nor_if_an_alias_or_a_merge_comes_between():
    public = Eval[omit[model(login=str, role=str), Literal["role"]]]

    class View(WithFields[public], BaseModel, extra="allow"): ...

    @pydantic.with_config(extra="allow")
    class Keys(WithFields[public], TypedDict): ...

    merged = Eval[merge_records[public, model(("extra", "allow"))]]
    for derived in View, Keys, merged, as_model(merged):
        made = TypeAdapter(derived).validate_python({"login": "a", "role": "admin", "other": 1})
        assert dict(made) == {"login": "a", "other": 1}


def test_nor_is_it_an_extra_item():
    class Open(TypedDict, extra_items=str):
        name: str
        token: str

    adapter = TypeAdapter(Eval[omit[Open, Literal["token"]]])
    assert adapter.validate_python({"name": "a", "token": "t", "other": "o"}) == {"name": "a", "other": "o"}


def test_a_marker_in_a_union_counts():
    class Secret: ...

    class Hook(BaseModel):
        url: str
        old_key: Annotated[str, Secret] | None = None

    assert list(as_model(select_fields[Hook, not_[has_metadata[_1, Secret]]]).model_fields) == ["url"]


# Generic classes


class Batch(BaseModel, Generic[A]):
    id: int
    rows: list[A]


@dataclasses.dataclass
class Box(Generic[A]):
    id: int
    rows: list[A]


@pytest.mark.parametrize("source", [Batch, Box])
@pytest.mark.parametrize("variable", [A, B])
def test_a_class_may_be_generic(source, variable):
    record = omit[source[variable], ID]

    class Model(WithFields[record], BaseModel, Generic[variable]): ...

    class Struct(WithFields[record], msgspec.Struct, Generic[variable]): ...

    class Keys(WithFields[record], TypedDict, Generic[variable]): ...

    @dataclasses.dataclass
    class Data(WithFields[record], Generic[variable]): ...

    for derived in Model[int], Keys[int], Data[int], Eval[partial[Model[int]]], Eval[partial[Data[int]]]:
        with pytest.raises(ValidationError, match="int_parsing"):
            TypeAdapter(derived).validate_python({"rows": ["a"]})
    with pytest.raises(msgspec.ValidationError, match="Expected `int`"):
        msgspec.convert({"rows": ["a"]}, Struct[int])
    assert Model[str](rows=["a"]).rows == ["a"]


@pytest.mark.parametrize("inner", [Batch, Box])
def test_a_nested_record_with_a_type_variable_is_refused(inner):
    class Outer(BaseModel, Generic[A]):
        batch: inner[A]

    with pytest.raises(TemplateError, match="the record in the field 'batch' has a type variable"):

        class Patch(WithFields[deep_partial[Outer[A]]], BaseModel, Generic[A]): ...

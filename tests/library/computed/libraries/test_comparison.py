"""A derived class behaves as the same class written by hand.

Each test writes the source of a random class, derives a class with some of its fields, and writes that class
out too. The two must accept, refuse, dump and show the same, and have the same schema. A patch cannot be
written by hand, so it is compared with the class that has only the keys which the patch was given.
"""

import dataclasses
import inspect
import random
import types

import attrs
import msgspec
import pydantic
import pytest

from typelist import TemplateError, WithFields

IMPORTS = """
import attrs, dataclasses, msgspec, pydantic, sqlmodel
from typing import *
from pydantic import AfterValidator, AliasChoices, field_serializer, field_validator
from pydantic.alias_generators import to_camel
from typelist import WithFields, _1, omit, partial, pick, transform_fields
"""
NAMES = ["first_name", "code", "home_town", "tag"]
VALUES = ["ab", "ab", " Abc ", "ABCDEFGH", "", None, 7]


@dataclasses.dataclass
class Grammar:
    decorator: str  # with `{}` for the configuration, unless the bases have it
    bases: str
    config: list[str]
    function: str
    keywords: list[str]
    hints: tuple[str, ...] = ("str", "str | None")
    methods: tuple[str, ...] = ()  # each with `{name}` for a field
    factory: str = "default_factory"


PYDANTIC_CONFIG = [
    "extra='forbid'",
    "frozen=True",
    "str_strip_whitespace=True",
    "alias_generator=to_camel",
    "populate_by_name=True",
    "validate_assignment=True",
    "validate_default=True",
    "coerce_numbers_to_str=True",
]
PYDANTIC_KEYWORDS = ["min_length=1", "max_length=5", "exclude=True", "repr=False", "description='Text'"]
ONLY_IN_PYDANTIC = [
    "alias='{name}Alias'",
    "serialization_alias='{name}Out'",
    "validation_alias=AliasChoices('{name}', '{name}In')",
    "pattern='^a'",
    "frozen=True",
    "strict=True",
    "examples=['ab']",
    "json_schema_extra=dict(unit='m')",
    "exclude_if=lambda value: value == ''",
]
PYDANTIC = {
    "hints": (
        "str",
        "str | None",
        "Annotated[str, AfterValidator(str.title)]",
        "Annotated[str, pydantic.Field(max_length=4, title='Short')]",
    ),
    "methods": (
        "@field_validator('{name}')\n    def {name}_a(cls, value): return value and value + '!'",
        "@field_validator('{name}', mode='before')\n    def {name}_b(cls, value): return value or 'a'",
        "@field_validator('{name}', mode='wrap')\n    def {name}_c(cls, it, run, info): return run(it)",
        "@field_serializer('{name}', when_used='json')\n    def {name}_d(self, it) -> int: return 3",
    ),
}
GRAMMARS = {
    "pydantic": Grammar(
        "",
        "pydantic.BaseModel, {}",
        PYDANTIC_CONFIG,
        "pydantic.Field",
        PYDANTIC_KEYWORDS + ONLY_IN_PYDANTIC,
        **PYDANTIC,
    ),
    "sqlmodel": Grammar(
        "",
        "sqlmodel.SQLModel",
        PYDANTIC_CONFIG,
        "sqlmodel.Field",
        [*PYDANTIC_KEYWORDS, "index=True"],
        **PYDANTIC,
    ),
    "pydantic dataclass": Grammar(
        "@pydantic.dataclasses.dataclass(kw_only=True, config=dict({}))",
        "",
        PYDANTIC_CONFIG,
        "pydantic.Field",
        PYDANTIC_KEYWORDS + ONLY_IN_PYDANTIC,
        **PYDANTIC,
    ),
    "dataclass": Grammar(
        "@dataclasses.dataclass({})",
        "",
        [],
        "dataclasses.field",
        ["repr=False", "compare=False", "hash=False", "kw_only=True", "metadata=dict(a=1)"],
    ),
    "attrs": Grammar(
        "@attrs.define({})",
        "",
        ["on_setattr=attrs.setters.frozen"],
        "attrs.field",
        [
            "repr=lambda value: '***'",
            "eq=str",
            "hash=False",
            "kw_only=True",
            "alias='{name}Alias'",
            "converter=str",
            "validator=attrs.validators.instance_of(str)",
            "on_setattr=attrs.setters.validate",
            "metadata=dict(a=1)",
        ],
        factory="factory",
    ),
    "msgspec": Grammar(
        "",
        "msgspec.Struct, {}",
        [
            "frozen=True",
            "forbid_unknown_fields=True",
            "omit_defaults=True",
            "rename='camel'",
            "tag='t'",
            "kw_only=True",
        ],
        "msgspec.field",
        ["name='{name}Alias'"],
        ("str", "str | None", "Annotated[str, msgspec.Meta(min_length=1, max_length=5)]"),
    ),
}


def some(chance, choices):
    return [choice for choice in choices if chance.random() < 0.3]


class Source:
    """The text of a random class, from which others can be derived, or written by hand."""

    def __init__(self, grammar, chance):
        self.grammar, self.hints, self.rest = grammar, {}, {}
        required = chance.randrange(len(NAMES))
        for position, name in enumerate(NAMES):
            default = (
                [] if position < required else [chance.choice(["default='ab'", f"{grammar.factory}=str"])]
            )
            keywords = ", ".join(default + some(chance, grammar.keywords))
            lines = [f"{grammar.function}({keywords})", *some(chance, grammar.methods)]
            self.hints[name], self.rest[name] = chance.choice(grammar.hints), "\n    ".join(lines)
        self.config = ", ".join(some(chance, grammar.config))

    def derived(self, expression):
        view = self._statement("View", f"WithFields[{expression}], ", "", "    pass")
        return self._run(self._statement("Source", "", self.config, self._body(NAMES, "")) + view)

    def by_hand(self, names, widening=""):
        return self._run(self._statement("View", "", self.config, self._body(names, widening)))

    def _body(self, names, widening):
        body = ""
        for name in filter(names.__contains__, NAMES):
            hint, rest = self.hints[name], self.rest[name].format(name=name)
            if widening and "title='Short'" in hint:  # inside a union it would no longer be the field's title
                rest = rest.replace("pydantic.Field(", "pydantic.Field(title='Short', ")
            body += f"    {name}: {hint}{widening} = {rest}\n"
        return body

    def _statement(self, name, first_base, config, body):
        bases = first_base + self.grammar.bases.format(config)
        decorator = self.grammar.decorator.format(config).replace(", config=dict()", "")
        if "SQLModel" in bases and config:  # it ignores the keywords of a class statement
            body += f"    model_config = dict({config})\n"
        return f"{decorator}\nclass {name}({bases}):\n{body}\n"

    def _run(self, text):
        print(text)  # pytest shows it on a failure
        exec(IMPORTS + text, names := {"__name__": __name__})
        return names["View"]


def outcome(action):
    try:
        return action()
    except pydantic.ValidationError as error:
        return [(each["type"], each["loc"]) for each in error.errors()]
    except (TypeError, ValueError, AttributeError) as error:
        return type(error), str(error.args[:1])


def behaviour(cls, data):
    if issubclass(cls, msgspec.Struct):
        made = msgspec.convert(data, cls)
        dumps = [msgspec.json.encode(made)]
    elif hasattr(cls, "__pydantic_fields__"):
        adapter = pydantic.TypeAdapter(cls)
        made = adapter.validate_python(data)
        dumps = [adapter.dump_python(made), adapter.dump_json(made, by_alias=True)]
    else:
        made = cls(**data)
        dumps = [made == cls(**{key: str(value) for key, value in data.items()})]
    shown = repr(made)
    assigned = [outcome(lambda name=name: setattr(made, name, 7)) for name in NAMES if hasattr(made, name)]
    return dumps, shown, assigned, repr(made)


def schema(cls):
    if issubclass(cls, msgspec.Struct):
        return msgspec.json.schema(cls), cls.__match_args__
    if hasattr(cls, "__pydantic_fields__"):
        return [pydantic.TypeAdapter(cls).json_schema(mode=mode) for mode in ("validation", "serialization")]
    fields = attrs.fields(cls) if attrs.has(cls) else dataclasses.fields(cls)
    return str(inspect.signature(cls)), [(each.name, each.hash, dict(each.metadata)) for each in fields]


def random_data(chance, names):
    spellings = [[name, name, f"{name}Alias", pydantic.alias_generators.to_camel(name)] for name in names]
    return {chance.choice(keys): chance.choice(VALUES) for keys in spellings}


# pydantic warns of an assigned value of the wrong type.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("operation", ["pick", "omit", "widen"])
@pytest.mark.parametrize("library", GRAMMARS)
def test_it_is_the_class_written_by_hand(library, operation, seed):
    chance = random.Random(f"{library} {operation} {seed}")
    source, kept = Source(GRAMMARS[library], chance), chance.sample(NAMES, chance.randint(1, 3))
    expressions = {
        "pick": f"pick[Source, Literal{kept}]",
        "omit": f"omit[Source, Literal{[name for name in NAMES if name not in kept]}]",
        "widen": f"transform_fields[pick[Source, Literal{kept}], _1 | None]",
    }
    derived = source.derived(expressions[operation])
    by_hand = source.by_hand(kept, " | None" if operation == "widen" else "")
    assert schema(derived) == schema(by_hand)
    for _ in range(25):
        data = random_data(chance, [name for name in NAMES if chance.random() < 0.5])
        assert outcome(lambda d=data: behaviour(derived, d)) == outcome(lambda d=data: behaviour(by_hand, d))


def as_patch(cls, data, names):
    """What the class makes of the data: the values of these fields, and its dump."""
    if issubclass(cls, msgspec.Struct):
        made = msgspec.convert(data, cls)
        dump = msgspec.to_builtins(made)
    elif hasattr(cls, "__pydantic_fields__"):
        made = pydantic.TypeAdapter(cls).validate_python(data)
        dump = pydantic.TypeAdapter(cls).dump_json(made, by_alias=True)
    else:
        made, dump = cls(**data), None
    return [getattr(made, name) for name in names], dump


def key_of(cls, name):
    """The key under which the class takes a field."""
    if issubclass(cls, msgspec.Struct):
        return cls.__struct_encode_fields__[cls.__struct_fields__.index(name)]
    if hasattr(cls, "__pydantic_fields__"):
        alias = cls.__pydantic_fields__[name].validation_alias or name
        return getattr(alias, "choices", [alias])[0]
    return getattr(attrs.fields(cls), name).alias if attrs.has(cls) else name


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("library", GRAMMARS)
def test_a_patch_is_the_class_with_only_the_keys_that_it_is_given(library, seed):
    chance = random.Random(f"{library} partial {seed}")
    source, given = Source(GRAMMARS[library], chance), chance.sample(NAMES, chance.randint(1, 3))
    source.config = source.config.replace("omit_defaults=True", "eq=True")  # a patch has no defaults to omit
    patch, by_hand = source.derived("partial[Source]"), source.by_hand(given)
    for _ in range(25):
        data = {key_of(by_hand, name): chance.choice(VALUES) for name in given}
        outcomes = [outcome(lambda c=cls, d=data: as_patch(c, d, given)) for cls in (patch, by_hand)]
        assert outcomes[0] == outcomes[1]


# Each option of each library is kept, and another library keeps it, refuses it, or is known not to need it.

#: For each keyword, a value that is not its default. A new keyword fails here until it has one.
SAMPLES = {
    **dict.fromkeys(["compare", "eq", "hash", "init", "repr", "order", "allow_inf_nan"], False),
    **dict.fromkeys(["exclude", "fail_fast", "frozen", "init_var", "kw_only", "strict", "deprecated"], True),
    **dict.fromkeys(["validate_default", "coerce_numbers_to_str"], True),
    **dict.fromkeys(
        ["alias", "name", "validation_alias", "serialization_alias", "title", "description"], "text"
    ),
    **dict.fromkeys(["gt", "ge", "lt", "le", "multiple_of", "min_length", "max_length"], 2),
    **dict.fromkeys(["max_digits", "decimal_places", "alias_priority"], 3),
    **dict.fromkeys(
        ["converter", "exclude_if", "field_title_generator", "on_setattr", "validator"], lambda *_: "a"
    ),
    **{"metadata": {"a": 1}, "json_schema_extra": {"a": 1}, "examples": ["a"], "pattern": "a", "doc": "text"},
    **{"union_mode": "left_to_right", "discriminator": "kind"},
}
#: These give the type or the default, which other tests cover.
ELSEWHERE = {"default", "default_factory", "factory", "type", "extra"}
DESCRIPTIVE = {"deprecated", "description", "doc", "examples", "field_title_generator", "json_schema_extra"}
DESCRIPTIVE |= {"alias_priority", "metadata", "order", "title"}


def with_field(library, bases=(), **body):
    body |= {"__module__": __name__}
    if library is pydantic:
        return types.new_class(
            "Made", (*bases, pydantic.BaseModel), {"defer_build": True}, lambda ns: ns.update(body)
        )
    if library is msgspec:
        return types.new_class("Made", (*bases, msgspec.Struct), {}, lambda ns: ns.update(body))
    plain = types.new_class("Made", bases, {}, lambda ns: ns.update(body))
    return attrs.define(plain) if library is attrs else dataclasses.dataclass(plain)


def field_object(cls):
    if issubclass(cls, msgspec.Struct):
        return repr(msgspec.structs.fields(cls))
    if issubclass(cls, pydantic.BaseModel):
        return repr(cls.model_fields)
    return repr(attrs.fields(cls) if attrs.has(cls) else dataclasses.fields(cls))


FUNCTIONS = {
    pydantic: pydantic.Field,
    attrs: attrs.field,
    dataclasses: dataclasses.field,
    msgspec: msgspec.field,
}
KEYWORDS = [
    pytest.param(library, keyword, id=f"{library.__name__} {keyword}")
    for library, function in FUNCTIONS.items()
    for keyword in inspect.signature(function).parameters
    if keyword not in ELSEWHERE
]


@pytest.mark.parametrize(("library", "keyword"), KEYWORDS)
def test_each_field_option_is_kept_or_refused(library, keyword):
    def source_with(**keywords):
        return with_field(library, __annotations__={"value": str}, value=FUNCTIONS[library](**keywords))

    source, plain = source_with(**{keyword: SAMPLES[keyword]}), source_with()
    assert field_object(with_field(library, (WithFields[source],))) == field_object(source)
    is_inert = library is pydantic and keyword in ("init", "init_var", "kw_only")  # they are for dataclasses
    for other in [] if keyword in DESCRIPTIVE or is_inert else FUNCTIONS.keys() - {library}:
        try:
            derived = with_field(other, (WithFields[source],))
        except TemplateError:
            continue
        if keyword == "kw_only":
            with pytest.raises(TypeError, match="positional"):
                derived("a")
        else:
            assert field_object(derived) != field_object(with_field(other, (WithFields[plain],))), other


class Sealed(dataclasses.Field):
    """As a library on top of dataclasses might make."""


def test_an_option_that_nobody_has_heard_of():
    field = dataclasses.field(default="a")
    sealed = object.__new__(Sealed)
    for name in dataclasses.Field.__slots__:
        setattr(sealed, name, getattr(field, name))
    sealed.cipher = "rot13"
    source = with_field(dataclasses, __annotations__={"value": str}, value=sealed)
    (kept,) = dataclasses.fields(with_field(dataclasses, (WithFields[source],)))
    assert (type(kept), kept.cipher, kept.default) == (Sealed, "rot13", "a")
    with pytest.raises(TemplateError, match="subclass of the field"):
        with_field(pydantic, (WithFields[source],))

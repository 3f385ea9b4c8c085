"""msgspec's Structs."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from dataclasses import MISSING
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, cast, get_args, get_origin

from ...pickles import pickle_from
from .hand_written import defines
from .library import Declaration, Dicts, Library
from .options import INNER_LIMIT, LIMITS, Options, Rules


class Msgspec(Library):
    NAME = "msgspec"
    WORDS = {"alias": "name", "frozen": "frozen", "forbid_unknown_fields": "forbid_unknown_fields"}
    WORDS |= dict.fromkeys([*LIMITS, "kw_only"])  # type: ignore[arg-type]
    HARMLESS = """
        description examples extra extra_json_schema title
        cache_hash dict eq gc order rename repr_omit_defaults weakref
    """.split()  # noqa: SIM905
    POST_INIT = "__post_init__"
    HOOKS = (*Library.HOOKS, POST_INIT)

    def owns(self) -> bool:
        return "msgspec" in sys.modules and issubclass(self.cls, sys.modules["msgspec"].Struct)

    def field_names(self) -> list[str]:
        return list(self.cls.__struct_fields__)

    def declared(self, name: str, notes: Sequence[Any]) -> Options:
        # `msgspec.structs.fields` would resolve every annotation.
        names, defaults = self.cls.__struct_fields__, self.cls.__struct_defaults__
        default: Any = dict(zip(reversed(names), reversed(defaults), strict=False)).get(name, MISSING)
        encoded, factory = self.cls.__struct_encode_fields__[names.index(name)], None
        if type(default).__name__ == "Factory" and type(default).__module__.startswith("msgspec"):
            default, factory = MISSING, default.factory
        default = MISSING if default is sys.modules["msgspec"].NODEFAULT else default
        options = self.described({} if encoded == name else {"name": encoded}, default, factory)
        is_positional = name in self.cls.__match_args__
        return options if is_positional else options._replace(guards={**options.guards, "kw_only": True})

    @staticmethod
    def guards_in(note: Any) -> Mapping[str, Any]:
        is_meta = "msgspec" in sys.modules and isinstance(note, sys.modules["msgspec"].Meta)
        said = _differences(note, type(note)()) if is_meta else {}
        others = Msgspec.described({name: said[name] for name in said if name not in LIMITS})
        return {**{name: said[name] for name in said if name in LIMITS}, **others.guards}

    def config(self) -> Options:
        keywords = _differences(self.cls.__struct_config__, sys.modules["msgspec"].Struct.__struct_config__)
        rename, names = Rename(self.cls), [*self.field_names(), "a_b"]
        # Calling `rename` makes a subclass, which would run the user's `__init_subclass__`.
        if not defines(self.cls.__mro__, "__init_subclass__") and any(rename(n) != n for n in names):
            keywords["rename"] = rename
        return self.described(keywords)

    @classmethod
    def left_out(cls, field: Declaration) -> Any:
        return sys.modules["msgspec"].UNSET

    @classmethod
    def declare(cls, field: Declaration) -> Any:
        keywords = cls.keywords_for(field.options) | cls.default_for(field, factory="default_factory")
        keywords.pop("repr", None)  # msgspec has no such keyword, so the class will be refused
        return sys.modules["msgspec"].field(**keywords)

    @classmethod
    def hint_for(cls, field: Declaration) -> Any:
        """The field's type, with another library's limits as `Meta(...)`."""
        limits = {word: value for word, value in field.options.guards.items() if word in LIMITS}
        return field.hint if field.options.library == cls.NAME else _limited(field.hint, limits)

    @classmethod
    def config_for(cls, rules: Rules, fields: Mapping[str, Options]) -> dict[str, Any]:
        config = {key: value for each in rules.configs for key, value in cls.keywords_for(each).items()}
        is_keyword_only = any("kw_only" in each.guards for each in fields.values())  # it is for a whole class
        return config | ({"kw_only": True} if is_keyword_only else {})


class MsgspecDicts(Dicts):
    """A computed TypedDict, to msgspec. Its own limits are `Annotated` metadata, so it applies those."""

    @classmethod
    def refused(cls, options: Options) -> list[str]:
        guards = {word: value for word, value in options.guards.items() if word not in (*LIMITS, INNER_LIMIT)}
        return super().refused(
            options._replace(guards=guards) if options.library == Msgspec.NAME else options
        )


def _differences(thing: object, blank: object) -> dict[str, Any]:
    names = [name for name in dir(blank) if not name.startswith("_")]
    return {name: getattr(thing, name) for name in names if getattr(thing, name) != getattr(blank, name)}


class Rename(NamedTuple):
    """A Struct's `rename`, as a function. The Struct does not show it, but a subclass inherits it."""

    struct: type

    def __call__(self, name: str) -> str:
        probe = sys.modules["msgspec"].defstruct("Probe", [name], bases=(self.struct,), kw_only=True)
        return str(probe.__struct_encode_fields__[probe.__struct_fields__.index(name)])


pickle_from("typelist", Rename)


def _limited(hint: Any, limits: Mapping[str, Any]) -> Any:
    """msgspec takes a limit only once, and on a member of a union, not on the union."""
    annotated, union = cast(Any, Annotated), cast(Any, Union)
    if not limits or hint is NoneType:
        return hint
    if get_origin(hint) is Annotated:
        said = [item for note in hint.__metadata__ for item in Msgspec.guards_in(note).items()]
        others = dict([item for item in limits.items() if item not in said])
        return annotated[_limited(hint.__origin__, others), *hint.__metadata__]
    if get_origin(hint) in (Union, UnionType):
        return union[tuple(_limited(each, limits) for each in get_args(hint))]
    return annotated[hint, sys.modules["msgspec"].Meta(**limits)]

"""The interface to a library of records: reading one of its classes, and declaring a field in a new one."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import MISSING
from functools import cached_property, partial
from typing import Any, ClassVar, NamedTuple, get_origin

from ...core.errors import TemplateError
from ..hints.field_hints import own_annotations
from ..unset import UNSET
from . import pydantic_decorators
from .hand_written import PRINTING, defines, is_hand_written, shown_by
from .options import INNER_LIMIT, LIMITS, NO_OPTIONS, OWN_DEFAULT, SHARED_WORDS, Options, Rules

#: The keyword for the class of a field object that is not the library's own, and the attributes that it adds.
SUBCLASS = "a subclass of the field"

_POST_INITS = ("__post_init__", "__attrs_post_init__", "model_post_init")
_CLASS_VARIABLE = r"""['"\s]*(\w+\.)*ClassVar\b"""


class Declaration(NamedTuple):
    """One field, ready to be written in a new class."""

    hint: Any
    options: Options  # the default is `UNSET` if the key may be left out
    allows_none: bool = False

    @property
    def is_left_out(self) -> bool:
        return self.options.default is UNSET


class Library:
    """An instance reads a source class. The class methods write a new one."""

    NAME: ClassVar[str] = ""
    #: The library's keyword for each of the `SHARED_WORDS` that it can say; None if that needs no keyword.
    WORDS: ClassVar[Mapping[str, str | None]] = {}
    #: Its keywords that neither check, convert nor hide data. Another library may do without them.
    HARMLESS: ClassVar[Collection[str]] = ()
    #: The methods that check or convert a whole record.
    HOOKS: ClassVar[tuple[str, ...]] = ("__new__", "__init__", "__setattr__", "__getattribute__")
    #: The one of those that it calls after the constructor.
    POST_INIT: ClassVar[str] = ""
    #: Whether its decorator writes a `__repr__`, unless it is told not to.
    MAKES_A_REPR: ClassVar[bool] = False

    def __init__(self, cls: Any) -> None:
        self.cls = cls

    # Reading: what each library answers

    def owns(self) -> bool:
        raise NotImplementedError

    def is_model(self) -> bool:
        """Whether `deep_partial` goes into the class."""
        return True

    def field_names(self) -> list[str]:
        hints: dict[str, Any] = {}
        for base in reversed(self.cls.__mro__):
            hints |= own_annotations(base)
        return [
            name for name, hint in hints.items() if not name.startswith("__") and not _is_class_variable(hint)
        ]

    def declared(self, name: str, notes: Sequence[Any]) -> Options:
        """What the field object says. `notes` is the metadata of the field's `Annotated[...]`."""
        return NO_OPTIONS

    @staticmethod
    def guards_in(note: Any) -> Mapping[str, Any]:
        """What the library enforces of one item of `Annotated` metadata."""
        return {}

    def config(self) -> Options:
        """Any class may have a `__pydantic_config__`. It is no guard, since only pydantic applies it."""
        config = getattr(self.cls, "__pydantic_config__", {})
        return Options(library="pydantic", keywords={key: config[key] for key in config if key != "title"})

    def field_keys(self) -> set[str]:
        """Each name under which a field may be given."""
        return {*self.field_names(), *omitted_by(self.cls.__mro__)}

    def resolved_type(self, name: str) -> Any:
        """The field's type as the library worked it out, if it did."""
        return MISSING

    def known_names(self) -> Mapping[str, Any]:
        """Names that a quoted annotation may use though its module lacks them."""
        return {}

    # Reading: the options and rules, built from the methods above

    def options(
        self, name: str, notes: Sequence[Any], limited: Sequence[Any], inner: Sequence[Any]
    ) -> Options:
        """`limited` is the metadata that applies to the field's value, and `inner` that of its parts."""
        options = self.declared(name, notes)
        guards = dict(options.guards)
        for note in limited:
            guards |= self.guards_in(note)
        guards |= {INNER_LIMIT if word in LIMITS else word: True for n in inner for word in self.guards_in(n)}
        if name in getattr(self.cls, "__left_out__", ()) and self._is_from_with_fields(name):
            options = options.without_default()._replace(default=UNSET)
        hooks, lost = pydantic_decorators.on_field(self.cls, name)
        validators = getattr(vars(self.cls).get("__mapper__"), "validators", {})  # SQLModel has these too
        lost += (f"@validates {validators[name][0].__name__}",) if name in validators else ()
        return options._replace(
            library=options.library or self.NAME,
            guards=guards,
            hooks=hooks or options.hooks,
            lost=options.lost + lost,
            masked_by=(
                *options.masked_by,
                *[method for method, keys in self.shown.items() if name not in keys],
            ),
        )

    @cached_property
    def shown(self) -> dict[str, set[str]]:
        """The fields that each hand-written method such as `__repr__` shows in full."""
        # A patch has a base of ours, whose `__repr_args__` only calls the next one.
        bodies = [vars(base) for base in reversed(self.cls.__mro__) if base.__module__ != "typelist"]
        methods = {name: body[name] for body in bodies for name in PRINTING if name in body}
        if self.MAKES_A_REPR and methods["__repr__"] is object.__repr__:
            return {"__repr__": set()}
        return {name: shown_by(method) for name, method in methods.items() if is_hand_written(method)}

    def _is_from_with_fields(self, name: str) -> bool:
        owner = next((base for base in self.cls.__mro__ if name in own_annotations(base)), None)
        return owner is not None and name in vars(owner).get("__left_out__", ())

    def rules(self, *, takes_other_keys: bool) -> Rules:
        config = self.config()
        hooks = [name for name in self.HOOKS if defines(self.cls.__mro__, name)]
        hooks += pydantic_decorators.on_record(self.cls)
        keys = self.field_keys() if takes_other_keys or can_bring_back_keys(config.keywords) else ()
        return Rules((config,) if config.keywords else (), tuple(hooks), frozenset(keys))

    @classmethod
    def described(cls, keywords: Mapping[str, Any], default: Any = MISSING, factory: Any = None) -> Options:
        """The options for these keywords. An unknown keyword counts as a guard."""
        words, guards = {keyword: word for word, keyword in cls.WORDS.items()}, {}
        for keyword, value in keywords.items():
            if keyword in words and not callable(value):
                guards[words[keyword]] = value
            elif keyword not in cls.HARMLESS and keyword != OWN_DEFAULT:
                guards[f"{keyword}={value!r}" if isinstance(value, int | str) else f"the {keyword}"] = True
        return Options(default, factory, cls.NAME, keywords, guards=guards)

    # Writing

    @classmethod
    def refused(cls, options: Options) -> list[str]:
        """What a class of this library cannot keep."""
        is_own = options.library == cls.NAME
        unsaid = [word for word in options.guards if word not in cls.WORDS]
        guards = [f"{word}={options.guards[word]!r}" for word in unsaid if word in SHARED_WORDS]
        guards += [] if is_own else [word for word in unsaid if word not in SHARED_WORDS]
        hooks = [] if cls.NAME == "pydantic" else [f"@{hook.decorator} {hook.name}" for hook in options.hooks]
        return [*guards, *hooks, *options.lost]

    @classmethod
    def keywords_for(cls, options: Options) -> dict[str, Any]:
        if options.library == cls.NAME:
            return dict(options.keywords)
        return {keyword: value for word, value in options.guards.items() if (keyword := cls.WORDS.get(word))}

    @classmethod
    def left_out(cls, field: Declaration) -> Any:
        """What a key that was left out reads as."""
        return UNSET if field.allows_none else None

    @classmethod
    def default_for(cls, field: Declaration, *, factory: str) -> dict[str, Any]:
        """The argument that gives the default. `factory` is the library's keyword for one."""
        options = field.options
        if field.is_left_out:
            return {"default": cls.left_out(field)}
        if OWN_DEFAULT in options.keywords and options.library != cls.NAME:
            return {}
        if options.factory is not None:
            return {factory: options.factory}
        if type(options.default).__hash__ is None and cls.NAME != "pydantic":  # pydantic copies it itself
            return {factory: partial(copy.deepcopy, options.default)}
        return {} if options.default is MISSING else {"default": options.default}

    @classmethod
    def declare(cls, field: Declaration) -> Any:
        """The value after the field's `=` in a class body, or MISSING if it has none."""
        return cls.default_for(field, factory="factory").get("default", MISSING)


def refuse_losses(
    library: type[Library] | None,
    name: str,
    fields: Mapping[str, Options],
    rules: Rules,
    is_defined: Callable[[str], bool],
    others: Iterable[str] = (),
) -> None:
    """Raise if the class `name` would lose a guard. With no library, only whole-record hooks are checked."""
    lost = []
    post_inits = (library.POST_INIT,) if library and library.POST_INIT else _POST_INITS  # no other would run
    for hook in rules.hooks:
        names = post_inits if hook in _POST_INITS else (hook,)
        if not any(map(is_defined, names)):
            lost.append(f"the hook {hook} (define {'one of that name' if hook in names else names[0]})")
    if library is not None:
        for key, options in fields.items():
            lost += [f"{guard} of {key!r} (declare the field again)" for guard in library.refused(options)]
        lost += [f"the configuration {guard}" for each in rules.configs for guard in library.refused(each)]
    if lost := [*lost, *rules.lost, *others]:
        advice = "To take only names, types and plain defaults, derive it from fields_only[...] of the source"
        raise TemplateError(f"{name} would lose {'; '.join(lost)}. {advice}", "WithFields")


class Dicts(Library):
    """A computed TypedDict, to anything but pydantic. It is a plain dict, and keeps no guard."""

    WORDS = dict.fromkeys(["kw_only", "frozen"])  # these mean nothing for a dict


def can_bring_back_keys(config: Mapping[str, Any]) -> bool:
    """Whether pydantic could show an omitted key under this configuration: as an extra, or in an example."""
    return config.get("extra") == "allow" or bool(config.get("json_schema_extra"))


def omitted_by(classes: Iterable[type]) -> frozenset[str]:
    """The keys that `WithFields` left out of these classes' sources."""
    return frozenset([key for cls in classes for key in vars(cls).get("__omitted__", ())])


def differences(field: object, blank: object, ignored: Collection[str]) -> dict[str, Any]:
    """The public attributes in which a field object differs from a blank one."""
    state, usual = _state_of(field), _state_of(blank)
    names = [name for name in usual if name not in ignored and not name.startswith("_")]
    keywords = {name: state[name] for name in names if state[name] is not usual[name] != state[name]}
    if type(field) is not type(blank):
        keywords[SUBCLASS] = type(field), {name: state[name] for name in state if name not in usual}
    return keywords


def field_object(make: Callable[..., Any], keywords: Mapping[str, Any]) -> Any:
    """The inverse of `differences`. A subclass's constructor is not called: it may take other arguments."""
    plain = make(**{name: value for name, value in keywords.items() if name != SUBCLASS})
    if SUBCLASS not in keywords:
        return plain
    kind, added = keywords[SUBCLASS]
    made = object.__new__(kind)
    for name, value in (_state_of(plain) | added).items():
        setattr(made, name, value)
    return made


def _state_of(thing: object) -> dict[str, Any]:
    state: Any = object.__getstate__(thing)
    return {**(state[0] or {}), **state[1]} if isinstance(state, tuple) else dict(state or {})


def _is_class_variable(hint: Any) -> bool:
    text = getattr(hint, "__forward_arg__", hint)
    if isinstance(text, str):
        return re.match(_CLASS_VARIABLE, text) is not None
    return hint is ClassVar or get_origin(hint) is ClassVar

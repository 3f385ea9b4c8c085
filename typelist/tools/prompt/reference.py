"""The docstrings of the public names: as the reference manual, and as the prompt's `help`."""

import inspect
import re
import sys
import textwrap
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import typelist
from typelist import tools

from ...core.declare.expressions import Expression
from ...core.display import typed
from ...core.run.definitions import Definition, Metafunction, definition_of
from ...core.run.parameter_lists import FUNCTION, INTEGER, LIST, Parameter
from ...core.run.sources import is_in_library
from .other_names import counterparts

PREFACE = """\
# Reference

Generated from the docstrings by `python -m typelist reference > docs/reference.md`. Edit those instead.

The examples assume `from typelist import *` and `from typing import Literal`. In a signature,
`TypeList[L]` takes a proper list, `Integer[N]` an integer and `Function[F]` a function, and `= ...` gives a
default. [notation.md](notation.md) explains these."""

#: A topic is a module. These come first, as a newcomer needs them, and the rest in alphabetical order.
READING_ORDER = (
    *("notation", "evaluation", "integers", "logic", "tuples", "functions"),
    *("cells", "building", "slicing", "indexing", "ends"),
    *("loops", "transforming", "filtering", "searching", "sorting", "shuffling", "uniqueness"),
    *("combinations", "inheritance", "strings"),
    *("sets", "maps", "evaluating", "unions", "records"),
)
#: For the modules whose names make poor titles.
TITLES = {
    "cells": "Lists",
    "building": "Building lists",
    "ends": "Ends of a list",
    "evaluating": "Computed types",
    "call_parameters": "Typed calls",
    "with_fields": "Computed classes",
}
OTHER_TOPICS = {
    "notation": "Declaring templates, their parameters, their cases, and data.",
    "evaluation": "Evaluating an expression, its errors and its limits.",
    "tools": "Watching an evaluation. Import these from `typelist.tools`; see [tools.md](tools.md).",
}
#: The topics of names whose `__module__` does not give one.
MOVED = {
    "empty_list": "cells",
    "empty_type": "cells",
    "true_": "logic",
    "false_": "logic",
    "Unbound": "notation",
    "Unset": "with_fields",
    "UNSET": "with_fields",
}
DECLARATIONS = {FUNCTION: "Function[{}]", LIST: "TypeList[{}]", INTEGER: "Integer[{}]"}
HELP_WIDTH = 100


class Topic(NamedTuple):
    title: str
    purpose: str
    members: dict[str, Any]


def manual() -> str:
    """The text of docs/reference.md."""
    topics = _topics()
    contents = [
        f"| {topic.title} | {' '.join(f'[`{name}`](#{name})' for name in topic.members)} |"
        for topic in topics
    ]
    blocks = [PREFACE, "\n".join(["| Topic | Names |", "|---|---|", *contents])]
    for topic in topics:
        blocks += [f"## {topic.title}", topic.purpose]
        for name, thing in topic.members.items():
            blocks += [f'### <a id="{name}"></a>`{_signature(name, thing)}`', _markdown(_docstring(thing))]
            for method, function in _methods(thing).items():
                blocks += [f"#### `{name}.{_signature(method, function)}`", _markdown(_docstring(function))]
    return "\n\n".join(blocks)


def index() -> str:
    """The library's names, by topic."""
    topics = [topic for topic in _topics() if topic.title != "Tools"]
    margin = max(len(topic.title) for topic in topics) + 2
    return "\n".join(
        textwrap.fill(
            " ".join(topic.members),
            HELP_WIDTH,
            initial_indent=topic.title.ljust(margin),
            subsequent_indent=" " * margin,
        )
        for topic in topics
    )


def help_on(name: str, thing: object) -> str:
    """The signature and the docstring, and the cases of a template that is not the library's."""
    blocks = [_signature(name, thing), textwrap.indent(_docstring(thing), "    ")]
    definition = definition_of(thing)
    if isinstance(definition, Metafunction) and not is_in_library(definition.owner):
        cases = [
            f"    {definition.show(case.pattern)}: {case.source.describe()}" for case in definition.cases
        ]
        blocks.append("\n".join(cases))
    return "\n\n".join(filter(None, blocks))


def help_on_other_name(name: str) -> str:
    """How one of faslib's or Mp11's names is written here, with the help on ours; or "" if it is neither."""
    found = counterparts(name)
    if not found:
        return ""
    lines = [
        f"{each.library}'s {each.theirs} is {' or '.join(each.ours)} here. {each.notes}" for each in found
    ]
    text = "\n".join(textwrap.fill(line, HELP_WIDTH, subsequent_indent="    ") for line in lines)
    ours = found[0].ours[0].partition("[")[0]
    return f"{text}\n\n{help_on(ours, getattr(typelist, ours))}" if ours in typelist.__all__ else text


def _topics() -> list[Topic]:
    members: dict[str, dict[str, Any]] = {name: {} for name in READING_ORDER}
    purposes = dict(OTHER_TOPICS)
    for name in typelist.__all__:
        thing = getattr(typelist, name)
        topic = MOVED.get(name) or _topic_of(thing.__module__)
        members.setdefault(topic, {})[name] = thing
        if topic not in purposes and name not in MOVED:
            purposes[topic] = _docstring(sys.modules[thing.__module__]).split("\n\n")[0]
    order = [*READING_ORDER, *sorted(members.keys() - READING_ORDER), "tools"]
    members["tools"] = {name: getattr(tools, name) for name in tools.__all__}
    return [
        Topic(TITLES.get(name, name.capitalize()), purposes[name], members[name])
        for name in order
        if members[name]
    ]


def _topic_of(module: str) -> str:
    if module.startswith(("typelist.core.declare.", "typelist.core.hints.")):
        return "notation"
    is_core = module == "typelist" or module.startswith("typelist.core.")
    return "evaluation" if is_core else module.rpartition(".")[2]


def _signature(name: str, thing: Any) -> str:
    definition = definition_of(thing)
    if isinstance(definition, Definition):
        return f"{name}[{', '.join(map(_parameter, definition.signature.parameters))}]"
    if inspect.isfunction(thing) or (isinstance(thing, type) and "__enter__" in vars(thing)):
        parameters = [
            parameter.replace(annotation=parameter.empty, default=_shown_default(parameter.default))
            for parameter in inspect.signature(thing).parameters.values()
            if parameter.name != "self"
        ]
        return name + str(inspect.Signature(parameters)).replace("Ellipsis", "...")
    return name


def _shown_default(default: object) -> object:
    """A private marker for "not given" is shown as `...`, since its `repr` differs between Pythons."""
    is_plain = default is None or default is inspect.Parameter.empty or isinstance(default, int | str)
    return default if is_plain else ...


def _parameter(parameter: Parameter) -> str:
    declared = DECLARATIONS.get(parameter.kind, "{}").format(typed(parameter.term))
    return declared if parameter.default is None else f"{declared} = {typed(parameter.default)}"


def _methods(thing: object) -> dict[str, Any]:
    members = vars(thing).items() if isinstance(thing, type) else ()
    return {name: f for name, f in members if inspect.isfunction(f) and f.__doc__ and name[0] != "_"}


def _docstring(thing: object) -> str:
    if type(thing) is Expression:  # a constant or an alias has none of its own
        return f"The same as `{thing!r}`."
    if isinstance(thing, TypeVar | TypeVarTuple):
        return "A type variable."
    return inspect.cleandoc(thing.__doc__ or "")


def _markdown(docstring: str) -> str:
    """An example runs from its first prompt to the next empty line."""
    return re.sub(r"^>>> .*(\n.+)*", r"```pycon\n\g<0>\n```", docstring, flags=re.MULTILINE)

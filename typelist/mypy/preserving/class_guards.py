"""The validators, hooks and options in a class statement. `WithFields` must keep them, or refuse the class.

Only what is written out can be seen, such as `exclude=True`. Python finds the rest when it runs.
"""

from typing import Any, NamedTuple

from mypy import nodes
from mypy.nodes import AssignmentStmt, CallExpr, ClassDef, Decorator, Expression, FuncDef, NameExpr, TypeInfo
from mypy.semanal import SemanticAnalyzer

_METADATA = "typelist guards"

#: The keywords of a field or a class that are noted, each with the value that makes it a guard.
_SWITCHES = {"compare": False, "init": False, "repr": False, "exclude": True, "frozen": True, "kw_only": True}
_SWITCHES |= dict.fromkeys(["forbid_unknown_fields", "omit_defaults", "strict", "validate_assignment"], True)
_TEXTS = ("alias", "extra", "name", "serialization_alias", "tag", "validation_alias")
_ON_FIELDS = ("field_serializer", "field_validator", "validates")
_ON_THE_RECORD = ("model_serializer", "model_validator", "root_validator")


class Guards(NamedTuple):
    config: dict[str, Any]  # the keywords of the class statement, and those in `model_config`
    methods: list[str]
    record_hooks: list[str]
    field_hooks: list[tuple[str, str, list[str]]]  # the method, its decorator, and the fields


def guards_of(info: TypeInfo) -> Guards:
    noted = info.metadata.get(_METADATA)
    return Guards(*noted["guards"]) if noted else _guards_in(info.defn)


def note_guards(info: TypeInfo) -> None:
    """mypy's cache drops a class's statements, so these are kept in its metadata."""
    if any(guards := guards_of(info)):
        info.metadata[_METADATA] = {"guards": list(guards)}


def _guards_in(statement: ClassDef) -> Guards:
    guards = Guards(visible(dict(statement.keywords)), [], [], [])
    for line in statement.defs.body:
        if isinstance(line, FuncDef | Decorator) and line.name.startswith(("__", "model_", "settings_")):
            symbol = statement.info.names.get(line.name)
            guards.methods.extend([] if symbol is None or symbol.plugin_generated else [line.name])
        match line:
            case AssignmentStmt(lvalues=[NameExpr(name="model_config")], rvalue=CallExpr() as call):
                guards.config.update(visible(keywords_in(call)))
            case Decorator():
                for decorator in line.original_decorators:
                    _add_hook(guards, line.name, decorator)
    return guards


def _add_hook(guards: Guards, method: str, decorator: Expression) -> None:
    name = last_name(decorator.callee if isinstance(decorator, CallExpr) else decorator)
    if name in _ON_THE_RECORD:
        guards.record_hooks.append(method)
    elif name in _ON_FIELDS and isinstance(decorator, CallExpr):
        positional = decorator.args[: decorator.arg_names.count(None)]
        keys = [key.value for key in positional if isinstance(key, nodes.StrExpr)]
        guards.field_hooks.append((method, name, keys))


def is_frozen(statement: ClassDef, analyzer: SemanticAnalyzer) -> bool:
    """Whether it is declared with `frozen=True`, or with attrs' `@frozen`."""
    decorators = [analyzer.get_fullname_for_hook(each) or "" for each in statement.decorators]
    settings = [statement.keywords, *map(keywords_in, statement.decorators)]
    has_keyword = any("frozen" in visible(keywords) for keywords in settings)
    return has_keyword or any(name.endswith(".frozen") for name in decorators)


def keywords_in(call: Expression) -> dict[str, Expression]:
    pairs = zip(call.arg_names, call.args, strict=True) if isinstance(call, CallExpr) else ()
    return {keyword: value for keyword, value in pairs if keyword is not None}


def visible(keywords: dict[str, Expression]) -> dict[str, Any]:
    """The keywords that guard data and have a constant value, with those values."""
    found: dict[str, Any] = {}
    for keyword, value in keywords.items():
        if keyword in _SWITCHES and last_name(value) == str(_SWITCHES[keyword]):
            found[keyword] = _SWITCHES[keyword]
        elif keyword in _TEXTS and isinstance(value, nodes.StrExpr):
            found[keyword] = value.value
        elif keyword == "converter" and last_name(value) != "None":
            found[keyword] = None
    return found


def last_name(expression: Expression) -> str:
    """`Field` for `pydantic.Field`, and also for another name that it was imported as."""
    if not isinstance(expression, NameExpr | nodes.MemberExpr):
        return ""
    return (expression.fullname or expression.name).rpartition(".")[2]

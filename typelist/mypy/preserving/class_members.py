"""What a class body declares, in the order in which it is written.

mypy's cache sorts a class's names and drops its statements. So this is noted in the class's metadata.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mypy import nodes
from mypy.constant_fold import constant_fold_expr
from mypy.nodes import AssignmentStmt, CallExpr, Expression, NameExpr, RefExpr, TypeInfo
from mypy.types import TypedDictType

from ..names import OWN_BASE
from ..tree.declarations import class_behind, statements_in
from .class_guards import keywords_in, last_name, visible

_METADATA = "typelist body"

#: The functions of the libraries that describe a field, and whether their first argument is its default.
_FIELD_FUNCTIONS = {"Field": True, "attrib": True, "ib": True, "field": False, "mapped_column": False}
_FIELD_FUNCTIONS |= dict.fromkeys(["column_property", "composite", "deferred", "relationship"], False)
_ATTR_S = ("attr.s", "attr.attrs", "attr.attributes")
_NONMEMBER_WRAPPERS = ("nonmember", "property", "staticmethod", "classmethod")
_DEFAULT_KEYWORDS = ("default", "default_factory", "factory", "insert_default")


class Declared(NamedTuple):
    """A field, or a member of an Enum."""

    name: str
    has_default: bool = False
    options: dict[str, Any] | None = None  # the package of its `field(...)`, and the keywords that guard it


def declared_in(info: TypeInfo) -> list[Declared]:
    """What the class itself declares. For a TypedDict, that includes the keys of its bases."""
    if _METADATA in info.metadata:
        return [Declared(*each) for each in info.metadata[_METADATA]["declared"]]
    if info.typeddict_type is not None:
        return _keys(info, info.typeddict_type)
    if info.is_enum:
        return _members(info)
    return list({field.name: field for field in _fields(info)}.values())


def note_declared(info: TypeInfo, declared: list[Declared]) -> None:
    info.metadata[_METADATA] = {"declared": [list(each) for each in declared]}


def assignments_in(info: TypeInfo) -> Iterator[tuple[str, AssignmentStmt]]:
    """The statements of the body that Python runs, and that give a single name a value or a type."""
    # A field of `WithFields` may be repeated under `if TYPE_CHECKING`, and Python has that one too.
    has_hidden_fields = any(base.type.name == OWN_BASE for base in info.bases)
    body = [each for each in info.defn.defs.body if has_hidden_fields or not _is_for_checkers(each)]
    for statement in statements_in(body):
        if isinstance(statement, AssignmentStmt) and isinstance(target := statement.lvalues[0], NameExpr):
            yield target.name, statement


def _is_for_checkers(statement: nodes.Statement) -> bool:
    return isinstance(statement, nodes.IfStmt) and last_name(statement.expr[0]) == "TYPE_CHECKING"


def _fields(info: TypeInfo) -> Iterator[Declared]:
    counts_annotations = not any(map(_ignores_annotations, info.defn.decorators))
    settings = [info.defn.keywords, *map(keywords_in, info.defn.decorators)]
    of_class = {key: each[key] for each in settings for key in each if key == "kw_only"}
    for name, statement in assignments_in(info):
        value = statement.rvalue
        if str(statement.unanalyzed_type).endswith("KW_ONLY?"):
            of_class = {"kw_only": NameExpr("True")}
        elif isinstance(value, CallExpr) and last_name(value.callee) == "Relationship":  # of SQLModel
            continue
        elif isinstance(value, CallExpr) and last_name(value.callee) in _FIELD_FUNCTIONS:
            if statement.new_syntax or "attrs_tag" in info.metadata:  # as in `size = attr.ib()`
                has_default = _gives_a_default(value) or _has_default_method(info, name)
                package = value.callee.fullname.partition(".")[0] if isinstance(value.callee, RefExpr) else ""
                yield Declared(name, has_default, _options(package, of_class | keywords_in(value)))
        elif statement.new_syntax and counts_annotations:
            yield Declared(name, not isinstance(value, nodes.TempNode), _options("", of_class))


def _options(package: str, keywords: dict[str, Expression]) -> dict[str, Any] | None:
    guards = visible(keywords)
    return {"package": package, "keywords": guards} if guards else None


def _ignores_annotations(decorator: Expression) -> bool:
    """Whether it is attrs' with `auto_attribs` off, as in `@attr.s`. Only `attr.ib()` then gives a field."""
    if not isinstance(decorator, CallExpr):
        return isinstance(decorator, RefExpr) and decorator.fullname in _ATTR_S
    setting = keywords_in(decorator).get("auto_attribs")
    return _ignores_annotations(decorator.callee) if setting is None else last_name(setting) == "False"


def _gives_a_default(call: CallExpr) -> bool:
    function = last_name(call.callee)
    values = [
        value
        for keyword, value in zip(call.arg_names, call.args, strict=True)
        if keyword in _DEFAULT_KEYWORDS or (keyword is None and _FIELD_FUNCTIONS[function])
    ]
    if function == "mapped_column":  # a call, such as `func.now()`, is SQL for the database to run
        values = [value for value in values if not isinstance(value, CallExpr)]
    return any(not isinstance(value, nodes.EllipsisExpr) for value in values)


def _has_default_method(info: TypeInfo, name: str) -> bool:
    """Whether a method is decorated with `@name.default`, as attrs allows."""
    return "attrs_tag" in info.metadata and any(
        isinstance(decorator, nodes.MemberExpr)
        and nodes.get_member_expr_fullname(decorator) == f"{name}.default"
        for method in info.defn.defs.body
        if isinstance(method, nodes.Decorator)
        for decorator in method.original_decorators
    )


def typed_dict_bases(info: TypeInfo) -> Iterator[TypeInfo]:
    """Those in its class statement. They are not in the MRO of a TypedDict."""
    for written in info.defn.base_type_exprs:
        name = written.base if isinstance(written, nodes.IndexExpr) else written
        base = class_behind(name.node if isinstance(name, RefExpr) else None)
        if base is not None and base.typeddict_type is not None:
            yield base


def _keys(info: TypeInfo, record: TypedDictType) -> list[Declared]:
    inherited = {key.name: key for base in typed_dict_bases(info) for key in declared_in(base)}
    names = dict.fromkeys([*inherited, *record.items])
    return [inherited.get(name, Declared(name)) for name in names if name in record.items]


def _members(info: TypeInfo) -> list[Declared]:
    """An Enum's members, without its aliases, which repeat the value or the name of an earlier one.

    Non-members are found here by their syntax, since mypy has not yet inferred their types.
    """
    others, values = set(), set()
    for name, statement in assignments_in(info):
        value = statement.rvalue
        if (number_or_text := constant_fold_expr(value, info.module_name)) is not None:
            others |= {name} if number_or_text in values else set()
            values.add(number_or_text)
        elif _is_nonmember(value) or (isinstance(value, NameExpr) and value.name in info.names):
            others.add(name)
    return [Declared(name) for name in info.enum_members if name not in others]


def _is_nonmember(value: Expression) -> bool:
    is_wrapped = isinstance(value, CallExpr) and last_name(value.callee) in _NONMEMBER_WRAPPERS
    return is_wrapped or isinstance(value, nodes.LambdaExpr)

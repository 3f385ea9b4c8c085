"""Finding the notation's class statements in mypy's tree, and noting what its cache would lose."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mypy import nodes
from mypy.expandtype import expand_type
from mypy.nodes import Block, ClassDef, MypyFile, NameExpr, Statement, SymbolNode, TypeAlias, TypeInfo
from mypy.semanal_shared import has_placeholder
from mypy.types import Instance, ProperType, Type, TypedDictType, TypeOfAny, UnpackType, get_proper_type
from mypy.typevartuples import erased_vars

from ..names import ACCESSOR, DATA, SPECIALIZATION, TEMPLATE

_METADATA = "typelist"
_BRACKETS = "typelist type parameters"


class Notes(NamedTuple):
    """What a class statement says, beyond its types."""

    line: int
    has_body: bool
    is_memoised: bool


def take_notes(statement: ClassDef) -> None:
    memoised = statement.keywords.get("memoised")
    notes = Notes(
        line=statement.line,
        has_body="type" in annotated_names(statement.defs.body),
        is_memoised=not (isinstance(memoised, NameExpr) and memoised.name == "False"),
    )
    statement.info.metadata[_METADATA] = notes._asdict()


def notes_on(info: TypeInfo) -> Notes | None:
    """None until mypy has been through the body of the class."""
    return Notes(**info.metadata[_METADATA]) if _METADATA in info.metadata else None


def has_type_parameters(info: TypeInfo) -> bool:
    """Whether its variables are declared in brackets, as in `class Row[*Ts]`."""
    return bool(info.defn.type_args) or _BRACKETS in info.metadata


def note_type_parameters(info: TypeInfo) -> None:
    if info.defn.type_args:
        info.metadata[_BRACKETS] = {}


def annotated_names(body: list[Statement]) -> list[str]:
    annotated = [
        line for line in statements_in(body) if isinstance(line, nodes.AssignmentStmt) and line.new_syntax
    ]
    return [line.lvalues[0].name for line in annotated if isinstance(line.lvalues[0], NameExpr)]


def direct_base(info: TypeInfo, *fullnames: str) -> Instance | None:
    return next((base for base in info.bases if base.type.fullname in fullnames), None)


def is_notation(written: ProperType) -> bool:
    """Whether this is a template, a `Data` record or an accessor, with or without arguments."""
    return isinstance(written, Instance) and direct_base(written.type, TEMPLATE, DATA, ACCESSOR) is not None


def _arity_of(template: TypeInfo) -> int | None:
    """The number of parameters in its `Template[...]`, if that is fixed."""
    base = direct_base(template, TEMPLATE)
    return len(base.args) if base and not any(isinstance(arg, UnpackType) for arg in base.args) else None


def as_written(call: Instance) -> list[Type]:
    """The arguments without the defaults that mypy adds, for steps, locals and the variables of patterns."""
    args, variables = list(call.args), call.type.defn.type_vars
    least = 0 if notes_on(call.type) and has_type_parameters(call.type) else _arity_of(call.type)
    while least is not None and least < len(args) <= len(variables):
        last = variables[len(args) - 1]
        earlier = {variable.id: arg for variable, arg in zip(variables, args[:-1], strict=False)}
        if not last.has_default() or args[-1] not in (last.default, expand_type(last.default, earlier)):
            break
        args.pop()
    return args


def omitted_arguments(generic: TypeInfo | TypeAlias) -> list[Type]:
    """The arguments that mark a name as having no subscript."""
    variables = generic.alias_tvars if isinstance(generic, TypeAlias) else generic.defn.type_vars
    return erased_vars(variables, TypeOfAny.from_omitted_generics)


def bare_class(node: SymbolNode | None) -> Instance | None:
    """The class that a name with no subscript means, also through an alias such as `List`."""
    info = class_behind(node) if not isinstance(node, TypeAlias) or node.no_args else None
    return None if info is None else Instance(info, omitted_arguments(info))


def class_behind(node: SymbolNode | None) -> TypeInfo | None:
    """The class itself, or the one in the target of an alias."""
    if isinstance(node, TypeAlias):
        target = get_proper_type(node.target)
        target = target.fallback if isinstance(target, TypedDictType) else target
        return target.type if isinstance(target, Instance) else None
    return node if isinstance(node, TypeInfo) else None


def module_of(function: nodes.FuncDef, modules: dict[str, MypyFile]) -> MypyFile | None:
    """The module that defines a function or a method. None for a local function."""
    return modules.get(function.info.module_name if function.info else function.fullname.rpartition(".")[0])


def classes_in(names: nodes.SymbolTable, prefix: str) -> Iterator[TypeInfo]:
    """The classes that a module or class defines, at any depth. A local one has `@` in its name."""
    for name, symbol in names.items():
        info = symbol.node if symbol.cross_ref is None else None
        if isinstance(info, TypeInfo) and info.fullname == f"{prefix}.{name}":
            yield info
            yield from classes_in(info.names, info.fullname)


def specializations_in(module: MypyFile, *, also_local: bool) -> list[TypeInfo]:
    """The module's specializations, in the order in which they are written."""
    found = [
        info
        for info in classes_in(module.names, module.fullname)
        if direct_base(info, SPECIALIZATION) and (also_local or "@" not in info.fullname)
    ]
    return sorted(found, key=lambda info: notes.line if (notes := notes_on(info)) else info.line)


def has_unread_specializations(module: MypyFile) -> bool:
    """Whether mypy has yet to analyze one of the module's specializations, such as one further down."""
    return any(
        isinstance(statement, ClassDef)
        and any(_spells_specialization(base, module) for base in statement.base_type_exprs)
        and (not statement.info or any(map(has_placeholder, statement.info.bases)))
        for statement in statements_in(module.defs, into_classes=True)
    )


def _spells_specialization(base: nodes.Expression, module: MypyFile) -> bool:
    if not isinstance(base, nodes.IndexExpr) or not isinstance(base.base, NameExpr | nodes.MemberExpr):
        return False
    renamed = module.names.get(base.base.name)
    return base.base.name == "Specialization" or (renamed is not None and renamed.fullname == SPECIALIZATION)


def statements_in(body: Iterable[Statement], *, into_classes: bool = False) -> Iterator[Statement]:
    """These statements, and the reachable ones inside them. It does not go into functions."""
    for statement in body:
        yield statement
        for block in blocks_of(statement) if into_classes or not isinstance(statement, ClassDef) else ():
            yield from statements_in(block.body, into_classes=into_classes)


def blocks_of(statement: Statement) -> list[Block]:
    """The reachable blocks directly inside it, unless it is a function."""
    blocks: list[Block | None] = []
    if isinstance(statement, nodes.IfStmt):
        blocks = [*statement.body, statement.else_body]
    elif isinstance(statement, nodes.TryStmt):
        blocks = [statement.body, *statement.handlers, statement.else_body, statement.finally_body]
    elif isinstance(statement, nodes.WithStmt):
        blocks = [statement.body]
    elif isinstance(statement, ClassDef):
        blocks = [statement.defs]
    return [block for block in blocks if block is not None and not block.is_unreachable]

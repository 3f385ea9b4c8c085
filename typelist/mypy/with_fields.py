"""`WithFields[R]` as a base: the fields of R are added to the class statement, before mypy analyzes it.

They become annotated assignments in the body, so each library's plugin builds its constructor as usual. In
a TypedDict they become a base instead, since only that can say which keys are required.
"""

from collections.abc import Sequence

from mypy import nodes, types, types_utils
from mypy.nodes import AssignmentStmt, ClassDef, Context, Expression, NameExpr, TypeAlias, TypeInfo
from mypy.semanal import SemanticAnalyzer
from mypy.server.subexpr import get_subexpressions
from mypy.types import TPDICT_NAMES, Instance, Type, TypedDictType, get_proper_type

from ..core.errors import TemplateError
from ..core.pytypes.record_terms import Field, Record, record_term
from ..core.pytypes.records import facts_and_arguments, not_a_record, record_of
from ..core.pytypes.shapes import qualified
from ..core.terms import Value
from .bodies import Declared
from .declarations import annotated_names
from .hidden import add_class, find_class
from .names import CONSTANT, OWN_BASE, PENDING_FIELDS, PYDANTIC_FIELD, PYDANTIC_MODEL
from .queries import is_open
from .reducing import Reducer, reporting
from .sites import Site
from .typed_dicts import keys_of

_FIELD_FUNCTION = "Field@typelist"  # the name under which a module is given pydantic's `Field`


def add_fields(
    statement: ClassDef, base: Expression, record: Type, reducer: Reducer, analyzer: SemanticAnalyzer
) -> Instance:
    """Call it each time that mypy analyzes the base `WithFields[record]`. It gives the type for that base."""
    _remove_outdated(statement)
    others = [each for each in statement.base_type_exprs if each is not base]
    classes = [info for each in others if (info := _class_behind(each, analyzer)) is not None]
    names = [analyzer.get_fullname_for_hook(each) for each in others]
    is_typed_dict = any(info.typeddict_type for info in classes) or any(
        name in TPDICT_NAMES for name in names
    )
    site = Site(analyzer, base, takes_placeholder=True)

    def convert(value: Value) -> Value:
        fields = _record_in(value).fields
        return record_term(Record(_as_keys(fields, statement, analyzer) if is_typed_dict else fields))

    def compute() -> Type:
        written = [*statement.base_type_exprs, *statement.removed_base_type_exprs]
        if base is not min(written, key=lambda each: (each.line, each.column)):
            raise TemplateError("it must be the first base, and can be there only once", "WithFields")
        if is_open(record):
            raise TemplateError("expected a record without type variables", "WithFields")
        return reducer.compute_as(convert, record, site)

    computed = get_proper_type(reporting(compute, record, site))
    if is_typed_dict:
        # mypy is going through the list, so it must be replaced. Its next pass puts the base back.
        statement.base_type_exprs = others
        statement.removed_base_type_exprs.append(base)
    if isinstance(computed, types.PlaceholderType):
        # The class is defined meanwhile, since a field of the record may name it.
        statement.defs.body.insert(0, _assignment(statement, PENDING_FIELDS, computed, None))
    elif isinstance(computed, TypedDictType) and is_typed_dict:
        hidden_class = NameExpr(computed.fallback.type.fullname.rpartition(".")[2])
        hidden_class.set_line(statement.line, statement.column)
        statement.base_type_exprs.append(hidden_class)
    elif isinstance(computed, TypedDictType):
        is_pydantic = any(info.has_base(PYDANTIC_MODEL) for info in classes)
        _Body(statement, computed, analyzer, is_pydantic=is_pydantic).add_fields()
    return _own_base(statement, analyzer)


def _record_in(value: Value) -> Record:
    if facts_and_arguments(value)[0].field_names() is None:
        raise not_a_record("WithFields", value)
    return record_of(value)


def _as_keys(fields: Sequence[Field], statement: ClassDef, analyzer: SemanticAnalyzer) -> list[Field]:
    """For the base of a TypedDict. As in its body, its own keys replace these, and `total=False` applies."""
    own, total = annotated_names(statement.defs.body), statement.keywords.get("total")
    is_total = total is None or bool(analyzer.parse_bool(total))
    kept = [field for field in fields if field.name not in own]
    return [field._replace(type=qualified(field.type, is_required=is_total)) for field in kept]


def _own_base(statement: ClassDef, analyzer: SemanticAnalyzer) -> Instance:
    """An empty class for this statement alone. `WithFields` itself could be in the MRO only once."""
    module = analyzer.cur_mod_node
    key = f"{OWN_BASE}@{analyzer.qualified_name(statement.name).replace('.', '-')}"
    return Instance(find_class(key, module) or add_class(OWN_BASE, key, analyzer.object_type(), module), [])


def _is_added(node: Context, statement: ClassDef) -> bool:
    """What is added has the position of the `class` keyword, where nothing else can stand."""
    return (node.line, node.column) == (statement.line, statement.column)


def _remove_outdated(statement: ClassDef) -> None:
    """The fields stay from one pass to the next. They go when the daemon starts the class afresh."""

    def is_outdated(line: nodes.Statement) -> bool:
        if not isinstance(line, AssignmentStmt) or not _is_added(line, statement):
            return False
        return not statement.info or isinstance(line.unanalyzed_type, types.PlaceholderType)

    statement.defs.body = [line for line in statement.defs.body if not is_outdated(line)]
    statement.base_type_exprs = [each for each in statement.base_type_exprs if not _is_added(each, statement)]
    if statement.info:
        statement.info.names.pop(PENDING_FIELDS, None)


def _class_behind(base: Expression, analyzer: SemanticAnalyzer) -> TypeInfo | None:
    symbol = analyzer.lookup_type_node(base.base if isinstance(base, nodes.IndexExpr) else base)
    node = symbol.node if symbol else None
    if isinstance(node, TypeAlias):
        target = get_proper_type(node.target)
        target = target.fallback if isinstance(target, TypedDictType) else target
        return target.type if isinstance(target, Instance) else None
    return node if isinstance(node, TypeInfo) else None


class _Body:
    """Writes a statement for each field into the body of a class."""

    def __init__(
        self, statement: ClassDef, record: TypedDictType, analyzer: SemanticAnalyzer, *, is_pydantic: bool
    ) -> None:
        self._statement = statement
        self._record = record
        self._analyzer = analyzer
        self._is_pydantic = is_pydantic

    def add_fields(self) -> None:
        lines = self._statement.defs.body
        own = annotated_names(lines)  # also those under `if TYPE_CHECKING`, which `sync` writes
        # A field that the body declares again moves to the record's place for it in the constructor.
        assignments = [line for line in lines if isinstance(line, AssignmentStmt)]
        moved = {name: line for line in assignments for name in annotated_names([line])}
        keys = [key for key in keys_of(self._record) if key.name in moved or key.name not in own]
        fields = [moved.get(key.name) or self._declare(key) for key in keys]
        self._statement.defs.body = [*fields, *[line for line in lines if line not in fields]]

    def _declare(self, field: Declared) -> AssignmentStmt:
        of, is_required = self._record.items[field.name], field.name in self._record.required_keys
        if not is_required and not types_utils.is_overlapping_none(of):
            of = types.UnionType([of, self._left_out()])
        # mypy needs only to see that there is a default. This is `cast(T, ...)`.
        default = nodes.CastExpr(nodes.EllipsisExpr(), of) if field.has_default or not is_required else None
        if self._is_pydantic and field.alias is not None:
            return _assignment(self._statement, field.name, of, self._aliased(field.alias, default))
        return _assignment(self._statement, field.name, of, default)

    def _left_out(self) -> Type:
        """`None`, marked as `Constant[None]`, since the field is not declared with it at run time."""
        constant = self._analyzer.lookup_fully_qualified(CONSTANT).node
        assert isinstance(constant, TypeAlias)
        return types.TypeAliasType(constant, [types.NoneType()])

    def _aliased(self, alias: str, default: Expression | None) -> Expression:
        """`Field(alias=alias, default=default)`"""
        function = self._analyzer.lookup_fully_qualified(PYDANTIC_FIELD).node
        symbol = nodes.SymbolTableNode(nodes.GDEF, function, module_public=False, module_hidden=True)
        self._analyzer.cur_mod_node.names[_FIELD_FUNCTION] = symbol
        keywords: dict[str, Expression] = {"alias": nodes.StrExpr(alias)}
        if default is not None:
            keywords["default"] = default
        kinds = [nodes.ARG_NAMED] * len(keywords)
        return nodes.CallExpr(NameExpr(_FIELD_FUNCTION), list(keywords.values()), kinds, list(keywords))


def _assignment(statement: ClassDef, name: str, of: Type, value: Expression | None) -> AssignmentStmt:
    no_value = nodes.TempNode(types.AnyType(types.TypeOfAny.special_form), no_rhs=True)
    assignment = AssignmentStmt([NameExpr(name)], value or no_value, of, new_syntax=True)
    for node in assignment, *get_subexpressions(assignment):
        node.set_line(statement.line, statement.column)
    return assignment

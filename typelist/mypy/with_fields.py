"""`WithFields[R]` as a base: the fields of R are added to the class statement, before mypy analyzes it.

They become annotated assignments in the body, so each library's plugin builds its constructor as usual. In
a TypedDict they become a base instead, since only that can say which keys are required.
"""

from mypy import nodes, types, types_utils
from mypy.nodes import AssignmentStmt, ClassDef, Context, Expression, NameExpr, TypeAlias, TypeInfo
from mypy.semanal import SemanticAnalyzer
from mypy.server.subexpr import get_subexpressions
from mypy.types import Instance, Type, TypedDictType, get_proper_type

from ..core.errors import TemplateError
from ..core.pytypes.record_terms import record_term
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
) -> None:
    """Call it each time that mypy analyzes the base, which is `WithFields[record]`."""
    _remove_outdated(statement)
    others = [_class_behind(each, analyzer) for each in statement.base_type_exprs if each is not base]
    is_typed_dict = any(other.typeddict_type for other in others if other) or any(
        analyzer.get_fullname_for_hook(each) in types.TPDICT_NAMES for each in statement.base_type_exprs
    )
    own = annotated_names(statement.defs.body)

    def as_record(value: Value) -> Value:
        if facts_and_arguments(value)[0].field_names() is None:
            raise not_a_record("WithFields", value)
        whole = record_of(value)
        fields = list(whole.fields)
        if is_typed_dict:
            fields = [field for field in fields if field.name not in own]
        if (
            is_typed_dict
            and "total" in statement.keywords
            and not analyzer.parse_bool(statement.keywords["total"])
        ):
            fields = [field._replace(type=qualified(field.type, is_required=False)) for field in fields]
        return record_term(whole._replace(fields=fields, extra_items=None))

    def compute() -> Type:
        written = [*statement.base_type_exprs, *statement.removed_base_type_exprs]
        if base is not min(written, key=lambda each: (each.line, each.column)):
            raise TemplateError("it must be the first base, and can be there only once", "WithFields")
        if is_open(record):
            raise TemplateError("expected a record without type variables", "WithFields")
        return reducer.compute_as(as_record, record, site)

    site = Site(analyzer, base, takes_placeholder=True)
    computed = get_proper_type(reporting(compute, record, site))
    if is_typed_dict:
        # mypy is going through the list, so it must be replaced. Its next pass puts the base back.
        statement.base_type_exprs = [each for each in statement.base_type_exprs if each is not base]
        statement.removed_base_type_exprs.append(base)
    if isinstance(computed, types.PlaceholderType):
        # The class is defined meanwhile, since a field of the record may name it.
        statement.defs.body.insert(0, _assignment(statement, PENDING_FIELDS, computed, None))
    elif isinstance(computed, TypedDictType) and is_typed_dict:
        hidden_class = NameExpr(computed.fallback.type.fullname.rpartition(".")[2])
        hidden_class.set_line(statement.line, statement.column)
        statement.base_type_exprs.append(hidden_class)
    elif isinstance(computed, TypedDictType):
        is_pydantic = any(other.has_base(PYDANTIC_MODEL) for other in others if other)
        body = _Body(statement, computed, analyzer, is_pydantic=is_pydantic)
        lines = statement.defs.body
        # A field that the body declares again keeps the record's place in the constructor.
        placed = {
            name: line
            for line in lines
            for name in annotated_names([line])
            if isinstance(line, AssignmentStmt)
        }
        keys = [key for key in keys_of(computed) if key.name in placed or key.name not in own]
        fields = [placed.get(key.name) or body.declare(key) for key in keys]
        statement.defs.body = [*fields, *[line for line in lines if line not in fields]]


def base_in_its_place(statement: ClassDef, analyzer: SemanticAnalyzer) -> Instance:
    """An empty class for this statement alone. `WithFields` itself could be in the MRO only once."""
    module, key = (
        analyzer.cur_mod_node,
        f"{OWN_BASE}@{analyzer.qualified_name(statement.name).replace('.', '-')}",
    )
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
    """Writes the statement for each field."""

    def __init__(
        self, statement: ClassDef, record: TypedDictType, analyzer: SemanticAnalyzer, *, is_pydantic: bool
    ) -> None:
        self._statement = statement
        self._record = record
        self._analyzer = analyzer
        self._is_pydantic = is_pydantic

    def declare(self, field: Declared) -> AssignmentStmt:
        of, is_required = self._record.items[field.name], field.name in self._record.required_keys
        if not is_required and not types_utils.is_overlapping_none(of):
            of = types.UnionType([of, self._left_out()])
        # The default's value is of no matter: this is `cast(T, ...)`.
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
        keywords: dict[str, Expression] = {"alias": nodes.StrExpr(alias)} | (
            {"default": default} if default else {}
        )
        kinds = [nodes.ARG_NAMED] * len(keywords)
        return nodes.CallExpr(NameExpr(_FIELD_FUNCTION), list(keywords.values()), kinds, list(keywords))


def _assignment(statement: ClassDef, name: str, of: Type, value: Expression | None) -> AssignmentStmt:
    no_value = nodes.TempNode(types.AnyType(types.TypeOfAny.special_form), no_rhs=True)
    assignment = AssignmentStmt([NameExpr(name)], value or no_value, of, new_syntax=True)
    for node in assignment, *get_subexpressions(assignment):
        node.set_line(statement.line, statement.column)
    return assignment

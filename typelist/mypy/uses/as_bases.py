"""`WithFields[R]` as a base: the fields of R are added to the class statement, before mypy analyzes it.

They become annotated assignments in the body, so each library's plugin builds its constructor as usual. In
a TypedDict they become a base instead, since only that can say which keys are required.
"""

from mypy import nodes, types, types_utils
from mypy.nodes import AssignmentStmt, ClassDef, Context, Expression, NameExpr, TypeAlias
from mypy.semanal import SemanticAnalyzer
from mypy.server.subexpr import get_subexpressions
from mypy.types import Instance, Type, TypedDictType, get_proper_type

from ...computed.classes.record_fields import facts_and_arguments, not_a_record, record_of
from ...computed.derived_records import nested_losses, records_in
from ...computed.hints.record_terms import Field, Record, record_term
from ...computed.libraries.attrs import Attrs
from ...computed.libraries.dataclasses import Dataclasses, PydanticDataclasses
from ...computed.libraries.hand_written import is_a_library
from ...computed.libraries.library import Library, refuse_losses
from ...computed.libraries.msgspec import Msgspec, MsgspecDicts
from ...computed.libraries.options import Options, options_of, rules_in
from ...computed.libraries.pydantic import Pydantic
from ...core.errors import TemplateError
from ...core.hints.shapes import qualified
from ...core.terms import Value
from ..failures import TEMPLATE_ERROR
from ..names import CONSTANT, OWN_BASE, PENDING_FIELDS, PYDANTIC_MODEL, UNSET
from ..preserving.class_guards import is_frozen
from ..translating.library_fields import library_for
from ..tree.declarations import annotated_names, class_behind
from ..tree.hidden_classes import hidden_class
from ..tree.queries import free_variables, is_open
from ..tree.sites import Site
from .reducing import Reducer, reporting

#: For each library, the function that describes a field, and its keywords that shape the constructor.
_FIELD_FUNCTIONS: dict[type[Library], tuple[str, tuple[str, ...]]] = {
    Pydantic: ("pydantic.fields.Field", ("alias",)),
    PydanticDataclasses: ("dataclasses.field", ("init", "kw_only")),
    Dataclasses: ("dataclasses.field", ("init", "kw_only")),
    Attrs: ("attr.attrib", ("alias", "init", "kw_only")),
}


class DerivedClass:
    """A class statement with the base `WithFields[...]`, in one of mypy's passes over it."""

    def __init__(self, statement: ClassDef, base: Expression, analyzer: SemanticAnalyzer) -> None:
        self._statement, self._base, self._analyzer = statement, base, analyzer
        self._site = Site(analyzer, base, takes_placeholder=True)
        self._remove_outdated()
        self._others = [each for each in statement.base_type_exprs if each is not base]
        named = [each.base if isinstance(each, nodes.IndexExpr) else each for each in self._others]
        symbols = list(filter(None, map(analyzer.lookup_type_node, named)))
        self._bases = [info for symbol in symbols if (info := class_behind(symbol.node)) is not None]
        self._is_typed_dict = any(symbol.fullname in types.TPDICT_NAMES for symbol in symbols)
        self._is_typed_dict |= any(info.typeddict_type for info in self._bases)
        self._library = library_for(self._bases, map(analyzer.get_fullname_for_hook, statement.decorators))

    def add_fields(self, record: Type, reducer: Reducer) -> Instance:
        """Gives the type for the base: a new empty class, since `WithFields` can be in an MRO only once."""
        statement, analyzer = self._statement, self._analyzer
        computed = get_proper_type(reporting(lambda: self._compute(record, reducer), record, self._site))
        if self._is_typed_dict:
            # mypy is going through the list, so it must be replaced. Its next pass puts the base back.
            statement.base_type_exprs = self._others
            statement.removed_base_type_exprs.append(self._base)
        if isinstance(computed, types.PlaceholderType):
            # The class is defined meanwhile, since a field of the record may name it.
            statement.defs.body.insert(0, self._assignment(PENDING_FIELDS, computed, None))
        elif isinstance(computed, TypedDictType) and self._is_typed_dict:
            hidden_base = NameExpr(computed.fallback.type.fullname.rpartition(".")[2])
            hidden_base.set_line(statement.line, statement.column)
            statement.base_type_exprs.append(hidden_base)
        elif isinstance(computed, TypedDictType):
            self._add_assignments(computed)
            self._add_keywords()
        key = f"{OWN_BASE}@{analyzer.qualified_name(statement.name).replace('.', '-')}"
        return Instance(hidden_class(OWN_BASE, key, analyzer.object_type(), analyzer.cur_mod_node), [])

    def _is_added(self, node: Context) -> bool:
        """What is added has the position of the `class` keyword, where nothing else can stand."""
        return (node.line, node.column) == (self._statement.line, self._statement.column)

    def _remove_outdated(self) -> None:
        """The fields stay from one pass to the next. They go when the daemon starts the class afresh."""
        statement = self._statement

        def is_outdated(line: nodes.Statement) -> bool:
            if not isinstance(line, AssignmentStmt) or not self._is_added(line):
                return False
            return not statement.info or isinstance(line.unanalyzed_type, types.PlaceholderType)

        statement.defs.body = [line for line in statement.defs.body if not is_outdated(line)]
        statement.base_type_exprs = [each for each in statement.base_type_exprs if not self._is_added(each)]
        statement.keywords = {
            key: each for key, each in statement.keywords.items() if not self._is_added(each)
        }
        if statement.info:
            statement.info.names.pop(PENDING_FIELDS, None)

    # Computing the record

    def _compute(self, record: Type, reducer: Reducer) -> Type:
        written = [*self._statement.base_type_exprs, *self._statement.removed_base_type_exprs]
        if self._base is not min(written, key=lambda each: (each.line, each.column)):
            raise TemplateError("it must be the first base, and can be there only once", "WithFields")
        # As the result of a generic function, the record keeps the class's variables through the evaluation.
        variables = free_variables(record)
        function = types.CallableType([], [], [], record, self._analyzer.function_type(), variables=variables)
        if is_open(function):
            raise TemplateError("its type variables must be those of the class", "WithFields")
        return reducer.compute_as(lambda value: self._take_record(value.args[-1]), function, self._site)

    def _take_record(self, value: Value) -> Value:
        """Keep the record for its options and rules. Gives a TypedDict of the fields to add."""
        if facts_and_arguments(value)[0].field_names() is None:
            raise not_a_record("WithFields", value)
        self._record = record_of(value)
        own = annotated_names([line for line in self._statement.defs.body if not self._is_added(line)])
        inherited = [field for field in self._record.fields if field.name not in own]
        if self._is_typed_dict:  # `total=False` applies to these keys too
            total = self._statement.keywords.get("total")
            is_total = total is None or bool(self._analyzer.parse_bool(total))
            keys = [field._replace(type=qualified(field.type, is_required=is_total)) for field in inherited]
            return record_term(Record(keys))
        if self._library is not Library:
            self._report_losses(inherited)
        return record_term(Record(self._record.fields))

    def _report_losses(self, fields: list[Field]) -> None:
        """Report the error that Python will raise. The class still gets its fields, so no others follow."""
        statement, library = self._statement, self._library
        lines = [line for line in statement.defs.body if not self._is_added(line)]
        targets = [target for line in lines for target in getattr(line, "lvalues", [line])]
        inherited = [base for info in self._bases for base in info.mro if not is_a_library(base.module_name)]
        defined = {getattr(each, "name", "") for each in targets}.union(*[base.names for base in inherited])
        rules = rules_in(self._record.rules)
        rules = rules.without_frozen() if is_frozen(statement, self._analyzer) else rules
        options = {field.name: options_of(field) for field in fields}
        nested = [
            loss
            for field in fields
            for loss in nested_losses(field.name, records_in(field.name, field.type, {}), MsgspecDicts)
        ]
        others = [] if library.NAME == Pydantic.NAME else nested
        try:
            refuse_losses(library, statement.name, options, rules, defined.__contains__, others)
        except TemplateError as error:
            self._site.report(error.message, (), TEMPLATE_ERROR)

    # Adding to the class statement

    def _add_keywords(self) -> None:
        """Give the class its source's `kw_only` and `frozen`, where those are keywords of the class."""
        statement, record, wanted = self._statement, self._record, set()
        if self._library is Msgspec and any("kw_only" in options_of(field).guards for field in record.fields):
            wanted.add("kw_only")
        # mypy refuses a frozen class whose base is a model that is not.
        own_bases = [info for info in self._bases if not is_a_library(info.module_name)]
        can_freeze = not any(info.has_base(PYDANTIC_MODEL) for info in own_bases)
        was_frozen = any("frozen" in config.guards for config in rules_in(record.rules).configs)
        if self._library in (Pydantic, Msgspec) and was_frozen and can_freeze:
            wanted.add("frozen")
        for keyword in wanted - statement.keywords.keys():
            statement.keywords[keyword] = _literal(True)
            statement.keywords[keyword].set_line(statement.line, statement.column)

    def _add_assignments(self, computed: TypedDictType) -> None:
        lines = self._statement.defs.body
        own = annotated_names(lines)
        # A field that the body declares again moves to the record's place for it in the constructor.
        assignments = [line for line in lines if isinstance(line, AssignmentStmt)]
        moved = {name: line for line in assignments for name in annotated_names([line])}
        keys = [key for key in self._record.fields if key.name in moved or key.name not in own]
        fields = [moved.get(key.name) or self._declare(key, computed) for key in keys]
        self._statement.defs.body = [*fields, *[line for line in lines if line not in fields]]

    def _declare(self, field: Field, computed: TypedDictType) -> AssignmentStmt:
        of, is_required = computed.items[field.name], field.name in computed.required_keys
        if not is_required and (left_out := self._left_out(of)) is not None:
            # It is marked as `Constant[...]`, since the field is not declared with it at run time.
            constant = self._analyzer.lookup_fully_qualified(CONSTANT).node
            assert isinstance(constant, TypeAlias)
            of = types.UnionType([of, types.TypeAliasType(constant, [left_out])])
        # mypy needs only to see that there is a default. This is `cast(T, ...)`.
        default = nodes.CastExpr(nodes.EllipsisExpr(), of) if field.has_default or not is_required else None
        return self._assignment(field.name, of, self._described(options_of(field), default))

    def _left_out(self, of: Type) -> Type | None:
        """What a key that was left out reads as, unless the type has that already."""
        if self._library is Msgspec:
            return self._analyzer.named_type("msgspec.UnsetType")
        allows_none = types_utils.is_overlapping_none(of)
        if self._library is Pydantic:
            return None if allows_none else types.NoneType()
        may_allow_none = allows_none or isinstance(get_proper_type(of), types.TypeVarType)
        return self._analyzer.named_type(UNSET) if may_allow_none else types.NoneType()

    def _described(self, options: Options, default: Expression | None) -> Expression | None:
        """A call such as `Field(alias="login", default=default)`, if the constructor depends on one."""
        fullname, shaping = _FIELD_FUNCTIONS.get(self._library, ("", ()))
        said = {**options.guards, **options.keywords}
        is_own = options.library == self._library.NAME
        keywords = {key: _literal(said[key]) for key in shaping if key in said and (is_own or key != "alias")}
        if not keywords:
            return default
        name = f"{fullname.replace('.', '-')}@typelist"  # the module may not have imported the function
        function = self._analyzer.lookup_fully_qualified(fullname).node
        symbol = nodes.SymbolTableNode(nodes.GDEF, function, module_public=False, module_hidden=True)
        self._analyzer.cur_mod_node.names[name] = symbol
        keywords |= {} if default is None else {"default": default}
        kinds = [nodes.ARG_NAMED] * len(keywords)
        return nodes.CallExpr(NameExpr(name), list(keywords.values()), kinds, list(keywords))

    def _assignment(self, name: str, of: Type, value: Expression | None) -> AssignmentStmt:
        no_value = nodes.TempNode(types.AnyType(types.TypeOfAny.special_form), no_rhs=True)
        assignment = AssignmentStmt([NameExpr(name)], value or no_value, of, new_syntax=True)
        for node in assignment, *get_subexpressions(assignment):
            node.set_line(self._statement.line, self._statement.column)
        return assignment


def _literal(value: bool | str) -> Expression:
    if isinstance(value, str):
        return nodes.StrExpr(value)
    name = NameExpr(str(value))
    name.fullname = f"builtins.{value}"
    return name

"""Keeping the metadata of `Annotated[T, ...]`, which mypy drops.

It becomes the second argument of a hidden alias, `Annotated@1[T, tuple[...]]`, whose target is `T`. mypy
treats that as `T`, and keeps it in its cache. This is done in every module, since a model's module need not
import typelist. Classes and constants are kept. Any other object, such as `Field(gt=0)`, is kept as `Never`.
"""

from collections.abc import Sequence

from mypy import nodes, types
from mypy.lookup import lookup_stdlib_typeinfo
from mypy.nodes import MypyFile, SymbolTableNode, TypeAlias, Var
from mypy.semanal import SemanticAnalyzer
from mypy.types import Instance, Type, TypeAliasType, UnboundType

from ..tree.declarations import bare_class, is_notation
from ..tree.hidden_classes import new_variables
from ..tree.queries import expanded

_PREFIX = "Annotated@"


def metadata_of(use: TypeAliasType) -> Sequence[Type] | None:
    """The metadata, if this is a use of the hidden alias. The type itself is `use.args[0]`."""
    if use.alias is None or not use.alias.name.startswith(_PREFIX):
        return None
    metadata = types.get_proper_type(use.args[1])
    return metadata.items if isinstance(metadata, types.TupleType) else None


def with_metadata(inner: Type, metadata: list[Type], module: MypyFile, modules: dict[str, MypyFile]) -> Type:
    """`Annotated[inner, *metadata]`, by a hidden alias of the module."""
    anything = Instance(lookup_stdlib_typeinfo("builtins.object", modules), [])
    row = Instance(lookup_stdlib_typeinfo("builtins.tuple", modules), [anything])
    # mypy takes an alias for recursive if it is used in a union that is its own argument. So each level of
    # such nesting has an alias of its own.
    name = f"{_PREFIX}{_nesting(inner, frozenset()) + 1}"
    fullname = f"{module.fullname}.{name}"
    alias = module.names[name].node if name in module.names else None
    if not isinstance(alias, TypeAlias):
        variables = new_variables(["T", "Metadata"], fullname, anything)
        alias = TypeAlias(variables[0], fullname, module.fullname, -1, -1, alias_tvars=variables)
        module.names[name] = SymbolTableNode(nodes.GDEF, alias, module_public=False, module_hidden=True)
    return TypeAliasType(alias, [inner, types.TupleType(metadata, row)], inner.line, inner.column)


def _nesting(whole: Type, enclosing: frozenset[TypeAlias]) -> int:
    if isinstance(whole, types.UnionType):
        return max((_nesting(member, enclosing) for member in whole.items), default=0)
    if not isinstance(whole, TypeAliasType) or whole.alias is None or whole.alias in enclosing:
        return 0
    if metadata_of(whole) is not None:
        return 1 + _nesting(whole.args[0], enclosing)
    return _nesting(expanded(whole), enclosing | {whole.alias})


def keep_metadata(analyzed: Type, written: UnboundType, analyzer: SemanticAnalyzer) -> Type:
    """`analyzed` is what mypy has made of `written`, which is an `Annotated[...]`."""
    if isinstance(analyzed, types.RequiredType):
        return types.RequiredType(keep_metadata(analyzed.item, written, analyzer), required=analyzed.required)
    if isinstance(analyzed, types.ReadOnlyType):
        return types.ReadOnlyType(keep_metadata(analyzed.item, written, analyzer))
    is_a_type = not isinstance(analyzed, types.PlaceholderType | types.ParamSpecType | types.UnpackType)
    if not is_a_type or len(written.args) < 2 or analyzer.is_typeshed_stub_file:
        return analyzed
    metadata = [_item(each, analyzer) or types.UninhabitedType() for each in written.args[1:]]
    return with_metadata(analyzed, metadata, analyzer.cur_mod_node, analyzer.modules)


def _item(written: Type, analyzer: SemanticAnalyzer) -> Type | None:
    """One item of metadata as a type. None if it is neither a class nor a constant."""
    if isinstance(written, UnboundType | types.UnionType) and written.original_str_expr is not None:
        return _literal(written.original_str_expr, written.original_str_fallback or "builtins.str", analyzer)
    if isinstance(written, types.RawExpressionType) and written.literal_value is not None:
        return _literal(written.literal_value, written.base_type_name, analyzer)
    if not isinstance(written, UnboundType):
        return None
    symbol = analyzer.lookup_qualified(written.name, written, suppress_errors=True)
    if symbol is None or isinstance(symbol.node, nodes.PlaceholderNode):
        if not analyzer.final_iteration and (symbol or analyzer.is_incomplete_namespace(analyzer.cur_mod_id)):
            analyzer.record_incomplete_ref()  # it may be defined further down
        return None
    node = symbol.node
    if (bare := bare_class(node)) is not None:
        return bare if not written.args else analyzer.anal_type(written) if is_notation(bare) else None
    if isinstance(node, Var):
        return _constant(node, analyzer)
    return analyzer.tvar_scope.get_binding(symbol) if isinstance(node, nodes.TypeVarExpr) else None


def _constant(variable: Var, analyzer: SemanticAnalyzer) -> Type | None:
    if variable.fullname == "builtins.None":
        return types.NoneType()
    if variable.info and variable.info.is_enum:
        return types.LiteralType(variable.name, Instance(variable.info, []))
    if isinstance(value := variable.final_value, int | str):
        return _literal(value, f"builtins.{type(value).__name__}", analyzer)
    return None


def _literal(value: types.LiteralValue, fullname: str, analyzer: SemanticAnalyzer) -> Type:
    return types.LiteralType(value, analyzer.named_type(fullname))

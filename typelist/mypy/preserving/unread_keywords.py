"""Keywords that mypy does not read: a TypedDict's `extra_items`, and the variance of a `*Ts` or ParamSpec.

mypy reports them as errors, but libraries silence that. `is_assignable` would be wrong without them.
"""

from mypy import nodes
from mypy.lookup import lookup_fully_qualified
from mypy.nodes import CONTRAVARIANT, COVARIANT, INVARIANT, VARIANCE_NOT_READY, MypyFile, TypeInfo
from mypy.types import TypeVarLikeType

from ..tree.declarations import statements_in
from .class_guards import keywords_in, last_name
from .class_members import typed_dict_bases

_METADATA = "typelist extra_items"
_PACKS = (nodes.ParamSpecExpr, nodes.TypeVarTupleExpr)
_VARIANCES = {"covariant": COVARIANT, "contravariant": CONTRAVARIANT, "infer_variance": VARIANCE_NOT_READY}


def has_extra_items(info: TypeInfo) -> bool:
    is_own = "extra_items" in info.defn.keywords or _METADATA in info.metadata
    return is_own or any(map(has_extra_items, typed_dict_bases(info)))


def note_extra_items(info: TypeInfo) -> None:
    if info.typeddict_type is not None and has_extra_items(info):
        info.metadata[_METADATA] = {}


def note_variances(module: MypyFile) -> None:
    """Each declaration has a place for its variance, which the cache keeps and mypy leaves unused."""
    for statement in statements_in(module.defs):
        call = getattr(statement, "rvalue", None)
        if isinstance(call, nodes.CallExpr) and isinstance(call.analyzed, _PACKS):
            for keyword, value in keywords_in(call).items():
                if keyword in _VARIANCES and last_name(value) == "True":
                    call.analyzed.variance = _VARIANCES[keyword]


def declared_variance(variable: TypeVarLikeType, modules: dict[str, MypyFile]) -> int:
    if module := modules.get(variable.fullname.rpartition(".")[0]):
        note_variances(module)  # its analysis may not be over
    symbol = lookup_fully_qualified(variable.fullname, modules)
    return symbol.node.variance if symbol and isinstance(symbol.node, _PACKS) else INVARIANT

"""What is done to every module, so that mypy does not lose what an `Eval` may need.

A model's module need not import typelist, and it may be cached long before an `Eval` reads it.
"""

from mypy.nodes import MypyFile
from mypy.semanal import SemanticAnalyzer
from mypy.semanal_shared import PRIORITY_FALLBACKS

from ..names import LIBRARY
from ..tree.declarations import classes_in, note_type_parameters
from .class_guards import note_guards
from .class_members import declared_in, note_declared
from .positional_names import note_names
from .quoting import quote_names
from .sync_blocks import remove_blocks
from .unread_keywords import note_extra_items, note_variances

_ENUM_NAMES = ("enum", "Enum", "Flag", "IntEnum", "IntFlag", "StrEnum")


def start_module(analyzer: SemanticAnalyzer) -> None:
    """Prepare the module that is being analyzed, unless its analysis has begun."""
    module = analyzer.modules.get(analyzer.cur_mod_id)
    if module is None or "__name__" in module.names:
        return
    is_standard = analyzer.is_typeshed_stub_file
    if not is_standard:
        if LIBRARY in analyzer.modules:
            remove_blocks(module)
        quote_names(module)

    # It runs right after semantic analysis, since mypy may free the statements once it has checked them.
    analyzer.schedule_patch(PRIORITY_FALLBACKS, lambda: _take_notes(module, analyzer.modules, is_standard))


def _take_notes(module: MypyFile, modules: dict[str, MypyFile], is_standard: bool) -> None:
    """Of the standard library's classes, only an Enum needs notes."""
    if is_standard and not any(name in module.names for name in _ENUM_NAMES):
        return
    for info in list(classes_in(module.names, module.fullname)):
        if (info.is_enum or not is_standard) and (declared := declared_in(info)):
            note_declared(info, declared)
        if not is_standard:
            note_guards(info)
            note_extra_items(info)
            note_type_parameters(info)
            note_names(info.names, module, modules)
    if not is_standard:
        note_names(module.names, module, modules)
        note_variances(module)

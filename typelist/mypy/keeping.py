"""What is done to every module, so that mypy does not lose what an `Eval` may need.

A model's module need not import typelist, and it may be cached long before an `Eval` reads it.
"""

from mypy.nodes import MypyFile
from mypy.semanal import SemanticAnalyzer
from mypy.semanal_shared import PRIORITY_FALLBACKS

from .bodies import declared_in, note_declared
from .declarations import classes_in
from .positional import note_names
from .quoting import quote_names

_ENUM_NAMES = ("enum", "Enum", "Flag", "IntEnum", "IntFlag", "StrEnum")


def start_module(module: MypyFile, analyzer: SemanticAnalyzer) -> None:
    """Call it before the module's first statement is analyzed."""
    is_standard = analyzer.is_typeshed_stub_file
    if not is_standard:
        quote_names(module)

    def take_notes() -> None:
        # Of the standard library's classes, only an Enum needs notes.
        if is_standard and not any(name in module.names for name in _ENUM_NAMES):
            return
        classes = list(classes_in(module.names, module.fullname))
        for info in classes:
            if (info.is_enum or not is_standard) and (declared := declared_in(info)):
                note_declared(info, declared)
        for names in () if is_standard else (module.names, *[info.names for info in classes]):
            note_names(names, module, analyzer.modules)

    analyzer.schedule_patch(
        PRIORITY_FALLBACKS, take_notes
    )  # mypy may free the statements after checking them

"""The full names by which mypy knows the parts of typelist that the plugin treats specially."""

LIBRARY = "typelist"

# Base classes
ACCESSOR = "typelist.core.declare.statements.Accessor"
DATA = "typelist.core.declare.statements.Data"
SPECIALIZATION = "typelist.core.declare.statements.Specialization"
TEMPLATE = "typelist.core.declare.statements.Template"
WHERE = "typelist.core.declare.where.Where"
WITH_FIELDS = "typelist.interop.classes.WithFields"

# Generic aliases
CONSTANT = "typelist.interop.calls.Constant"
EVAL = "typelist.interop.evaluating.Eval"
KEYWORDS = "typelist.interop.calls.Keywords"

#: What a signature may hold that is worked out at each call.
COMPUTED_AT_CALLS = (EVAL, CONSTANT, KEYWORDS)

# The two decorators that `functions` adds. They are defined nowhere.
HIDE_ALIASES = "<hide typelist's aliases>"
RESTORE_ALIASES = "<restore typelist's aliases>"


def fullname_of(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


def is_in_library(fullname: str) -> bool:
    return fullname.partition(".")[0] == LIBRARY

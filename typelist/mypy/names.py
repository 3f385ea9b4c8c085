"""The full names by which mypy knows the parts of typelist that the plugin treats specially."""

LIBRARY = "typelist"

# Base classes
ACCESSOR = "typelist.core.declare.statements.Accessor"
DATA = "typelist.core.declare.statements.Data"
SPECIALIZATION = "typelist.core.declare.statements.Specialization"
TEMPLATE = "typelist.core.declare.statements.Template"
WHERE = "typelist.core.declare.where.Where"
WITH_FIELDS = "typelist.interop.classes.WithFields"

# Templates
ARGUMENTS_AS = "typelist.interop.reflection.arguments_as"
TAKE_A_FUNCTION = ("typelist.interop.signatures.parameters", "typelist.interop.signatures.return_type")

# Generic aliases
CONSTANT = "typelist.interop.calls.Constant"
EVAL = "typelist.interop.evaluating.Eval"
KEYWORDS = "typelist.interop.calls.Keywords"

#: What a signature may hold that is worked out at each call.
COMPUTED_AT_CALLS = (EVAL, CONSTANT, KEYWORDS)

# Other libraries
MAPPED = "sqlalchemy.orm.base.Mapped"
MSGSPEC_STRUCT = "msgspec.Struct"
PYDANTIC_FIELD = "pydantic.fields.Field"
PYDANTIC_MODEL = "pydantic.main.BaseModel"
PYDANTIC_ROOT_MODEL = "pydantic.root_model.RootModel"

# The two decorators that `functions` adds. They are defined nowhere.
HIDE_ALIASES = "<hide typelist's aliases>"
RESTORE_ALIASES = "<restore typelist's aliases>"

#: The name of the class that `with_fields` makes a base in place of `WithFields[...]`.
OWN_BASE = "WithFields"
#: The one field that `with_fields` adds while it cannot yet compute the real ones.
PENDING_FIELDS = "<the fields of WithFields>"


def fullname_of(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


def is_in_library(fullname: str) -> bool:
    return fullname.partition(".")[0] == LIBRARY

"""The full names by which mypy knows the parts of typelist that the plugin treats specially."""

LIBRARY = "typelist"

# Base classes
ACCESSOR = "typelist.core.declare.statements.Accessor"
DATA = "typelist.core.declare.statements.Data"
SPECIALIZATION = "typelist.core.declare.statements.Specialization"
TEMPLATE = "typelist.core.declare.statements.Template"
WHERE = "typelist.core.declare.where.Where"
WITH_FIELDS = "typelist.computed.with_fields.WithFields"

UNBOUND = "typelist.core.hints.type_variables.Unbound"
UNSET = "typelist.computed.unset.Unset"

# Templates
ARGUMENTS_AS = "typelist.computed.reflection.arguments_as"
TAKE_A_FUNCTION = ("typelist.computed.signatures.parameters", "typelist.computed.signatures.return_type")

# Generic aliases
CONSTANT = "typelist.computed.call_parameters.Constant"
EVAL = "typelist.computed.evaluating.Eval"
KEYWORDS = "typelist.computed.call_parameters.Keywords"

#: What a signature may hold that is worked out at each call.
COMPUTED_AT_CALLS = (EVAL, CONSTANT, KEYWORDS)

# Other libraries
MAPPED = "sqlalchemy.orm.base.Mapped"
MSGSPEC_STRUCT = "msgspec.Struct"
PYDANTIC_1_MODEL = "pydantic.v1.main.BaseModel"
PYDANTIC_MODEL = "pydantic.main.BaseModel"
PYDANTIC_ROOT_MODEL = "pydantic.root_model.RootModel"

#: The name of the class that `as_bases` makes a base in place of `WithFields[...]`.
OWN_BASE = "WithFields"
#: The one field that `as_bases` adds while it cannot yet compute the real ones.
PENDING_FIELDS = "<the fields of WithFields>"


def fullname_of(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


def is_in_library(fullname: str) -> bool:
    return fullname.partition(".")[0] == LIBRARY

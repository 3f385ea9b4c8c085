"""The plugin's error codes. They exist once it is loaded, so mypy's options can name them."""

from mypy.errorcodes import ErrorCode

TEMPLATE_ERROR = ErrorCode("template-error", "Check that each Eval[...] has a result", "typelist")
TEMPLATE_LIMIT = ErrorCode(
    "template-limit",
    "Check that each Eval[...] ends within the limits",
    "typelist",
    sub_code_of=TEMPLATE_ERROR,
)
TEMPLATE_UNKNOWN = ErrorCode(
    "template-unknown",
    "Report each Eval[...] that is Any because it cannot be computed",
    "typelist",
    default_enabled=False,
)

"""Why an `Eval[...]` may have no result. mypy's options can name the error codes once this is imported."""

from mypy.errorcodes import ErrorCode

TEMPLATE_ERROR = ErrorCode("template-error", "Check that each Eval[...] has a result", "typelist")
TEMPLATE_LIMIT = ErrorCode(
    "template-limit",
    "Check that each Eval[...] ends within its limits",
    "typelist",
    sub_code_of=TEMPLATE_ERROR,
)
TEMPLATE_UNKNOWN = ErrorCode(
    "template-unknown", "Report each Eval[...] that cannot be computed", "typelist", default_enabled=False
)


class NotReady(Exception):
    """mypy has not finished analyzing a definition that is needed. It will try again in its next pass.

    The message is reported if the last pass fails too. With no message, a cycle of definitions is reported.
    """


class Unknown(Exception):
    """mypy does not know a part of the expression, so the result is `Any`. The message says which part."""

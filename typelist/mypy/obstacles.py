"""Why an expression may have no result, without being in error."""


class NotReady(Exception):
    """mypy has not finished analyzing a definition that is needed. It will try again in its next pass."""


class Unknown(Exception):
    """mypy does not know a part of the expression, so the result is `Any`. The message says which part."""

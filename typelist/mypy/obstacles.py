"""Why an expression may have no result yet, without being in error."""


class NotReady(Exception):
    """mypy has not finished with a definition that is needed. It will come round again."""


class Unknown(Exception):
    """mypy does not know a part of the expression, so the result is `Any`."""

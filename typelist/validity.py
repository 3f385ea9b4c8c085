"""Asking whether an expression has a result, without the error."""

from .core import attempts
from .core.notation import Template
from .variables import T


class is_valid(Template[T], _kernel=attempts.is_valid):
    """Whether T can be evaluated. A `LimitError`, or a name that is not defined, is still an error.

    >>> to_python(transform[list_of[empty_list, type_list_n[1], int], is_valid[head[_1]]])
    [False, True, False]
    """

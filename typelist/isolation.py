"""Evaluating an expression apart: without its error, or without keeping its steps."""

from .core import attempts
from .core.notation import Template
from .variables import T


class is_valid(Template[T], _kernel=attempts.is_valid):
    """Whether T can be evaluated. A `LimitError`, or a name that is not defined, is still an error.

    >>> to_python(transform[list_of[empty_list, type_list_n[1], int], is_valid[head[_1]]])
    [False, True, False]
    """


class in_unit(Template[T], _kernel=attempts.in_unit):
    """T, evaluated as under `with unit():`. A loop of costly steps then holds one step at a time.

    >>> to_python(transform[type_list_n[10, 100], in_unit[accumulate[iota[_1], 0]]])
    [45, 4950]
    """

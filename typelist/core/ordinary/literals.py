"""`Literal[...]` around what has yet to be computed: a placeholder, a variable or an expression."""

from typing import TypeVarTuple

from ..kernel import Kernel
from ..notation import Template
from .operations import constants
from .shapes import UNION

_Members = TypeVarTuple("_Members")


class Literal(Template[*_Members], _kernel=Kernel(lambda args: UNION.value(constants("Literal", args)))):
    """The union of its arguments, which must turn out to be constants."""

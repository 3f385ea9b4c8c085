"""Python's operators on an expression. None computes anything, so each names the template to use."""

import sys
from collections.abc import Callable
from typing import Any, NoReturn

from ..display import brief
from ..errors import TemplateError, own_frames_hidden
from ..run.substitution import variables_in
from ..terms import is_value

#: The template for each of Python's operators.
TEMPLATES = {
    **{"+": "plus", "-": "minus", "*": "times", "/": "divides", "//": "divides", "%": "modulus"},
    **{"**": "pow_", "&": "bit_and", "^": "bit_xor", "<<": "shift_left", ">>": "shift_right"},
    **{"<": "less", "<=": "less_equal", ">": "greater", ">=": "greater_equal"},
    **{"==": "equal_to", "!=": "not_equal_to"},
}

#: What to write in place of a unary operator, by the name of its instruction.
UNARY_ADVICE = {
    "UNARY_NEGATIVE": "`-` does not compute with types; write negate[A]",
    "UNARY_INVERT": "`~` does not compute with types; write bit_not[A] or not_[A]",
}

#: These packages test or compare any annotation that they are given. That is no slip of the user's.
_ANNOTATION_READERS = {
    *("typing", "typing_extensions", "typing_inspection", "annotationlib", "inspect", "dataclasses"),
    *("pydantic", "attr", "msgspec", "sqlalchemy", "sqlmodel"),
}


def refuse_test(problem: str) -> None:
    """For `__bool__` and `__eq__` of an expression that is not evaluated: any answer would be wrong."""
    if str(sys._getframe(2).f_globals.get("__name__")).partition(".")[0] not in _ANNOTATION_READERS:
        with own_frames_hidden:
            raise TemplateError(problem)


def advice_for(operator: str) -> str:
    """What to write in place of one of Python's binary operators."""
    for_types = " (or same_type[A, B], for types)" if operator == "==" else ""
    return f"`{operator}` does not compute with types; write {TEMPLATES[operator]}[A, B]{for_types}"


def _refuse(advice: str) -> Callable[..., NoReturn]:
    def method(self: Any, *operands: object) -> NoReturn:
        raise TemplateError(advice)

    return method


class Operators:
    """A base of expressions, and of the placeholders' metaclass."""

    __slots__ = ()

    __add__ = __radd__ = _refuse(advice_for("+"))
    __sub__ = __rsub__ = _refuse(advice_for("-"))
    __mul__ = __rmul__ = _refuse(advice_for("*"))
    __truediv__ = __rtruediv__ = _refuse(advice_for("/"))
    __floordiv__ = __rfloordiv__ = _refuse(advice_for("//"))
    __mod__ = __rmod__ = _refuse(advice_for("%"))
    __pow__ = __rpow__ = _refuse(advice_for("**"))
    __and__ = __rand__ = _refuse(advice_for("&") + " or and_[A, B]")
    __xor__ = __rxor__ = _refuse(advice_for("^"))
    __lshift__ = __rlshift__ = _refuse(advice_for("<<"))
    __rshift__ = __rrshift__ = _refuse(advice_for(">>"))
    __neg__ = _refuse(UNARY_ADVICE["UNARY_NEGATIVE"])
    __invert__ = _refuse(UNARY_ADVICE["UNARY_INVERT"])
    # Python turns `0 < x` into `x > 0`, so the operator that was written is not known.
    __lt__ = __gt__ = _refuse("`<` and `>` do not compare types; write less[A, B] or greater[A, B]")
    __le__ = __ge__ = _refuse(
        "`<=` and `>=` do not compare types; write less_equal[A, B] or greater_equal[A, B]"
    )

    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        term = getattr(self, "__term__", None)
        # An expression with type variables is in a class body, where `slips` reports the comparison.
        if isinstance(other, int | str) and not is_value(term) and not variables_in((term,)):
            advice = "write equal_to[A, B], or compare to_python(...)"
            refuse_test(f"{brief(term)} is not evaluated, so it equals no {type(other).__name__}; {advice}")
        return NotImplemented

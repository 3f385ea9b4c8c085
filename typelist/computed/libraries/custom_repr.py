"""Which fields a hand-written `__repr__` shows in full. It may mask any other, as it would a secret."""

import ast
import inspect
import textwrap
from typing import Any

#: The methods that decide how a record is printed. The last one is pydantic's.
PRINTING = ("__repr__", "__str__", "__repr_args__")


def shown_by(method: Any) -> set[str]:
    """The attributes in a method that only returns an f-string, such as `f"<User {self.name!r}>"`."""
    try:
        statement = ast.parse(textwrap.dedent(inspect.getsource(method))).body[0]
    except (OSError, TypeError, SyntaxError):  # it has no source of its own
        return set()
    match statement:
        case ast.FunctionDef(body=[*before, ast.Return(ast.JoinedStr(parts))], decorator_list=[]):
            if all(isinstance(line, ast.Expr) for line in before):  # a docstring
                return {name for part in parts if (name := _attribute_in(part))}
    return set()


def _attribute_in(part: ast.expr) -> str | None:
    match part:
        case ast.FormattedValue(ast.Attribute(ast.Name("self"), name), format_spec=None):
            return name
    return None

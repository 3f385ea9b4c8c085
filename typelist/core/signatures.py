"""The parameters of a template, and holding arguments to them."""

from __future__ import annotations

from .errors import TemplateError, brief, expected, expected_list
from .expressions import substitute
from .patterns import spread_index
from .terms import Arguments, Term, Value, is_list

# The kinds of parameter.
ANY, FUNCTION, LIST, INTEGER = range(4)


class Parameter:
    __slots__ = ("default", "kind", "term")

    def __init__(self, term: Term, kind: int, default: Value | None) -> None:
        self.term = term  # its variable, or the spread of one
        self.kind = kind
        self.default = default


class Signature:
    __slots__ = ("arity", "checks", "has_functions", "pack", "parameters", "pattern")

    def __init__(self, parameters: list[Parameter]) -> None:
        self.parameters = parameters
        self.pattern = tuple([parameter.term for parameter in parameters])
        self.pack = spread_index(self.pattern)
        self.arity = len(parameters) if self.pack is None else None
        self.has_functions = False
        self.checks: list[tuple[int, int]] = []
        for index, parameter in enumerate(parameters):
            if parameter.kind == FUNCTION:
                self.has_functions = True
            elif parameter.kind != ANY:
                # Counted from the end after a pack, so that the index holds for any number of arguments.
                is_after_pack = self.pack is not None and index > self.pack
                self.checks.append((index - len(parameters) if is_after_pack else index, parameter.kind))

    def takes_function(self, index: int, count: int) -> bool:
        """Whether argument `index`, of `count`, is a `Function[...]`."""
        if self.pack is not None and index >= self.pack:
            index = max(self.pack, index - count + len(self.parameters))
        return index < len(self.parameters) and self.parameters[index].kind == FUNCTION

    def complete(self, args: Arguments, operation: str) -> Arguments:
        """The arguments with defaults for those left out. A wrong number is an error."""
        count, fixed = len(args), len(self.parameters) - (self.pack is not None)
        if count >= fixed and self.pack is not None:
            return args
        missing = self.parameters[count:fixed]
        if count > fixed or None in [parameter.default for parameter in missing]:
            raise TemplateError(f"expected {self._describe()}, got {count}", operation)
        for parameter in missing:  # a default may mention the parameters before it
            args += (substitute(parameter.default, dict(zip(self.pattern, args, strict=False))),)
        return args

    def _describe(self) -> str:
        most = len(self.parameters) - (self.pack is not None)
        least = most - sum(parameter.default is not None for parameter in self.parameters)
        if self.pack is not None:
            number, most = f"at least {least}", least
        else:
            number = str(most) if least == most else f"{least} to {most}"
        names = ", ".join(map(brief, self.pattern))
        return f"{number} argument{'' if most == 1 else 's'} [{names}]"

    def check(self, args: Arguments, operation: str) -> None:
        """Hold the arguments to their `TypeList[...]` and `Integer[...]` declarations."""
        for index, kind in self.checks:
            if kind == LIST and not is_list(args[index]):
                raise expected_list(operation, args[index])
            if kind == INTEGER and type(args[index]) is not int:
                raise expected(operation, "an integer", args[index])

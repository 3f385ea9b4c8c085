"""The parameters of a template, and checking arguments against them."""

from __future__ import annotations

from ..display import brief
from ..errors import TemplateError, expected, expected_list
from ..terms import VARIABLE, Arguments, Term, Value, is_list, is_term
from .patterns import match, spread_index
from .substitution import substitute

# The kinds of parameter.
ANY, FUNCTION, LIST, INTEGER, PATTERN = range(5)


class Parameter:
    __slots__ = ("default", "default_pack", "kind", "term")

    is_step = False  # its default only marks it as left out; see `declare.steps`

    def __init__(
        self, term: Value, kind: int = ANY, default: Value | None = None, default_pack: Arguments = ()
    ) -> None:
        self.term = term  # its variable, the spread of one, or its pattern
        self.kind = kind
        self.default = default
        self.default_pack = default_pack  # the default of a `*Ts`


class Signature:
    __slots__ = ("arity", "checks", "has_functions", "has_patterns", "pack", "parameters", "pattern")

    def __init__(self, parameters: list[Parameter]) -> None:
        self.parameters = parameters
        self.pattern = tuple([parameter.term for parameter in parameters])
        self.pack = spread_index(self.pattern)
        self.arity = len(parameters) if self.pack is None else None
        self.has_functions = False
        self.has_patterns = any(parameter.kind == PATTERN for parameter in parameters)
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

    def as_written(self, args: Arguments, operation: str) -> Arguments:
        """As `complete`, for a subscript: a `*Ts` that is given no arguments also gets its default."""
        if spread_index(args) is not None:
            return args
        whole = self.complete(args, operation)
        if self.pack is None or not args or len(whole) >= len(self.parameters):
            return whole
        earlier = dict(zip(self.pattern[: self.pack], whole, strict=False))
        default = [substitute(part, earlier) for part in self.parameters[self.pack].default_pack]
        return (*whole[: self.pack], *default, *whole[self.pack :])

    def as_shown(self, args: Arguments) -> Arguments:
        """The arguments without the steps that were left out."""
        while args and len(args) <= len(self.parameters):
            parameter = self.parameters[len(args) - 1]
            if not parameter.is_step or args[-1] is not parameter.default:
                break
            args = args[:-1]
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
        """Check the arguments against their declarations: `TypeList[...]`, `Integer[...]` and patterns."""
        is_misfit = self.has_patterns and not match(self.pattern, args, {})
        bindings = self._plain_bindings(args) if is_misfit else {}
        for index, kind in self.checks:
            if kind == LIST and not is_list(args[index]):
                raise expected_list(operation, args[index])
            if kind == INTEGER and type(args[index]) is not int:
                raise expected(operation, "an integer", args[index])
            if kind == PATTERN and is_misfit:
                pattern, earlier = self.pattern[index], dict(bindings)
                if not match((pattern,), (args[index],), bindings):
                    raise expected(operation, brief(substitute(pattern, earlier)), args[index])

    def _plain_bindings(self, args: Arguments) -> dict[Term, Value]:
        """The arguments of the parameters that are only a variable, which a pattern may repeat."""
        pairs = zip(self.pattern[: self.pack], args, strict=False)
        return {variable: arg for variable, arg in pairs if is_term(variable, VARIABLE)}

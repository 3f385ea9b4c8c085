"""What the evaluator knows about a template: its parameters, and its cases."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .errors import TemplateError, brief, expected, expected_list
from .expressions import substitute
from .patterns import is_more_specific, match, spread_index
from .terms import CELL, Arguments, Head, Term, Value, is_list

if TYPE_CHECKING:
    from collections.abc import Callable

    from .kernel import Kernel
    from .sources import Source

# The kinds of parameter.
ANY, FUNCTION, LIST, INTEGER = range(4)


class Parameter:
    __slots__ = ("default", "kind", "term")

    def __init__(self, term: Term, kind: int = ANY, default: Value | None = None) -> None:
        self.term = term  # its variable, or the spread of one
        self.kind = kind
        self.default = default


class Definition(Head):
    """Anything that can be subscripted: a data constructor, a kernel operation or a metafunction."""

    __slots__ = ("arity", "checks", "kernel", "owner", "pack", "parameters", "pattern", "run", "spells_list")

    #: Computes the result for a tuple of values. Taking one tuple, not `*args`, keeps calls off the
    #: C stack, and the tuple serves as the key of the memo.
    run: Callable[[Arguments], Value]

    def __init__(self, owner: type, parameters: list[Parameter], *, is_data: bool = False) -> None:
        super().__init__(owner.__name__, is_data=is_data)
        self.owner = owner
        self.parameters = parameters
        self.pattern = tuple([parameter.term for parameter in parameters])
        self.pack = spread_index(self.pattern)
        self.arity = len(parameters) if self.pack is None else None
        self.kernel: Kernel | None = None
        self.run = self.value
        self.spells_list = False  # as a pattern, it matches a list of exactly its arguments
        # Counted from the end after a pack, so that the index holds for any number of arguments.
        self.checks = [
            (index if self.pack is None or index < self.pack else index - len(parameters), parameter.kind)
            for index, parameter in enumerate(parameters)
            if parameter.kind in (LIST, INTEGER)
        ]

    def takes_function(self, index: int, count: int) -> bool:
        """Whether argument `index`, of `count`, is a `Function[...]`."""
        if self.pack is not None and index >= self.pack:
            index = max(self.pack, index - count + len(self.parameters))
        return index < len(self.parameters) and self.parameters[index].kind == FUNCTION

    def complete(self, args: Arguments) -> Arguments:
        """The arguments with defaults for those left out. A wrong number is an error."""
        count = len(args)
        if count == self.arity:
            return args
        fixed = len(self.parameters) - (self.pack is not None)
        if count >= fixed and self.pack is not None:
            return args
        missing = self.parameters[count:fixed]
        if count > fixed or any(parameter.default is None for parameter in missing):
            raise TemplateError(f"expected {self._arity()}, got {count}", self.name)
        for parameter in missing:  # a default may mention the parameters before it
            args += (substitute(parameter.default, dict(zip(self.pattern, args, strict=False))),)
        return args

    def _arity(self) -> str:
        most = len(self.parameters) - (self.pack is not None)
        least = most - sum(parameter.default is not None for parameter in self.parameters)
        if self.pack is not None:
            number, most = f"at least {least}", least
        else:
            number = str(most) if least == most else f"{least} to {most}"
        names = ", ".join(map(brief, self.pattern))
        return f"{number} argument{'' if most == 1 else 's'} [{names}]"

    def check(self, args: Arguments) -> None:
        """Hold the arguments to their `TypeList[...]` and `Integer[...]` declarations."""
        for index, kind in self.checks:
            if kind == LIST and not is_list(args[index]):
                raise expected_list(self.name, args[index])
            if kind == INTEGER and type(args[index]) is not int:
                raise expected(self.name, "an integer", args[index])


class CellSpelling(Definition):
    """The definition of `type_list`, whose terms are the core's own cons cells."""

    __slots__ = ()

    def term(self, args: Arguments) -> Term:
        return CELL.term(args) if spread_index(args) is None else super().term(args)

    def value(self, args: Arguments) -> Term:
        return CELL.value(args)


class Case:
    """One pattern with its body: a specialization, or the `type` of the template itself."""

    __slots__ = ("body", "pattern", "source")

    def __init__(self, source: Source, pattern: Arguments) -> None:
        self.source = source
        self.pattern = pattern
        self.body: Value | None = None  # lowered at its first use, when forward references exist


class Metafunction(Definition):
    """A template that is written in the notation."""

    __slots__ = ("cases", "intrinsic", "is_memoised", "source", "uses")

    def __init__(self, source: Source, parameters: list[Parameter], *, is_memoised: bool) -> None:
        super().__init__(source.owner, parameters)
        self.source = source
        self.is_memoised = is_memoised
        self.cases: list[Case] = []
        self.uses = 0
        #: Plain Python that gives the same results as the cases, only sooner.
        self.intrinsic: Callable[[Arguments], Value] | None = None

    @property
    def is_internal(self) -> bool:
        """Whether this is a private helper of the library."""
        return self.name.startswith("_") and self.owner.__module__.startswith("typelist.")

    def choose(self, args: Arguments) -> tuple[Case, Arguments]:
        """The most specific case that matches, and the values of its variables."""
        matches = []
        for case in self.cases:
            if case.pattern is self.pattern and self.pack is None:
                matches.append((case, args))
                continue
            bindings: dict[Term, Value] = {}
            if match(case.pattern, args, bindings):
                matches.append((case, tuple(bindings.values())))
        if len(matches) == 1:
            return matches[0]
        if not matches:
            raise self._no_match(args)
        best = [
            (case, values)
            for case, values in matches
            if not any(other is not case and self.beats(other, case) for other, _ in matches)
        ]
        if len(best) > 1:
            one, other = (case.source.describe() for case, _ in best[:2])
            problem = f"{self.show(args)} is ambiguous: {one} and {other} both match"
            raise TemplateError(problem + ", and neither is more specific", self.name)
        return best[0]

    def beats(self, case: Case, other: Case) -> bool:
        return case.pattern is not self.pattern and is_more_specific(case.pattern, other.pattern)

    def _no_match(self, args: Arguments) -> TemplateError:
        if not self.cases:
            return TemplateError("has neither a `type` annotation nor a specialization", self.name)
        patterns = [self.show(case.pattern) for case in self.cases[:3]] + ["..."] * (len(self.cases) > 3)
        problem = f"no specialization matches {self.show(args)}; expected {' or '.join(patterns)}"
        return TemplateError(problem, self.name)

    def show(self, args: Arguments) -> str:
        from .display import application  # loaded by the first error, not by every program

        return application(self.name, args)


def definition_of(value: Any) -> Definition | None:
    """The definition behind a bare template."""
    return getattr(value, "__definition__", None) if isinstance(value, type) else None

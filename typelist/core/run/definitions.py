"""What the evaluator knows about a template: its parameters, and its cases."""

from collections.abc import Callable, Sequence
from typing import Any

from ..display import application
from ..errors import TemplateError
from ..terms import CLOSURE, Arguments, Head, Term, Value
from .kernel import Kernel
from .parameter_lists import Signature
from .patterns import bound_values, match, spread_index
from .sources import Source, is_in_library
from .specificity import is_more_specific, may_overlap
from .substitution import variables_in

PATTERNS_SHOWN = 3  # in the message for arguments that match no case


class Code:
    """What the jit keeps for a template or a function."""

    __slots__ = ("compiled", "run", "uses")

    def __init__(self) -> None:
        self.uses = 0
        #: The function that other compiled code calls directly. It is None until the body is compiled.
        self.run: Callable[..., Value] | None = None
        #: Its Python functions, by whether they are for a deep stack. None stands for "cannot be compiled".
        self.compiled: dict[bool, Callable[..., Value] | None] = {}

    def start_over(self) -> None:
        self.uses, self.run = 0, None
        self.compiled.clear()


class Definition(Head):
    """Anything that can be subscripted: a data constructor, a kernel operation or a metafunction."""

    __slots__ = ("as_function", "kernel", "owner", "signature")

    def __init__(
        self, owner: type, signature: Signature, kernel: Kernel | None = None, *, is_data: bool = False
    ) -> None:
        Head.__init__(self, owner.__name__, is_data=is_data)
        self.owner = owner
        self.signature = signature
        self.arity = signature.arity
        self.kernel = kernel
        #: For the jit: the code that calls it when it is passed bare, by the number of arguments.
        self.as_function: dict[int, Code] = {}

    def complete(self, args: Arguments) -> Arguments:
        return args if len(args) == self.arity else self.signature.complete(args, self.name)

    def spell(self, args: Arguments, writer: Any) -> Sequence[Value]:
        return super().spell(self.signature.as_shown(args), writer)

    def check(self, args: Arguments) -> None:
        self.signature.check(args, self.name)


class Spelling(Definition):
    """A record whose terms have a head of the core's own, as those of `type_list` are cons cells."""

    __slots__ = ("head",)

    def __init__(self, owner: type, signature: Signature, head: Head) -> None:
        super().__init__(owner, signature, is_data=True)
        self.head = head

    def term(self, args: Arguments) -> Term:
        return self.head.term(args) if spread_index(args) is None else super().term(args)

    def value(self, args: Arguments) -> Term:
        return self.head.value(args)


class Case:
    """One pattern with its body: a specialization, or the `type` of the template itself."""

    __slots__ = ("body", "pattern", "rank", "source", "variables")

    def __init__(self, source: Source, pattern: Arguments, rank: int = 0) -> None:
        self.source = source
        self.rank = rank  # a higher one beats a more specific pattern
        self.pattern = pattern
        self.variables = variables_in(pattern)  # the slots of its body
        self.body: Value | None = None  # lowered at its first use, when forward references exist


class Metafunction(Definition):
    """A template that is written in the notation."""

    __slots__ = (
        "_order",
        "cases",
        "code",
        "gains_late_cases",
        "intrinsic",
        "is_memoised",
        "is_used",
        "source",
    )

    def __init__(self, source: Source, signature: Signature, *, is_memoised: bool) -> None:
        Definition.__init__(self, source.owner, signature)
        self.source = source
        self.is_memoised = is_memoised
        self.cases: list[Case] = []
        self._order: list[tuple[Case, list[Case]]] | None = None
        self.code = Code()
        self.is_used = False
        #: It was specialized after use. It is no longer inlined, so its memo can check the next such case.
        self.gains_late_cases = False
        #: A faster equivalent of the cases, in plain Python. It may give None, and then the cases are run.
        self.intrinsic: Callable[[Arguments], Value | None] | None = None

    @property
    def is_internal(self) -> bool:
        """Whether this is a private helper of the library."""
        return self.name.startswith("_") and is_in_library(self.owner)

    def set_cases(self, cases: list[Case]) -> None:
        self.cases = cases
        self._order = None

    def order(self) -> list[tuple[Case, list[Case]]]:
        """The cases, most specific first, each with the later ones that can make it ambiguous."""
        if self._order is None:
            beaten = {
                case: [other for other in self.cases if self._beats(case, other)] for case in self.cases
            }
            cases = sorted(self.cases, key=lambda case: -len(beaten[case]))
            self._order = [
                (case, [c for c in later if c not in beaten[case] and may_overlap(case.pattern, c.pattern)])
                for case, later in [(case, cases[index + 1 :]) for index, case in enumerate(cases)]
            ]
        return self._order

    def _beats(self, case: Case, other: Case) -> bool:
        """Whether `case` is the more specific. Any specialization beats a header that has patterns."""
        if case.rank != other.rank:
            return case.rank > other.rank
        if case is other or case.pattern is self.signature.pattern:
            return False
        is_general_case = other.pattern is self.signature.pattern and self.signature.has_patterns
        return is_general_case or is_more_specific(case.pattern, other.pattern)

    def choose(self, args: Arguments) -> tuple[Case, Arguments]:
        """The most specific case that matches, and the values of its variables."""
        signature = self.signature
        for case, rivals in self._order or self.order():
            if case.pattern is signature.pattern and self.arity is not None and not signature.has_patterns:
                slots: Arguments | None = args
            else:
                slots = bound_values(case.pattern, case.variables, args)
            if slots is None:
                continue
            for rival in rivals:
                if match(rival.pattern, args, {}):
                    raise self._ambiguous(args, case, rival)
            return case, slots
        raise self._no_match(args)

    def _ambiguous(self, args: Arguments, one: Case, other: Case) -> TemplateError:
        both = f"{one.source.describe()} and {other.source.describe()}"
        problem = f"{self.show(args)} is ambiguous: {both} both match, and neither is more specific"
        return TemplateError(problem, self.name)

    def _no_match(self, args: Arguments) -> TemplateError:
        if not (cases := [case for case in self.cases if not case.rank]):
            return TemplateError("has neither a `type` annotation nor a specialization", self.name)
        patterns = [self.show(case.pattern) for case in cases[:PATTERNS_SHOWN]]
        patterns += ["..."] if len(cases) > PATTERNS_SHOWN else []
        problem = f"no specialization matches {self.show(args)}; expected {' or '.join(patterns)}"
        return TemplateError(problem, self.name)

    def show(self, args: Arguments) -> str:
        return application(self.name, self.signature.as_shown(args))


def definition_of(value: Any) -> Definition | None:
    """The definition behind a bare template."""
    return getattr(value, "__definition__", None) if isinstance(value, type) else None


def is_function(value: Value) -> bool:
    return value.head is CLOSURE if type(value) is Term else definition_of(value) is not None

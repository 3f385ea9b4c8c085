"""Lowering `match_` to a chain of branches, each of which tests one pattern."""

from ..display import brief
from ..errors import TemplateError, expected
from ..recursion import Steps
from ..run.definitions import Definition
from ..run.kernel import Kernel
from ..run.lowering import Lowering, computed_once
from ..run.patterns import spread_index
from ..run.substitution import parts_in, variables_in
from ..terms import (
    BRANCH,
    FITS,
    PATTERN,
    QUOTED,
    SHOWN,
    VARIABLE,
    Arguments,
    Head,
    Term,
    Value,
    constant,
    is_term,
    is_value,
)
from .written_patterns import BLANK, PatternReader


class _CaseReader(PatternReader):
    """Reads the pattern of one case, in which a part may be computed from variables that have values."""

    def __init__(self, lowering: Lowering) -> None:
        super().__init__(lowering.source)
        self.lowering = lowering
        self.blanks: list[Term] = []
        #: The variables of the pattern that have a value already, each with the expression for it.
        self.given: dict[Term, Value] = {}

    def blank(self) -> Term:
        # Numbered, so that equal functions stay identical. The jit's own variables count up from 0.
        self.blanks.append(VARIABLE.term((-1 - len(self.blanks),)))
        return self.blanks[-1]

    def computed(self, term: Term) -> Value:
        if BLANK in parts_in(term, is_value) or not all(map(self.lowering.has_value, variables_in((term,)))):
            raise self.not_a_pattern(term)
        variable = self.blank()
        self.given[variable] = term
        return variable


def _lower_case(lowering: Lowering, subject: Value, written: Value, result: Value) -> Steps:
    """The code of the case's test, and of its result."""
    reader = _CaseReader(lowering)
    pattern = reader.read(written)
    given = {each: each for each in variables_in((pattern,)) if lowering.has_value(each)} | reader.given
    parts = *given, pattern  # a given variable is repeated, as in the header `Template[A, pair[A, B]]`
    reader.check_alternatives(parts)
    values = []
    for expression in given.values():
        values.append((yield lowering.lower(expression)))
    variables = tuple(variables_in(parts))
    test = FITS.term((PATTERN.term((parts, variables)), *values, subject))
    named = [each for each in variables if each not in given and each not in reader.blanks]
    return test, (yield lowering.under(test, named, result))


def match_(case: Head, default: Head, fail: Head) -> Kernel:
    """`match_`, given the heads of `case_`, `default_` and `fail`."""

    def run(args: Arguments) -> Value:
        raise TemplateError("is not a function; write its cases out: match_[_1, case_[...], ...]", "match_")

    def lower(lowering: Lowering, definition: Definition, args: Arguments) -> Steps:
        subject = computed_once((yield lowering.lower(args[0])))
        cases = [arg.args[0].term(lowering.source) if is_term(arg, QUOTED) else arg for arg in args[1:]]
        fallback = cases.pop() if cases and is_term(cases[-1], default) else None
        if not cases and not fallback:
            raise TemplateError("expected at least one case_[Pattern, Result]", "match_")
        branches = []
        for each in cases:
            if not is_term(each, case) or spread_index(each.args) is not None:
                raise expected("match_", "case_[Pattern, Result], or default_[Result] in last place", each)
            branches.append((yield _lower_case(lowering, subject, *each.args)))
        if fallback:
            rest = yield lowering.lower(fallback.args[0])
        else:
            patterns = " or ".join(brief(each.args[0]) for each in cases)
            words = "no case fits ", f"; expected {patterns}"
            rest = fail.term((constant(words[0]), SHOWN.term((subject,)), constant(words[1])))
        for test, result in reversed(branches):
            rest = BRANCH.term((test, result, rest, "match_"))
        return rest

    return Kernel(run, lower)


def _one_of(args: Arguments) -> Value:
    raise TemplateError(
        "is a pattern, so it stands only in a case_, a specialization or a parameter", "one_of"
    )


one_of = Kernel(_one_of)

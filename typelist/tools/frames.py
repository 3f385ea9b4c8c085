"""One call as the debugger and the page describe it: its variables, cases and branches."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..core.display import application, brief
from ..core.run.definitions import Case, Definition, Metafunction
from ..core.run.patterns import match, spread_index
from ..core.terms import BRANCH, VARIABLE, Arguments, Term, Value, is_term, is_value
from .listings import Listing, Span, WholeExpression, listing_of
from .pictures import own_picture
from .watching import APPLY, Branch, Site, function_run_by

#: Code is cut to the first of these many characters, and a value to the second.
TEXT_WIDTH, VALUE_WIDTH = 80, 300

#: The steps so far in a body: its branches, and the sites of its calls.
Earlier = Sequence[Branch | Site | None]


class Verdict(NamedTuple):
    """Why a case was chosen, or was not."""

    name: str
    pattern: str
    reason: str
    is_chosen: bool


class Frame(NamedTuple):
    """A call, with the case whose text it runs. For a function, that is the case in which it was written.

    The whole expression has no definition, and is its own only argument.
    """

    definition: Definition | None
    args: Arguments
    case: Case | None

    @property
    def title(self) -> str:
        return application(self.definition.name, self.args) if self.definition else brief(self.args[0])

    @property
    def place(self) -> str | None:
        source = self.definition.source if isinstance(self.definition, Metafunction) else None
        source = self.case.source if self.case else source
        return None if source is None or isinstance(source, WholeExpression) else source.place()

    @property
    def listing(self) -> Listing | None:
        """If its arguments were refused, that of the template's own body."""
        case, template = self.case, self.definition
        if case is None and isinstance(template, Metafunction):
            case = next((own for own in template.cases if own.source is template.source), None)
        return listing_of(case) if case else None

    def variables(self) -> dict[str, Value]:
        """Its parameters and the variables of its pattern, by name. A pack's value is a tuple."""
        if function := function_run_by(self.definition, self.args):
            closure, *args = self.args
            captures = self.listing.captures(function) if self.listing else {}
            numbered = {f"_{number}": arg for number, arg in enumerate(args[: function.arity], 1)}
            return numbered | {name: closure.args[slot] for name, slot in captures.items()}
        if self.definition is None or self.definition is APPLY:
            return {}
        bindings: dict[Term, Value] = {}
        match(self.case.pattern if self.case else self.definition.signature.pattern, self.args, bindings)
        return {name: value for variable, value in bindings.items() if (name := brief(variable)) != "_"}

    def pictures(self) -> list[str]:
        """Of the arguments that a pattern has taken apart, and so are no variable's value."""
        drawn = [(arg, picture) for arg in self.args if (picture := own_picture(arg))]
        return [picture for arg, picture in drawn if arg not in self.variables().values()]

    def local_names(self) -> list[str]:
        if self.case is None or not isinstance(self.definition, Metafunction):
            return []
        return [brief(name) for name in self.case.source.local_bodies()]

    def verdicts(self) -> list[Verdict]:
        """One for each case, the most specific first; or none, if the template has no specialization."""
        template = self.definition
        if not isinstance(template, Metafunction):
            return []
        if all(case.source.owner is template.owner for case in template.cases):
            return []
        return [self._verdict(template, case) for case, _ in template.order()]

    def _verdict(self, template: Metafunction, case: Case) -> Verdict:
        if case is self.case:
            reason = "chosen"
        elif not match(case.pattern, self.args, {}):
            reason = f"no match: {_mismatch(case.pattern, self.args)}"
        else:
            reason = "matches, but is less specific" if self.case else "matches"
        return Verdict(case.source.owner.__name__, template.show(case.pattern), reason, case is self.case)

    def span(self, site: Site, earlier: Earlier = ()) -> Span | None:
        """Where this code is written. Of several places, the `earlier` steps tell which is meant."""
        listing = self.listing
        if listing is None:
            return None
        spans = listing.spans(site)
        for branch in [step for step in earlier if isinstance(step, Branch) and len(spans) > 1]:
            _, then, otherwise, _ = branch.site.code.args
            for start, end in listing.spans(_beside(branch, otherwise if branch.taken is then else then)):
                spans = [span for span in spans if not start <= span[0] < end] or spans
        repeats = sum(site == (step.site if isinstance(step, Branch) else step) for step in earlier)
        return spans[min(repeats, len(spans) - 1)] if spans else None

    def condition_span(self, branch: Branch, earlier: Earlier = ()) -> Span | None:
        """Where the condition of a branch is written, inside the branch if that can be found."""
        start, end = self.span(branch.site, earlier) or (0, 0)
        spans = self.listing.spans(_beside(branch, branch.site.code.args[0])) if self.listing else []
        return next((span for span in spans if start <= span[0] < end), spans[0] if spans else None)

    def branch_text(self, branch: Branch) -> tuple[str, str]:
        """The operation, and what it did: `if_` and `less[N, 2] is False, so plus[N, 1]`."""

        def written(code: Value) -> str:
            return brief(
                self.listing.written(_beside(branch, code)) if self.listing else code, width=TEXT_WIDTH
            )

        condition, _, _, operation = branch.site.code.args
        text = brief(branch.condition)
        if written(condition) != text:
            text = f"{written(condition)} is {text}"
        has_next_case = is_term(branch.taken, BRANCH) and branch.taken.args[3] == "case_"
        if operation == "if_" or (operation == "case_" and not has_next_case):
            text += f", so {written(branch.taken)}"
        return "switch_" if operation == "case_" else operation, text


def value_text(value: Value) -> str:
    """The value of a variable, in a few lines at most."""
    if type(value) is tuple:
        return f"({application('', value)[1:-1]})" if value else "()"
    return brief(value, width=VALUE_WIDTH)


def _beside(branch: Branch, code: Value) -> Site:
    return Site(code, branch.site.function)


def _mismatch(pattern: Arguments, values: Arguments) -> str:
    """The innermost part of the values that does not fit its part of the pattern."""
    bindings: dict[Term, Value] = {}
    while spread_index(pattern) is None and len(pattern) == len(values):
        for part, value in zip(pattern, values, strict=True):
            before = dict(bindings)
            if not match((part,), (value,), bindings):
                break
        if is_term(part, VARIABLE):
            return f"{brief(part)} cannot be both {value_text(before[part])} and {brief(value)}"
        if is_value(part) or not is_term(value, part.head) or part.head.is_unordered:
            return f"{brief(value, width=TEXT_WIDTH)} is not {brief(part, width=TEXT_WIDTH)}"
        pattern, values, bindings = part.args, value.args, before
    return f"{value_text(values)} is not {value_text(pattern)}"

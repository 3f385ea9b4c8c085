"""One call as the debugger and the page describe it: its variables, cases and branches."""

from __future__ import annotations

import sys
from typing import NamedTuple

from ...core.display import WHOLE_CALL_WIDTH, application, typed
from ...core.run.definitions import Case, Metafunction
from ...core.run.lowering import Lambda
from ...core.run.patterns import match
from ...core.terms import ARGUMENT, BOUND, BRANCH, SLOT, TRUE, Value, ends_match, is_term, is_value
from ..trace_steps import APPLY, Branch, Call, Local, Site
from .listings import Listing, Span, WholeExpression, listing_of
from .matching import TEXT_WIDTH, bound_by, case_text, mismatch, named_bindings
from .pictures import own_picture

#: To tell apart equal expressions in a body, this many of the steps before one are looked at.
MOST_EARLIER_STEPS = 100


class Verdict(NamedTuple):
    """Why a case was chosen, or was not."""

    name: str
    pattern: str
    reason: str
    is_chosen: bool


class Frame:
    """The description of a call that `trace`, its page and the debugger share."""

    def __init__(self, call: Call) -> None:
        self.call, self.definition, self.args, self.case = call, call.definition, call.args, call.case
        self.shown_args = call.definition.signature.as_shown(call.args) if call.definition else call.args

    @property
    def title(self) -> str:
        if self.definition is None:
            return typed(self.args[0], WHOLE_CALL_WIDTH)
        return application(self.definition.name, self.shown_args)

    @property
    def place(self) -> str | None:
        source = self.definition.source if isinstance(self.definition, Metafunction) else None
        source = self.case.source if self.case else source
        return None if source is None or isinstance(source, WholeExpression) else source.place()

    @property
    def listing(self) -> Listing | None:
        """The source of its case; or, if no case was chosen, of the template's own body."""
        case, template = self.case, self.definition
        if case is None and isinstance(template, Metafunction):
            case = next((own for own in template.cases if own.source is template.source), None)
        return listing_of(case) if case else None

    def variables(self) -> dict[str, Value]:
        """Its parameters and the variables of its pattern, by name. A pack's value is a tuple."""
        if type(function := self.call.function) is Lambda:
            closure, *args = self.args
            captures = self.listing.captures(function) if self.listing else {}
            numbered = {f"_{number}": arg for number, arg in enumerate(args[: function.arity], 1)}
            return numbered | {name: closure.args[slot] for name, slot in captures.items()}
        if self.definition is None or self.definition is APPLY:
            return {}
        return named_bindings((self.case or self.definition.signature).pattern, self.args)

    def pictures(self) -> list[str]:
        """The pictures of the arguments that no variable holds whole, since a pattern took them apart."""
        drawn = [(arg, picture) for arg in self.args if (picture := own_picture(arg))]
        return [picture for arg, picture in drawn if arg not in self.variables().values()]

    def local_names(self) -> list[str]:
        if self.case is None or not isinstance(self.definition, Metafunction):
            return []
        return [typed(name) for name in self.case.source.local_bodies()]

    def locals_at(self, index: int) -> dict[str, Value]:
        """The locals that have been computed by the step with this index, and what cases have bound."""
        known: dict[str, Value] = {}
        for step in self.call.steps[: index + 1]:
            known |= {step.name: step.value} if type(step) is Local else bound_by(step)
        return known

    def verdicts(self) -> list[Verdict]:
        """One for each case, the most specific first; or none, if the template has no specialization."""
        template = self.definition
        fills_in_default = self.case and self.case.rank  # the library generated that case
        if not isinstance(template, Metafunction) or fills_in_default:
            return []
        if all(case.source.owner is template.owner for case in template.cases):
            return []
        return [self._verdict(template, case) for case, _ in template.order() if not case.rank]

    def _verdict(self, template: Metafunction, case: Case) -> Verdict:
        if case is self.case:
            reason = "chosen"
        elif not match(case.pattern, self.args, {}):
            reason = f"no match: {mismatch(case.pattern, self.args)}"
        else:
            reason = "matches, but is less specific" if self.case else "matches"
        return Verdict(case.source.owner.__name__, template.show(case.pattern), reason, case is self.case)

    def span(self, index: int) -> Span | None:
        """Where the step with this index is written. For a branch, that is its condition or its pattern."""
        listing, step = self.listing, self.call.steps[index]
        if listing is None or not isinstance(step, Call | Branch | Local) or step.site is None:
            return None
        earlier = self.call.steps[max(index - MOST_EARLIER_STEPS, 0) : index]
        spans = _in_branches_taken(listing, step.site, earlier)
        repeats = sum(type(it) is type(step) is not Local and it.site == step.site for it in earlier)
        span = spans[min(repeats, len(spans) - 1)] if spans else None
        if not isinstance(step, Branch):
            return span
        start, end = span or (0, sys.maxsize)
        conditions = listing.spans(_beside(step, step.site.code.args[0]))
        return next((condition for condition in conditions if start <= condition[0] < end), span)

    def lines(self, index: int) -> list[int]:
        """The lines whose breakpoints stop at this step. For a case that does not fit, there are none."""
        listing, step, span = self.listing, self.call.steps[index], self.span(index)
        if listing is None or span is None:
            return []
        spans = [] if isinstance(step, Branch) and step.matched and step.condition is not TRUE else [span]
        if isinstance(step, Branch) and _has_no_step(step.taken):
            places = _in_branches_taken(listing, _beside(step, step.taken), self.call.steps[: index + 1])
            spans += [place for place in places if place[0] >= span[1]][:1]
        return [listing.line_at(start) for start, _ in spans]

    def branch_text(self, branch: Branch) -> tuple[str, str]:
        """The operation, and what it did: `if_` and `less[N, 2] is False, so plus[N, 1]`."""

        def written(code: Value) -> str:
            term = self.listing.written(_beside(branch, code)) if self.listing else code
            return typed(term, width=TEXT_WIDTH)

        condition, _, _, operation = branch.site.code.args
        text, taken = typed(branch.condition), branch.taken
        if branch.matched:
            text = case_text(branch, written(condition))
        elif written(condition) != text:
            text = f"{written(condition)} is {text}"
        goes_on = is_term(taken, BRANCH) and taken.args[3] == operation and branch.condition is not TRUE
        if operation == "if_" or (operation in ("case_", "match_") and not goes_on and not ends_match(taken)):
            text += f", so {written(taken)}"
        return "switch_" if operation == "case_" else operation, text


def _in_branches_taken(listing: Listing, site: Site, earlier: list[object]) -> list[Span]:
    """Equal code may be written in several places. Those in a branch that was not taken are left out."""
    spans = listing.spans(site)
    for branch in [step for step in earlier if isinstance(step, Branch) and len(spans) > 1]:
        _, then, otherwise, _ = branch.site.code.args
        for start, end in listing.spans(_beside(branch, otherwise if branch.taken is then else then)):
            spans = [span for span in spans if not start <= span[0] < end] or spans
    return spans


def _has_no_step(code: Value) -> bool:
    return is_value(code) or code.head.is_data or code.head in (SLOT, ARGUMENT, BOUND)


def _beside(branch: Branch, code: Value) -> Site:
    return Site(code, branch.site.function)

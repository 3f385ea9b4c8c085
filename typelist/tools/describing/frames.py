"""What the debugger and the page say of one call: its variables, its cases, and where its steps are."""

from ...core.declare.listings import Listing, Span, listing_of
from ...core.display import WHOLE_CALL_WIDTH, application, typed
from ...core.run.definitions import Case, Metafunction
from ...core.run.lowering import Lambda
from ...core.run.patterns import match
from ...core.terms import ARGUMENT, BOUND, BRANCH, SLOT, TRUE, Arguments, Value, ends_match, is_term, is_value
from ..trace_steps import APPLY, Branch, Call, Local
from .matching import TEXT_WIDTH, bound_by, case_text, mismatch, named_bindings, uncut_text
from .pictures import own_picture

#: To tell apart equal expressions in a body, this many of the steps before one are looked at.
MOST_EARLIER_STEPS = 100


def shown_args(call: Call) -> Arguments:
    return tuple(call.definition.signature.as_shown(call.args)) if call.definition else ()


def title(call: Call, is_uncut: bool = False) -> str:
    if call.definition is None:
        return uncut_text(*call.args) if is_uncut else typed(call.args[0], WHOLE_CALL_WIDTH)
    name, args = call.definition.name, shown_args(call)
    return f"{name}[{', '.join(map(uncut_text, args))}]" if is_uncut and args else application(name, args)


def place(call: Call, index: int | None = None) -> str | None:
    """The file and the line of its case, or of its step with this index."""
    marked = None if index is None else span(call, index)
    line = listing_of(call.case).line_at(marked[0]) if marked and listing_of(call.case).first_line else None
    source = call.case.source if call.case else getattr(call.definition, "source", None)
    return source.place(line) if source and source.file else None


def listing(call: Call) -> Listing | None:
    """The source of its case; or, if no case was chosen, of the template's own body."""
    case, template = call.case, call.definition
    if case is None and isinstance(template, Metafunction):
        case = next((own for own in template.cases if own.source is template.source), None)
    return listing_of(case) if case else None


def variables(call: Call) -> dict[str, Value]:
    """Its parameters and the variables of its pattern, by name. A pack's value is a tuple."""
    if type(function := call.function) is Lambda:
        closure, *args = call.args
        captures = listing_of(call.case).captures(function) if call.case else {}
        numbered = {f"_{number}": arg for number, arg in enumerate(args[: function.arity], 1)}
        return numbered | {name: closure.args[slot] for name, slot in captures.items()}
    if call.definition is None or call.definition is APPLY:
        return {}
    return named_bindings((call.case or call.definition.signature).pattern, call.args)


def pictures(call: Call) -> list[str]:
    """The pictures of the arguments that no variable holds whole, since a pattern took them apart."""
    drawn = [(arg, picture) for arg in call.args if (picture := own_picture(arg))]
    return [picture for arg, picture in drawn if arg not in variables(call).values()]


def local_variables(call: Call) -> dict[str, Value]:
    """The type variable of each of its locals, by name."""
    has_locals = call.case and isinstance(call.definition, Metafunction)
    return {typed(it): it for it in call.case.source.local_bodies()} if call.case and has_locals else {}


def locals_at(call: Call, index: int) -> dict[str, Value]:
    """The locals that have been computed by the step with this index, and what cases have bound."""
    known: dict[str, Value] = {}
    for step in call.steps[: index + 1]:
        known |= {step.name: step.value} if type(step) is Local else bound_by(step)
    return known


def verdicts(call: Call) -> list[tuple[str, str]]:
    """Why each specialization was chosen or was not, the most specific first. Each line has its style."""
    template = call.definition
    fills_in_default = call.case and call.case.rank  # the library generated that case
    if not isinstance(template, Metafunction) or fills_in_default:
        return []
    if all(case.source.owner is template.owner for case in template.cases):
        return []
    return [_verdict(call, case) for case, _ in template.order() if not case.rank]


def _verdict(call: Call, case: Case) -> tuple[str, str]:
    start = f"{case.source.owner.__name__}, for {call.definition.show(case.pattern)}"
    if case is call.case:
        return f"{start}: chosen", "case"
    if not match(case.pattern, call.args, {}):
        return f"{start}: no match: {mismatch(case.pattern, call.args)}", "omitted"
    return f"{start}: matches{', but is less specific' if call.case else ''}", "omitted"


def span(call: Call, index: int) -> Span | None:
    """Where the step with this index is written. For a branch, that is its condition or its pattern."""
    step = call.steps[index]
    if call.case is None or not isinstance(step, Call | Branch | Local):
        return None
    text, earlier = listing_of(call.case), call.steps[max(index - MOST_EARLIER_STEPS, 0) : index]
    spans = _in_branches_taken(text, text.spans(step.code, step.slots), earlier)
    repeats = sum(type(it) is type(step) is not Local and it.code == step.code for it in earlier)
    whole = spans[min(repeats, len(spans) - 1)] if spans else None
    conditions = text.spans(step.code.args[0], step.slots) if isinstance(step, Branch) else []
    return next((it for it in conditions if whole is None or whole[0] <= it[0] < whole[1]), whole)


def lines(call: Call, index: int) -> list[int]:
    """The lines whose breakpoints stop at this step. For a case that does not fit, there are none."""
    step, marked = call.steps[index], span(call, index)
    if call.case is None or marked is None:
        return []
    text, spans = listing_of(call.case), [marked]
    if isinstance(step, Branch) and step.matched and step.condition is not TRUE:
        spans = []
    if isinstance(step, Branch) and _has_no_step(step.taken):
        results = text.spans(step.taken, step.slots, after=marked[1])
        spans += _in_branches_taken(text, results, call.steps[: index + 1])[:1]
    return [text.line_at(start) for start, _ in spans]


def _in_branches_taken(text: Listing, spans: list[Span], earlier: list[object]) -> list[Span]:
    """Equal code may be written in several places. Those in a branch that was not taken are left out."""
    for branch in [step for step in earlier if isinstance(step, Branch) and len(spans) > 1]:
        _, then, otherwise, _ = branch.code.args
        for start, end in text.spans(otherwise if branch.taken is then else then, branch.slots):
            spans = [span for span in spans if not start <= span[0] < end] or spans
    return spans


def _has_no_step(code: Value) -> bool:
    return is_value(code) or code.head.is_data or code.head in (SLOT, ARGUMENT, BOUND)


def branch_text(call: Call, branch: Branch) -> tuple[str, str]:
    """The operation, and what it did: `if_` and `less[N, 2] is False, so plus[N, 1]`."""

    def written(code: Value) -> str:
        return typed(listing_of(call.case).written(code, branch.slots) if call.case else code, TEXT_WIDTH)

    condition, _, _, operation = branch.code.args
    text, taken = typed(branch.condition), branch.taken
    if branch.matched:
        text = case_text(branch, written(condition))
    elif written(condition) != text:
        text = f"{written(condition)} is {text}"
    goes_on = is_term(taken, BRANCH) and taken.args[3] == operation and branch.condition is not TRUE
    if operation == "if_" or (operation in ("case_", "match_") and not goes_on and not ends_match(taken)):
        text += f", so {written(taken)}"
    return "switch_" if operation == "case_" else operation, text

"""Placing an instantiation that failed at its case: a specialization, or a `case_` of a `match_` in it.

Nothing is recorded while all goes well, so the body is run again here, as far as its failure.
"""

from ..errors import LimitError, TemplateError
from ..recursion import Steps, finish
from ..terms import BRANCH, FITS, TRUE, Arguments, Term, Value, ends_match, is_term
from .definitions import Definition, Metafunction
from .interpreter import Frame, Interpreter
from .lowering import parts_of_code
from .sources import is_in_library

#: What came before the failure may be costly. After this many calls, it is given up.
MOST_CALLS = 1000

Call = tuple[Definition, Arguments]
#: The branch of a `case_`; whether it fits, or else the `default_` after it does; and the slots around it.
Choice = tuple[Term, bool, Arguments]


def place_of(definition: Metafunction, args: Arguments, callee: Call | None) -> str:
    """`callee` is the next call of the chain, which is known to have failed."""
    try:
        case, slots = definition.choose(args)
    except TemplateError:
        return definition.source.place()
    source = case.source
    choice = None if is_in_library(source.owner) else _Retracing(case.body, callee).failed_choice(slots)
    listing = choice and source.listing(case)
    return source.place(listing.line_of_case(*choice) if choice and listing else None)


class _Retracing(Interpreter):
    """Runs one body, with the functions that it passes to the library, and follows its cases."""

    def __init__(self, body: Value, callee: Call | None) -> None:
        self.body, self.callee = body, callee
        self.tests = {part for part in parts_of_code(body) if is_term(part, FITS)}
        self.calls = self.depth = self.users_calls_in_progress = 0
        self.choice: Choice | None = None  # the innermost case whose result is being computed
        self.surely_failed: Choice | None = None
        self.raised_in: dict[TemplateError, Choice | None] = {}  # `is_valid` may catch some

    def failed_choice(self, slots: Arguments) -> Choice | None:
        try:
            if self.tests:
                finish(self.compute(self.body, Frame(slots, (), 0)))
        except TemplateError as error:
            if not isinstance(error, LimitError):
                return self.raised_in[error]
        return self.surely_failed

    def compute(self, term: Value, frame: Frame, nesting: int = 0) -> Steps:
        choice, self.depth = self.choice, self.depth + 1
        try:
            return (yield super().compute(term, frame))
        except TemplateError as error:
            self.raised_in.setdefault(error, self.choice)
            raise
        finally:
            self.choice, self.depth = choice, self.depth - 1

    def choose_branch(self, branch: Term, condition: Value, frame: Frame) -> Value:
        taken, test = super().choose_branch(branch, condition, frame), branch.args[0]
        if test in self.tests and not self.users_calls_in_progress:
            is_next_case = is_term(taken, BRANCH) and taken.args[0] in self.tests
            if condition is TRUE or not (is_next_case or ends_match(taken)):
                self.choice = branch, condition is TRUE, frame.slots
            if self.depth == 1:  # all that is left of the body is in this case
                self.surely_failed = self.choice
        return taken

    def invoke(self, definition: Definition, args: Arguments, room: int) -> Steps:
        is_users, is_callee = not is_in_library(definition.owner), (definition, args) == self.callee
        self.calls += 1
        if is_callee:
            self.surely_failed = self.choice
        if (is_callee and is_users) or self.calls > MOST_CALLS:
            raise LimitError("the retracing ends here")
        self.users_calls_in_progress += is_users
        try:
            return (yield super().invoke(definition, args, room))
        finally:
            self.users_calls_in_progress -= is_users

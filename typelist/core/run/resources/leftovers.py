"""Bounding what finished evaluations leave behind, so that a process can evaluate for days."""

from ...terms import Term, new_results, new_terms
from . import evaluator_lock
from .memory import BYTES_PER_POINTER, BYTES_PER_TERM, ByteCounter
from .units import Scope, paused_scopes

#: Old results are freed before the process holds this much, or this many times what survived the last time.
MOST_BYTES = 100_000_000
MOST_GROWTH = 3
#: Building expressions makes terms too. They are counted in batches of this many.
TERMS_IN_BATCH = 100


class _Leftovers:
    def __init__(self) -> None:
        self.scope = Scope()  # everything that the process makes
        self.estimate = 0.0  # it includes what units have freed, so a count confirms it before any freeing
        self.first_uncounted = 0  # a position in the log of terms
        self.most_bytes: float = MOST_BYTES

    def add_evaluation(self, estimate: float) -> None:
        self.estimate += estimate
        self.skip_evaluation()

    def skip_evaluation(self) -> None:
        """Pass over the terms that the running evaluation has made so far. Its budget counts them."""
        self.first_uncounted = len(new_terms)

    def tidy(self) -> None:
        """Free old results if there are too many. Call it in the thread's turn, before an evaluation."""
        self.estimate += _estimate_bytes(new_terms[self.first_uncounted :])
        if self.estimate > self.most_bytes:
            self.estimate = self.scope.count_bytes(ByteCounter())
            if self.estimate > self.most_bytes / 2:
                in_use = [scope.first_result for scope in paused_scopes]
                self.scope.free_until(min(in_use, default=len(new_results)))
                self.estimate = self.scope.count_bytes(ByteCounter())
                self.most_bytes = max(MOST_BYTES, MOST_GROWTH * self.estimate)
        self.first_uncounted = len(new_terms)

    def tidy_if_due(self) -> None:
        """As `tidy`, for a program that builds expressions and evaluates none."""
        if len(new_terms) > self.first_uncounted + TERMS_IN_BATCH and evaluator_lock.is_free():
            evaluator_lock.in_turn(self.tidy)


def _estimate_bytes(written: list[Term]) -> int:
    """For the terms of expressions that the program wrote."""
    total = len(written) * BYTES_PER_TERM
    for term in written:
        for part in term.args:
            total += BYTES_PER_POINTER + (part.__sizeof__() if type(part) in (int, str) else 0)
    return total


leftovers = _Leftovers()

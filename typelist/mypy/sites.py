"""Where an `Eval[...]` is met: in an annotation while mypy reads the code, or later while it checks it."""

from collections.abc import Sequence

from mypy.checker import TypeChecker
from mypy.errorcodes import ErrorCode
from mypy.nodes import Context, MypyFile
from mypy.semanal import SemanticAnalyzer

from .declarations import has_unread_specializations


class Site:
    def __init__(self, phase: SemanticAnalyzer | TypeChecker, context: Context) -> None:
        self._phase = phase
        self._context = context
        self.modules = phase.modules
        self.options = phase.options
        #: Whether the arguments come from the types of values, and were not written down.
        self.is_inferred = isinstance(phase, TypeChecker)
        self.tree = phase.tree if isinstance(phase, TypeChecker) else phase.cur_mod_node
        #: What the daemon must check again to come back here.
        self.target = (phase.tscope if isinstance(phase, TypeChecker) else phase.scope).current_target()

    def awaits_specializations(self, visible: list[MypyFile]) -> bool:
        """Whether one is still to come, later in the file or in an import cycle."""
        phase = self._phase
        if isinstance(phase, TypeChecker) or phase.final_iteration:
            return False
        unfinished = {self.tree.fullname, *phase.incomplete_namespaces}
        return any(has_unread_specializations(module) for module in visible if module.fullname in unfinished)

    def try_later(self) -> bool:
        """Have mypy come back here, if it still can."""
        if isinstance(self._phase, TypeChecker) or self._phase.final_iteration:
            return False
        self._phase.record_incomplete_ref()
        return True

    def report(self, message: str, chain: Sequence[str], code: ErrorCode) -> None:
        self._phase.fail(message, self._context, code=code)
        for line in chain:
            self._phase.note(f"  {line}", self._context, code=code)

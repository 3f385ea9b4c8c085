"""Where an `Eval[...]` is met: in an annotation during semantic analysis, or in a checked expression."""

from collections.abc import Sequence

from mypy.checker import TypeChecker
from mypy.errorcodes import ErrorCode
from mypy.nodes import Context, MypyFile, TypeInfo
from mypy.semanal import SemanticAnalyzer
from mypy.types import AnyType, PlaceholderType, Type, TypeOfAny

from ..failures import TEMPLATE_UNKNOWN, NotReady
from .declarations import has_unread_specializations


class Site:
    def __init__(
        self, phase: SemanticAnalyzer | TypeChecker, context: Context, *, takes_placeholder: bool = False
    ) -> None:
        self.phase = phase
        self._takes_placeholder = takes_placeholder
        self._context = context
        self.modules = phase.modules
        self.options = phase.options
        #: Whether the arguments come from the types of values, and were not written down.
        self.is_inferred = isinstance(phase, TypeChecker)
        self.tree = phase.tree if isinstance(phase, TypeChecker) else phase.cur_mod_node
        #: What the daemon must check again to come back here.
        self.target = (phase.tscope if isinstance(phase, TypeChecker) else phase.scope).current_target()

    def awaits_specializations(self, visible: list[MypyFile]) -> bool:
        """Whether one is still to be analyzed, later in the file or in an import cycle."""
        phase = self.phase
        if isinstance(phase, TypeChecker) or phase.final_iteration:
            return False
        unfinished = {self.tree.fullname, *phase.incomplete_namespaces}
        return any(has_unread_specializations(module) for module in visible if module.fullname in unfinished)

    def postpone(self, expression: Type) -> Type | None:
        """Have mypy come back in its next pass, and give the type to use until then. None after the last."""
        if isinstance(self.phase, TypeChecker) or self.phase.final_iteration:
            return None
        if self._takes_placeholder:  # so the TypedDict or alias around it can be defined meanwhile
            self.phase.defer()
            return PlaceholderType(None, [expression], self._context.line)
        self.phase.record_incomplete_ref()
        return AnyType(TypeOfAny.special_form)

    def analyze(self, annotation: Type, owner: TypeInfo) -> Type:
        """An annotation in the body of a class, ahead of mypy's own pass. The class must be in scope here."""
        phase = self.phase
        if isinstance(phase, SemanticAnalyzer) and owner.module_name == phase.cur_mod_id:
            is_in_scope = phase.type is owner or not owner.is_generic()
            if is_in_scope and (analyzed := phase.anal_type(annotation)) is not None:
                return analyzed
        raise NotReady

    def report(self, message: str, chain: Sequence[str], code: ErrorCode) -> None:
        self.phase.fail(message, self._context, code=code)
        for line in chain:
            self.phase.note(f"  {line}", self._context, code=code)

    def report_unknown(self, reason: str) -> None:
        # Even a disabled error would make mypy reject the overload that it is trying.
        if TEMPLATE_UNKNOWN in self.options.enabled_error_codes:
            self.report(f"Eval cannot be computed, and is Any: {reason}", (), TEMPLATE_UNKNOWN)

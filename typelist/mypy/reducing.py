"""Replacing each `Eval[...]` in a type with its result, and reporting those that have none."""

from contextlib import ExitStack

from mypy.nodes import MypyFile
from mypy.types import AnyType, Type, TypeAliasType, TypeOfAny, TypeTranslator

from ..core.errors import LimitError, TemplateError
from ..core.jit.evaluator import value_of
from ..core.run.limits import limits
from ..core.run.units import unit
from ..core.terms import Value
from . import dependencies
from .codes import TEMPLATE_ERROR, TEMPLATE_LIMIT
from .declarations import expanded, is_eval
from .library import library_restored
from .obstacles import NotReady, Unknown
from .program import Program
from .queries import has_eval, is_open
from .reading import Reader
from .sites import Site
from .writing import Writer


class Reducer:
    """It keeps the program that it rebuilt for as long as mypy stays in one module."""

    def __init__(self, imports: dependencies.ImportGraph, budget: dict[str, float]) -> None:
        self._imports = imports
        self._budget = budget
        self._program: Program | None = None

    def forget_program(self) -> None:
        self._program = None

    def reduce(self, whole: Type, site: Site) -> Type:
        return whole.accept(_EachEval(self, site))

    def result_of(self, use: TypeAliasType, site: Site) -> Type:
        """What one `Eval[...]` computes. While it has type variables it stays, and acts as `Any`."""
        dependencies.recheck_on_change(site.tree, site.target)
        if is_open(use):
            dependencies.recheck_users_on_change(site.tree, site.target)
            dependencies.depend_on_modules(site.tree, self._visible_from(site))
            return use
        try:
            return self._compute(use.args[0], site)
        except Unknown:
            return AnyType(TypeOfAny.special_form)
        except NotReady:
            if not site.try_later():
                site.report("Eval: it needs a definition that needs its result", (), TEMPLATE_ERROR)
        except LimitError as error:
            advice = f"raise `{error.resource}` in the typelist section of mypy's config file"
            runaway = f"no result within {error.allowance}; is this a runaway? If not, {advice}"
            site.report(runaway if error.allowance else error.message, error.chain, TEMPLATE_LIMIT)
        except TemplateError as error:
            site.report(error.message, error.chain, TEMPLATE_ERROR)
        return AnyType(TypeOfAny.from_error)

    def _compute(self, expression: Type, site: Site) -> Type:
        program, self._program = self._program_for(site), None  # one that is half rebuilt is of no more use
        is_kept = not site.options.fine_grained_incremental and not program.extends_library
        with ExitStack() as scopes:
            scopes.enter_context(limits(**self._budget))
            if not is_kept:
                scopes.enter_context(unit())
            if program.extends_library:
                scopes.enter_context(library_restored())
            try:
                value = _value_of(expression, program, Reader(program, takes_any=site.is_inferred))
                result = Writer(program.classes, site).write(value)
            finally:
                _watch_classes(program, site.tree)
        self._program = program if is_kept else None
        return result

    def _program_for(self, site: Site) -> Program:
        if self._program is not None and self._program.visible[-1] is site.tree:
            return self._program
        visible = self._visible_from(site)
        dependencies.depend_on_modules(site.tree, visible)
        if site.awaits_specializations(visible):
            raise NotReady
        return Program(visible, site.modules)

    def _visible_from(self, site: Site) -> list[MypyFile]:
        return self._imports.visible_from(site.tree, site.modules, site.options)


def _value_of(expression: Type, program: Program, reader: Reader) -> Value:
    try:
        term = reader.read(expression)
        program.complete()
        return value_of(term)
    except TemplateError:
        if reader.has_met_any:
            raise Unknown from None
        raise


def _watch_classes(program: Program, tree: MypyFile) -> None:
    visible = {module.fullname for module in program.visible}
    for info in program.classes.by_info:
        if info.module_name in visible:
            dependencies.watch_class(tree, info)


class _EachEval(TypeTranslator):
    def __init__(self, reducer: Reducer, site: Site) -> None:
        super().__init__()
        self.reducer = reducer
        self.site = site

    def visit_type_alias_type(self, use: TypeAliasType) -> Type:
        if is_eval(use):
            return self.reducer.result_of(use, self.site)
        if use.alias is not None and has_eval(use.alias.target) and not is_open(use) and not use.is_recursive:
            return expanded(use).accept(self)
        return use.copy_modified(args=[arg.accept(self) for arg in use.args])

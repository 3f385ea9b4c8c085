"""Replacing each `Eval[...]` in a type with its result, and reporting those that have none."""

from collections.abc import Callable
from contextlib import ExitStack

from mypy.nodes import MypyFile
from mypy.types import AnyType, CallableType, Type, TypeAliasType, TypeOfAny, TypeVarId

import typelist

from ...computed.assignability.structure import declarations
from ...core.declare.library_specializations import library_restored
from ...core.errors import LimitError, TemplateError
from ...core.hints.python_values import check_annotation
from ...core.hints.shapes import bare
from ...core.jit.evaluator import value_of
from ...core.run.resources.limits import limits
from ...core.run.resources.units import unit
from ...core.terms import Value
from .. import dependencies
from ..configuration import read_limits
from ..failures import TEMPLATE_ERROR, TEMPLATE_LIMIT, NotReady, Unknown
from ..names import EVAL
from ..translating.checker_declarations import CheckerDeclarations
from ..translating.from_mypy import Reader
from ..translating.program import Program
from ..translating.to_mypy import Writer
from ..tree.queries import AliasReplacer, free_variables, has_eval, is_open
from ..tree.sites import Site


class Reducer:
    """Computes `Eval`s. The rebuilt program is kept for as long as mypy stays in one module."""

    def __init__(self, imports: dependencies.ImportGraph, config_file: str | None) -> None:
        self._imports = imports
        self._budget = read_limits(config_file)
        self._program: Program | None = None
        self._is_computing = False

    def forget_program(self) -> None:
        self._program = None

    def reduce(self, whole: Type, site: Site) -> Type:
        """The type with each `Eval[...]` replaced. One that has type variables stays, and acts as `Any`."""
        # An annotation that is read in the middle of an evaluation is left for that evaluation to compute.
        return whole if self._is_computing else whole.accept(_EachEval(self, site))

    def compute(self, use: TypeAliasType, site: Site) -> Type:
        """What one `Eval[...]` computes. It reports nothing, and raises whatever prevents a result."""
        if is_open(use):
            dependencies.recheck_on_change(site.tree, site.target)
            dependencies.recheck_users_on_change(site.tree, site.target)
            dependencies.depend_on_modules(site.tree, self._visible_from(site))
            return use
        result = self.compute_as(bare, use.args[0], site)
        if variables := free_variables(result):
            raise Unknown(f'it has the variable "{variables[0].name}" of a generic function')
        return result

    def compute_as(self, convert: Callable[[Value], Value], expression: Type, site: Site) -> Type:
        """The type for what `convert` makes of the expression's value."""
        dependencies.recheck_on_change(site.tree, site.target)
        program, self._program = self._program_for(site), None  # after a failure it would be incomplete
        is_kept = not site.options.fine_grained_incremental and not program.extends_library
        with ExitStack() as scopes:
            scopes.enter_context(limits(**self._budget))
            scopes.callback(declarations.reset, declarations.set(CheckerDeclarations(program)))
            if not is_kept:
                scopes.enter_context(unit())
            if program.extends_library:
                for name in typelist.__all__:  # a template that loaded inside the block would not be restored
                    getattr(typelist, name)
                scopes.enter_context(library_restored())
            self._is_computing = True
            try:
                reader = Reader(program, takes_any=site.is_inferred)
                result = _result_of(expression, convert, program, reader)
            finally:
                self._is_computing = False
                _watch_classes(program, site.tree)
        self._program = program if is_kept else None
        return result

    def _program_for(self, site: Site) -> Program:
        if self._program is not None and self._program.visible[-1] is site.tree:
            self._program.site = site
            return self._program
        visible = self._visible_from(site)
        dependencies.depend_on_modules(site.tree, visible)
        if site.awaits_specializations(visible):
            raise NotReady
        return Program(visible, site)

    def _visible_from(self, site: Site) -> list[MypyFile]:
        return self._imports.visible_from(site.tree, site.modules, site.options)


def _result_of(expression: Type, convert: Callable[[Value], Value], program: Program, reader: Reader) -> Type:
    try:
        term = reader.read(expression)
        program.complete()
        value = check_annotation(convert(value_of(term)))
    except TemplateError:
        if reader.has_met_any:
            raise Unknown("it fails on an argument whose type is Any") from None
        raise
    return Writer(program).write(value)


def _watch_classes(program: Program, tree: MypyFile) -> None:
    visible = {module.fullname for module in program.visible}
    for info in program.by_info:
        if info.module_name in visible:
            dependencies.watch_class(tree, info)


def reporting(compute: Callable[[], Type], expression: Type, site: Site) -> Type:
    """The result of `compute`, which evaluates the expression. If it has none, the reason is reported."""
    try:
        return compute()
    except Unknown as obstacle:
        site.report_unknown(str(obstacle))
        return AnyType(TypeOfAny.special_form)
    except NotReady as obstacle:
        if (meanwhile := site.postpone(expression)) is not None:
            return meanwhile
        reason = str(obstacle) or "it needs a definition that needs its result"
        site.report(f"Eval: {reason}", (), TEMPLATE_ERROR)
    except LimitError as error:
        advice = f"raise `{error.resource}` in the typelist section of mypy's config file"
        runaway = f"no result within {error.allowance}; is this a runaway? If not, {advice}"
        site.report(runaway if error.allowance else error.message, error.chain, TEMPLATE_LIMIT)
    except TemplateError as error:
        site.report(error.message, error.chain, TEMPLATE_ERROR)
    return AnyType(TypeOfAny.from_error)


class _EachEval(AliasReplacer):
    def __init__(self, reducer: Reducer, site: Site) -> None:
        super().__init__((EVAL,), self._result_of)
        self._reducer = reducer
        self._site = site
        self._solved_later: set[TypeVarId] = set()  # the variables of generic functions

    def visit_callable_type(self, function: CallableType) -> Type:
        self._solved_later |= {variable.id for variable in function.variables}
        reduced = super().visit_callable_type(function)
        assert isinstance(reduced, CallableType)
        if reduced.name is None and has_eval(reduced):
            # A decorator that a call returns has no name, and mypy asks for hooks by name.
            return reduced.with_name("the returned function")
        return reduced

    def _result_of(self, use: TypeAliasType) -> Type:
        site = self._site
        unsolved = [each.name for each in free_variables(use) if each.id not in self._solved_later]
        if unsolved and site.is_inferred:
            site.report_unknown(f'it depends on the type variable "{unsolved[0]}"')
        return reporting(lambda: self._reducer.compute(use, site), use.args[0], site)

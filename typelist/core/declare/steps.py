"""The steps of `class f[N, Next = inc[N]](Template)`: type parameters whose defaults are computed.

A step is a local, so it is evaluated only if it is needed. If it is also a parameter, a call that leaves it
out passes `Unbound`, and the local is the default where it finds that.
"""

from typing import Any, TypeVar

from ..display import brief
from ..hints.reading import Reader
from ..hints.type_variables import Unbound
from ..run.definitions import Case, Metafunction
from ..run.parameter_lists import Parameter
from ..run.sources import Restated, Source
from ..terms import BRANCH, FITS, PATTERN, VARIABLE, Term, Value, is_term, is_value


class Step(Parameter):
    """A step as a parameter. Its argument has a variable of its own, since `local` is the step's."""

    __slots__ = ("local",)

    is_step = True

    def __init__(self, variable: TypeVar) -> None:
        new_variable: Any = TypeVar
        super().__init__(VARIABLE.term((new_variable(variable.__name__),)), default=Unbound)
        self.local = VARIABLE.term((variable,))

    def local_body(self, default: Value) -> Term:
        is_left_out = FITS.term((PATTERN.term(((Unbound,), ())), self.term))
        return BRANCH.term((is_left_out, default, self.term, "match_"))


def with_steps(written: tuple[Any, ...], source: Source) -> tuple[Any, ...]:
    """A template's parameters, with a `Step` for each of the last ones whose default is computed."""
    own, parameters = vars(source.owner).get("__type_params__", ()), list(written)
    for index in reversed(range(len(written))):
        if type(written[index]) is not TypeVar or written[index] not in own:
            break
        if _is_computed(written[index], source):
            parameters[index] = Step(written[index])
    return tuple(parameters)


def _is_computed(variable: TypeVar, source: Source) -> bool:
    try:
        return not is_value(Reader(source.namespace).default(variable))
    except NameError:  # it uses a template that is defined later
        return True


def filling_cases(template: Metafunction, case: Case) -> list[Case]:
    """For each step that a new specialization matches on, a case that goes first and fills it in."""
    cases, parameters = [], template.signature.parameters
    for index, (step, part) in enumerate(zip(parameters, case.pattern, strict=False)):
        is_ignored = is_term(part, VARIABLE) and brief(part) == "_"
        rank = len(parameters) - index
        if not isinstance(step, Step) or is_ignored or any(old.rank == rank for old in template.cases):
            continue
        default = Metafunction(Restated(template.source, step.local), template.signature, is_memoised=True)
        default.name = f"{template.name}.{brief(step.local)}"
        default.set_cases([Case(default.source, template.signature.pattern)])
        _make_callable(template.owner, brief(step.local), default)
        before = [VARIABLE.term((position,)) for position in range(index)]
        after = [VARIABLE.term((position,)) for position in range(index + 1, len(parameters))]
        pattern = (*before, Unbound, *after)
        filled = template.term((*before, default.term(pattern), *after))
        cases.append(Case(Restated(template.source, filled), pattern, rank))
    return cases


def _make_callable(template: Any, name: str, default: Metafunction) -> None:
    """Traces and errors show the call of a default as `f.Next[1]`, so that can be written too."""
    subscript: Any = classmethod(template.__class_getitem__.__func__)
    setattr(template, name, type(name, (), {"__definition__": default, "__class_getitem__": subscript}))

"""A class statement as the source of a template: its place, its annotations, and the names it can see."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from types import CodeType, FrameType
from typing import Any, TypeVar

from ..errors import TemplateError
from ..hints.reading import Reader, read
from ..run.parameter_lists import Parameter
from ..run.session import unlocked
from ..run.sources import Source, is_in_library
from ..run.substitution import variables_in
from ..terms import VARIABLE, Arguments, Term, Value
from . import slips
from .steps import Step

_CLASS_HOOKS = ("__new__", "__init_subclass__")


class ClassStatement(Source):
    def __init__(self, owner: type, frame: FrameType, local_names: tuple[TypeVar, ...] = ()) -> None:
        super().__init__(owner, frame.f_globals, frame.f_code.co_filename)
        self.local_names = local_names
        #: Its type parameters that no pattern binds. Each has its `Step` if callers may give it.
        self.steps: dict[Term, Step | None] = {}
        self.is_checked = is_in_library(owner)  # for slips; the library's own templates need no check
        self.code, self.offset = frame.f_code, frame.f_lasti
        self.known_line: int | None = None  # found when a message needs it, since that takes a search
        if frame.f_code.co_name.startswith("<generic parameters") and frame.f_back:
            frame = frame.f_back  # `class f[N]` runs in a function of its own, which holds only N
        # Inside a function, a forward reference may name a local class that is defined later.
        self.enclosing = None if frame.f_locals is frame.f_globals else frame

    def line(self) -> int | None:
        if self.known_line is None:
            lines = self.code.co_lines()
            self.known_line = next(line for start, end, line in lines if start <= self.offset < end)
        return self.known_line

    def listing(self, case: Any) -> Any:
        from .listings import listing_of  # only a message needs it, and `ast` is slow to import

        return listing_of(case)

    def body(self) -> Value:
        if not self.is_checked:
            for code in filter(None, [self._code_of_annotations(), *self._code_of_defaults()]):
                slips.check_body(self, code)
            self.is_checked = True
        return self._annotation("type")

    def local_bodies(self) -> dict[Term, Value]:
        """A name in `Where` that has no annotation is for the patterns of a `match_`."""
        bodies = {}
        for variable, step in self.steps.items():
            with self._undefined_names_placed():
                default = Reader(self.namespace).default(variable.args[0])
            if default is not None:
                bodies[variable] = step.local_body(default) if step else default
        annotated = [local for local in self.local_names if local.__name__ in annotated_names(self.owner)]
        return bodies | {VARIABLE.term((local,)): self._annotation(local.__name__) for local in annotated}

    def find_steps(self, pattern: Arguments, parameters: Sequence[Parameter] = ()) -> None:
        own = [each for each in vars(self.owner).get("__type_params__", ()) if type(each) is TypeVar]
        bound = variables_in(pattern) if own else []
        self.steps = {variable: None for each in own if (variable := VARIABLE.term((each,))) not in bound}
        self.steps |= {step.local: step for step in parameters if isinstance(step, Step)}

    def why_unbound(self, variable: Term) -> str:
        if variable.args[0] not in self.local_names:
            return super().why_unbound(variable)
        name = variable.args[0].__name__
        advice = f"add the line `{name}: ...` at {self.place()}, or use it in a case_ whose pattern has it"
        return f"the local {name} has no value; {advice}"

    def names(self) -> dict[str, Any]:
        names = dict(self.enclosing.f_locals) if self.enclosing else {}
        names[self.owner.__name__] = self.owner
        variables = *getattr(self.owner, "__type_params__", ()), *self.local_names
        return names | {variable.__name__: variable for variable in variables}

    def evaluate(self, text: str) -> object:
        if not is_in_library(self.owner):
            slips.check_quotation(self, text)
        try:
            return super().evaluate(text)
        except TypeError as error:
            advice = None if isinstance(error, TemplateError) else slips.advice_on_failure(self, text)
            if advice is None:
                raise
        raise slips.slip(self, advice)

    def _code_of_annotations(self) -> CodeType | None:
        if sys.version_info >= (3, 14):
            return getattr(self.owner.__annotate__, "__code__", None)
        bodies = _class_bodies(self.code, self.owner)
        if len(bodies) > 1:
            bodies = [body for body in bodies if body.co_firstlineno <= (self.line() or 0)]
        return bodies[-1] if bodies else None

    def _code_of_defaults(self) -> list[CodeType]:
        """Python compiles the default in `class f[N, M = ...]` as a function with the parameter's name."""
        names = [variable.__name__ for variable in vars(self.owner).get("__type_params__", ())]
        constants = self.code.co_consts if names else ()
        return [code for code in constants if type(code) is CodeType and code.co_name in names]

    def _annotation(self, name: str) -> Value:
        with self._undefined_names_placed():
            return read(_annotations(self.owner)[name], self.namespace)

    @contextmanager
    def _undefined_names_placed(self) -> Iterator[None]:
        """Python evaluates a default, and from 3.14 on an annotation, only when it is read."""
        try:
            yield
        except NameError as error:
            raise TemplateError(f"{error} at {self.place()}", self.owner.__name__) from None


def _annotations(cls: type) -> dict[str, Any]:
    """From 3.14 on, Python evaluates them when they are first read, and that may import a module."""
    return unlocked(lambda: cls.__annotations__) if sys.version_info >= (3, 14) else cls.__annotations__


def annotated_names(cls: type) -> list[str]:
    if sys.version_info >= (3, 14):  # reading the annotations evaluates them, and a name may be undefined yet
        try:
            return list(_annotations(cls))
        except NameError:
            import annotationlib

            return list(annotationlib.get_annotations(cls, format=annotationlib.Format.STRING))
    return list(cls.__annotations__)


def has_body(cls: type) -> bool:
    return "type" in annotated_names(cls)


def type_annotation(cls: type) -> object:
    """What any class has as its own `type` annotation, or None."""
    annotations = vars(cls).get("__annotations__")
    # From Python 3.14 on, a function computes the annotations. It is run only if it mentions "type".
    annotate = vars(cls).get("__annotate_func__")
    if "type" in getattr(getattr(annotate, "__code__", None), "co_consts", ()):
        with suppress(NameError, TypeError):
            annotations = _annotations(cls)
    return annotations.get("type") if type(annotations) is dict else None


def statement_frame(cls: type) -> FrameType:
    """For an `__init_subclass__`: the frame that is running the class statement.

    The hooks of a metaclass or a mixin may stand between the two.
    """
    frame = sys._getframe(2)
    while frame.f_code.co_name in _CLASS_HOOKS and frame.f_back and not _class_bodies(frame.f_code, cls):
        frame = frame.f_back
    return frame


def _class_bodies(code: CodeType, cls: type) -> list[CodeType]:
    """The class statements in some code that have the name of this class."""
    return [
        body for body in code.co_consts if type(body) is CodeType and body.co_qualname == cls.__qualname__
    ]

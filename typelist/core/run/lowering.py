"""Translating an expression, once, into the few forms that the evaluator runs.

Afterwards there are no variables, quotations or placeholders: only values, numbered slots and
arguments, locals, branches, closures, and calls. An expression may be as deep as a list is long, so
the methods that recur are written for `recursion.finish`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any

from ..display import brief
from ..errors import TemplateError
from ..recursion import Steps, each, finish
from ..terms import (
    ARGUMENT,
    CHECKED_CALL,
    CLOSURE,
    DELAYED_LOCAL,
    LOCAL,
    NAMED,
    PLACEHOLDER,
    QUOTED,
    SLOT,
    SPREAD,
    VARIABLE,
    Arguments,
    Head,
    Term,
    Value,
    is_value,
    new_terms,
)
from .definitions import Case, Code, Definition
from .local_names import captured_too_soon
from .patterns import spread_index
from .sources import Source
from .substitution import variables_in

LAMBDA = Head("lambda")
QUOTATION_WIDTH = 80  # the characters of a forward reference that a message shows


class Lambda(Code):
    """The code of a placeholder expression. Interned like a term, so equal functions are identical."""

    __slots__ = ("__weakref__", "args", "arity", "body", "head")

    def __init__(self, body: Value, arity: int) -> None:
        super().__init__()
        self.head, self.args = LAMBDA, (body, arity)
        self.body, self.arity = body, arity


def lambda_of(body: Value, arity: int) -> Lambda:
    new = Lambda(body, arity)
    code: Lambda = LAMBDA.terms.setdefault(new.args, new)
    if code is new:
        new_terms.append(code)
    return code


class Scope:
    """A template's body, or a function argument inside one."""

    __slots__ = ("arity", "blanks", "enclosing", "outer", "slots")

    def __init__(self, enclosing: Scope | None, slots: list[Any], outer: Scope | None = None) -> None:
        self.enclosing = enclosing
        self.outer = outer  # whose arguments `outer[...]` means
        self.slots = slots  # a template's variables, or the terms that a function captures
        self.arity = 0  # the highest placeholder so far
        self.blanks = 0  # how many `_` have taken an argument

    def reach(self, term: Term, home: Scope) -> Term:
        """A slot, argument or local of `home`, as seen from here. Each function in between captures it."""
        if self is home or self.enclosing is None:
            return term
        captured = self.enclosing.reach(term, home)
        if captured not in self.slots:
            self.slots.append(captured)
        return SLOT.term((self.slots.index(captured),))


class Lowering:
    """The translation of one body. The locals that are named in `delayed` are captured unevaluated."""

    def __init__(
        self, source: Source | None = None, variables: Sequence[Term] = (), delayed: Collection[str] = ()
    ) -> None:
        self.source = source
        self.root = Scope(None, list(variables))
        self.scope = self.root  # where the code that is being made will run
        self.owner = self.root  # whose arguments the placeholders mean; `outer` moves it outwards
        self.quotations: set[str] = set()
        self.local_bodies = source.local_bodies() if source else {}
        self.local_code: dict[Term, Value | None] = {}  # None while it is being lowered
        self.delayed_locals = delayed

    def lower(self, term: Value) -> Value:
        if type(term) is not Term or term.is_value:
            return term
        head = term.head
        if isinstance(head, Definition):
            if head.kernel is not None and head.kernel.lower is not None:
                return head.kernel.lower(self, head, term.args)
            return self.call(head, term.args)
        if head is VARIABLE:
            return self.local(term) if term in self.local_bodies else self.variable(term)
        if head is PLACEHOLDER:
            return self.placeholder(term)
        if head is NAMED:
            return term.args[0].__result__
        if head is QUOTED:
            return self.quotation(term)
        if head is SPREAD:
            raise TemplateError(f"{brief(term)} can stand only among the arguments of a template")
        return self.data(term)

    def argument(self, term: Value) -> Value:
        if type(term) is Term and term.head is SPREAD:
            return SPREAD.term((self.variable(term.args[0]),))
        return self.lower(term)

    def data(self, term: Term) -> Steps:
        return term.head.term((yield from each(self.argument, term.args)))

    def call(self, definition: Definition, args: Arguments) -> Steps:
        signature, lowered = definition.signature, []
        for index, arg in enumerate(args):
            is_function = signature.has_functions and signature.takes_function(index, len(args))
            lowered.append((yield self.function(arg) if is_function else self.argument(arg)))
        return self.call_lowered(definition, tuple(lowered))

    def call_lowered(self, definition: Definition, args: Arguments) -> Value:
        if spread_index(args) is not None:
            return CHECKED_CALL.term((definition.owner, *args))
        return definition.term(args)

    def variable(self, variable: Term) -> Term:
        if variable not in self.root.slots:
            where = f"is not a parameter of {self.source.describe()}" if self.source else "has no value"
            raise TemplateError(f"the type variable {brief(variable)} {where}")
        return self.scope.reach(SLOT.term((self.root.slots.index(variable),)), self.root)

    def local(self, variable: Term) -> Steps:
        name, body = brief(variable), self.local_bodies[variable]
        is_delayed = name in self.delayed_locals
        if variable not in self.local_code:
            self.local_code[variable] = None
            here = self.scope, self.owner
            self.scope = self.owner = self.root
            self.local_code[variable] = yield self.delayed(body) if is_delayed else self.lower(body)
            self.scope, self.owner = here
        code = self.local_code[variable]
        if code is None:
            raise TemplateError(f"the local {name} is defined in terms of itself")
        if is_delayed:
            return DELAYED_LOCAL.term((name, self.scope.reach(code, self.root)))
        return self.scope.reach(LOCAL.term((name, code)), self.root)

    def placeholder(self, placeholder: Term) -> Term:
        owner, number = self.owner, placeholder.args[0]
        if owner is self.root:
            raise TemplateError(
                f"the placeholder {brief(placeholder)} is outside any function; close the expression"
                " with lambda_[...], or declare the parameter as Function[...]"
            )
        if number == 0:
            number = owner.blanks = owner.blanks + 1
        owner.arity = max(owner.arity, number)
        return self.scope.reach(ARGUMENT.term((number - 1,)), owner)

    def outer(self, term: Value) -> Steps:
        owner = self.owner
        self.owner = owner.outer or self.root
        if self.owner is self.root:
            raise TemplateError("there is no enclosing function here", "outer")
        lowered = yield self.lower(term)
        self.owner = owner
        return lowered

    def function(self, term: Value) -> Steps:
        """A `Function[...]` argument: a closure if it has placeholders of its own, or else its value."""
        if is_value(term) or term.head is VARIABLE or term.head is SPREAD:
            return (yield self.argument(term))
        scope, owner = self.scope, self.owner
        inner = self.scope = self.owner = Scope(scope, [None], owner)  # slot 0 holds the Lambda
        body = yield self.lower(term)
        self.scope, self.owner = scope, owner
        if inner.arity == 0:
            return (yield _with_slots(body, inner.slots))
        return CLOSURE.term((lambda_of(body, inner.arity), *inner.slots[1:]))

    def delayed(self, term: Value) -> Steps:
        """A closure with no arguments that evaluates `term`. Its placeholders keep their meaning."""
        scope = self.scope
        inner = self.scope = Scope(scope, [None])
        body = yield self.lower(term)
        self.scope = scope
        return CLOSURE.term((lambda_of(body, 0), *inner.slots[1:]))

    def quotation(self, term: Term) -> Steps:
        quotation = term.args[0]
        if quotation.text in self.quotations:
            text = quotation.text[:QUOTATION_WIDTH]
            raise TemplateError(f"the forward reference {text!r} refers to itself")
        self.quotations.add(quotation.text)
        lowered = yield self.lower(quotation.term(self.source))
        self.quotations.remove(quotation.text)
        return lowered


def _with_slots(term: Value, slots: list[Term]) -> Steps:
    """Put back what the slots captured, for a function argument that turned out to have no placeholders."""
    if is_value(term):
        return term
    if term.head is SLOT:
        return slots[term.args[0]]
    return term.head.term((yield from each(lambda arg: _with_slots(arg, slots), term.args)))


def lowered(expression: Value) -> Value:
    """The code of an expression that has no variables."""
    return finish(Lowering().lower(expression))


def body_of(case: Case) -> Value:
    """The code of a case. Its slots are the variables of the case's pattern."""
    if case.body is None:
        try:
            case.body = lower_body(case.source, variables_in(case.pattern))
        except TemplateError as error:
            error._is_in_source = True
            raise
    return case.body


def lower_body(source: Source, variables: list[Term], start: Callable[..., Lowering] = Lowering) -> Value:
    delayed: set[str] = set()
    while True:  # a delayed local is a closure, and may in turn capture other locals
        lowering = start(source, variables, delayed)
        body = finish(lowering.lower(source.body()))
        more = captured_too_soon(body) if lowering.local_bodies else None
        if not more:
            return body
        delayed |= more

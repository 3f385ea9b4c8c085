"""Translating an expression, once, into the few forms that the evaluator runs.

Afterwards there are no names, quotations or placeholders: only values, numbered slots and
arguments, branches, closures, and calls.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .definitions import Case, Definition
from .errors import TemplateError, brief
from .expressions import variables_in
from .patterns import spread_index
from .sources import Source, unquote
from .terms import (
    ARGUMENT,
    CHECKED_CALL,
    CLOSURE,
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
)

if TYPE_CHECKING:
    from collections.abc import Callable

LAMBDA = Head("lambda")


class Lambda:
    """The code of a placeholder expression. Interned like a term, so equal functions are identical."""

    __slots__ = ("__weakref__", "args", "arity", "body", "head", "run", "uses")

    def __init__(self, body: Value, arity: int) -> None:
        self.head, self.args = LAMBDA, (body, arity)
        self.body, self.arity = body, arity
        self.uses = 0
        #: Once it is compiled: takes the closure's own arguments, then those of the call.
        self.run: Callable[[Arguments, Arguments], Value] | None = None


def lambda_of(body: Value, arity: int) -> Lambda:
    code: Lambda = LAMBDA.terms.setdefault((body, arity), Lambda(body, arity))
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
        """A slot or argument of `home`, as seen from here. Each function in between captures it."""
        if self is home or self.enclosing is None:
            return term
        captured = self.enclosing.reach(term, home)
        if captured not in self.slots:
            self.slots.append(captured)
        return SLOT.term((self.slots.index(captured),))


class Lowering:
    """The translation of one body."""

    def __init__(self, source: Source | None = None, variables: list[Term] | None = None) -> None:
        self.source = source
        self.root = Scope(None, variables or [])
        self.scope = self.root  # where the code that is being made will run
        self.owner = self.root  # whose arguments the placeholders mean; `outer` moves it outwards
        self.quotations: set[str] = set()

    def lower(self, term: Value) -> Value:
        if type(term) is not Term or term.is_value:
            return term
        head = term.head
        if isinstance(head, Definition):
            if head.kernel is not None and head.kernel.lower is not None:
                return head.kernel.lower(self, head, term.args)
            return self.call(head, term.args)
        if head is VARIABLE:
            return self.variable(term)
        if head is PLACEHOLDER:
            return self.placeholder(term)
        if head is NAMED:
            return term.args[0].__result__
        if head is QUOTED:
            return self.quotation(term)
        if head is SPREAD:
            raise TemplateError(f"{brief(term)} can stand only among the arguments of a template")
        return head.term(tuple([self.argument(arg) for arg in term.args]))

    def argument(self, term: Value) -> Value:
        if type(term) is Term and term.head is SPREAD:
            return SPREAD.term((self.variable(term.args[0]),))
        return self.lower(term)

    def call(self, definition: Definition, args: Arguments) -> Value:
        signature, lowered = definition.signature, []
        for index, arg in enumerate(args):
            is_function = signature.has_functions and signature.takes_function(index, len(args))
            lowered.append(self.function(arg) if is_function else self.argument(arg))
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

    def outer(self, term: Value) -> Value:
        owner = self.owner
        self.owner = owner.outer or self.root
        if self.owner is self.root:
            raise TemplateError("there is no enclosing function here", "outer")
        lowered = self.lower(term)
        self.owner = owner
        return lowered

    def function(self, term: Value) -> Value:
        """A `Function[...]` argument: a closure if it has placeholders of its own, or else its value."""
        if is_value(term) or term.head is VARIABLE or term.head is SPREAD:
            return self.argument(term)
        scope, owner = self.scope, self.owner
        inner = self.scope = self.owner = Scope(scope, [None], owner)  # slot 0 holds the Lambda
        body = self.lower(term)
        self.scope, self.owner = scope, owner
        if inner.arity == 0:
            return _with_slots(body, inner.slots)
        return CLOSURE.term((lambda_of(body, inner.arity), *inner.slots[1:]))

    def delayed(self, term: Value) -> Value:
        """A closure with no arguments that evaluates `term`. Its placeholders keep their meaning."""
        scope = self.scope
        inner = self.scope = Scope(scope, [None])
        body = self.lower(term)
        self.scope = scope
        return CLOSURE.term((lambda_of(body, 0), *inner.slots[1:]))

    def quotation(self, term: Term) -> Value:
        quotation = term.args[0]
        if quotation.text in self.quotations:
            raise TemplateError(f"the forward reference {quotation.text[:80]!r} refers to itself")
        self.quotations.add(quotation.text)
        lowered = self.lower(unquote(quotation, self.source))
        self.quotations.remove(quotation.text)
        return lowered


def _with_slots(term: Value, slots: list[Term]) -> Value:
    """Move lowered code out of a function that turned out not to be one."""
    if is_value(term):
        return term
    if term.head is SLOT:
        return slots[term.args[0]]
    return term.head.term(tuple([_with_slots(arg, slots) for arg in term.args]))


def body_of(case: Case) -> Value:
    if case.body is None:
        try:
            case.body = Lowering(case.source, variables_in(case.pattern)).lower(case.source.body())
        except TemplateError as error:
            error._is_in_source = True
            raise
    return case.body

"""Translating an expression, once, into the few forms that the evaluator runs.

Afterwards there are no variables, quotations or placeholders: only values, numbered slots and
arguments, locals, branches, closures, and calls. An expression may be as deep as a list is long, so
the methods that recur are written for `recursion.finish`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from itertools import repeat
from typing import Any

from ..display import brief
from ..errors import TemplateError
from ..recursion import Steps, each, finish
from ..terms import (
    ARGUMENT,
    BOUND,
    BRANCH,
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
    is_term,
    is_value,
    new_terms,
)
from .definitions import Case, Code, Definition
from .patterns import spread_index
from .sources import Source
from .substitution import open_parts, rewritten

LAMBDA = Head("lambda")
QUOTATION_WIDTH = 80  # the characters of a forward reference that a message shows
MOST_PLAIN_DEPTH = 3  # calls that are nested deeper are lowered without a look at whether they need it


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


#: The code of a variable that a case of a `match_` has bound, and the scope that the case is in.
Binding = tuple[Term, Scope]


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
        self.local_code: dict[Arguments, Value] = {}  # by its variable, and the bindings that it uses
        self.open_locals: set[Term] = set()  # those that are being lowered
        self.delayed_locals = delayed
        self.has_captured_a_local = False
        self.bound: dict[Term, Binding] = {}  # by the cases around this expression
        self.inherited: dict[Term, Binding] = {}  # in a local: by the cases around its use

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

    def has_value(self, variable: Term) -> bool:
        """Whether a pattern here compares this variable, instead of binding it."""
        return variable in self.root.slots or variable in self.local_bodies or variable in self.bound

    def under(self, test: Term, variables: Sequence[Term], result: Value) -> Steps:
        """The result of a case, in which these variables have the values that its `test` finds."""
        enclosing, all_variables = self.bound, test.args[0].args[1]
        self.bound = enclosing | {
            each: (BOUND.term((brief(each), all_variables.index(each), test)), self.scope)
            for each in variables
        }
        code = yield self.lower(result)
        self.bound = enclosing
        return code

    def variable(self, variable: Term) -> Term:
        if binding := self.bound.get(variable) or self.inherited.get(variable):
            return self.scope.reach(*binding)
        if variable not in self.root.slots:
            problem = f"the type variable {brief(variable)} has no value"
            raise TemplateError(self.source.why_unbound(variable) if self.source else problem)
        return self.scope.reach(SLOT.term((self.root.slots.index(variable),)), self.root)

    def local(self, variable: Term) -> Steps:
        """A local is lowered once for each case whose variables it uses, in the scope of that case."""
        name, body = brief(variable), self.local_bodies[variable]
        if variable in self.open_locals:
            raise TemplateError(f"the local {name} is defined in terms of itself")
        visible = self.inherited | self.bound
        used = {each: visible[each] for each in self.mentions(body) if each in visible} if visible else {}
        home = self.scope
        while home.enclosing and all(scope is not home for _, scope in used.values()):
            home = home.enclosing
        is_delayed, key = name in self.delayed_locals, (variable, *used.values())
        if key not in self.local_code:
            here = self.scope, self.owner, self.bound, self.inherited
            self.scope, self.owner, self.bound, self.inherited = home, self.root, {}, used
            self.open_locals.add(variable)
            self.local_code[key] = yield self.delayed(body) if is_delayed else self.lower(body)
            self.open_locals.remove(variable)
            self.scope, self.owner, self.bound, self.inherited = here
        if is_delayed:
            return DELAYED_LOCAL.term((name, self.scope.reach(self.local_code[key], home)))
        self.has_captured_a_local |= self.scope is not home
        return self.scope.reach(LOCAL.term((name, self.local_code[key])), home)

    def mentions(self, term: Value) -> list[Term]:
        """The variables of an expression, and those of the locals and quotations in it."""
        quoted = set[str]()

        def inside(part: Term) -> Arguments:
            if part.head is not QUOTED:
                return (self.local_bodies[part],) if part in self.local_bodies else part.args
            if part.args[0].text in quoted:
                return ()
            quoted.add(part.args[0].text)
            return (part.args[0].term(self.source),)

        return [part for part in open_parts([term], inside) if part.head is VARIABLE]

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
        if inner.arity == 0:  # it is no function after all, so what it captured goes back in place
            return rewritten(body, lambda it: inner.slots[it.args[0]] if is_term(it, SLOT) else it, is_value)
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


def computed_once(subject: Value) -> Value:
    """The subject of a `match_`, as a local with no name. Data is left open, so the jit need not build it."""

    def as_local(code: Value) -> Value:
        is_ready = is_value(code) or code.head in (SLOT, ARGUMENT, BOUND, LOCAL, SPREAD)
        return code if is_ready else LOCAL.term(("", code))

    if is_value(subject) or not subject.head.is_data:
        return as_local(subject)
    return subject.head.term(tuple(map(as_local, subject.args)))


def lowered(expression: Value) -> Value:
    """The code of an expression that has no variables."""
    return expression if _is_own_code(expression, MOST_PLAIN_DEPTH) else finish(Lowering().lower(expression))


def _is_own_code(term: Value, depth: int) -> bool:
    """Whether it is only values and ordinary calls, as most short expressions are. Lowering keeps those."""
    if type(term) is not Term or term.is_value:
        return True
    head = term.head
    if depth == 0 or not isinstance(head, Definition) or (head.kernel and head.kernel.lower):
        return False
    return all(map(_is_own_code, term.args, repeat(depth - 1)))


def parts_of_code(code: Value) -> set[Value]:
    """The code and all that is in it, also inside its functions."""
    parts, seen = [code], set()
    for part in parts:  # the list grows as it is read
        if part not in seen:
            seen.add(part)
            parts += part.args if type(part) in (Term, Lambda) else ()
    return seen


def body_of(case: Case) -> Value:
    """The code of a case. Its slots are the variables of the case's pattern."""
    if case.body is None:
        try:
            case.body = lower_body(case.source, case.variables)
        except TemplateError as error:
            error._is_in_source = True
            raise
    return case.body


def lower_body(source: Source, variables: list[Term], start: Callable[..., Lowering] = Lowering) -> Value:
    delayed: set[str] = set()
    while True:  # a delayed local is a closure, and may in turn capture other locals
        lowering = start(source, variables, delayed)
        body = finish(lowering.lower(source.body()))
        more = _captured_too_soon(body) if lowering.has_captured_a_local else None
        if not more:
            return body
        delayed |= more


def _captured_too_soon(body: Value) -> set[str]:
    """The locals that a function in this lowered body captures, though they may not be needed.

    A function captures values when it is made, and may never be called. So a captured local has to be
    delayed, unless the code around the function needs it anyway.
    """
    needs: dict[Term, frozenset[Term]] = {}
    found: set[str] = set()
    pending: list[tuple[Value, frozenset[Term]]] = [(body, frozenset())]
    seen = set()
    while pending:
        term, needed = place = pending.pop()
        if type(term) is not Term or (term.is_value and term.head is not CLOSURE) or place in seen:
            continue
        seen.add(place)
        needed |= finish(_always_needed(term, needs))
        if term.head is CLOSURE:
            found |= {arg.args[0] for arg in term.args if is_term(arg, LOCAL) and arg not in needed}
            pending.append((term.args[0].body, frozenset()))  # a `match_` in a function has locals there
        pending += [(arg, needed) for arg in term.args]
    return found


def _always_needed(term: Value, needs: dict[Term, frozenset[Term]]) -> Steps:
    """The locals that are evaluated on every path through `term`. `needs` remembers the answers."""
    if is_value(term) or term.head is CLOSURE or term.head is BOUND:
        return frozenset()
    if term not in needs:
        parts = yield from each(lambda arg: _always_needed(arg, needs), term.args)
        if term.head is BRANCH:
            needs[term] = parts[0] | (parts[1] & parts[2])
        else:
            needs[term] = frozenset([term] if term.head is LOCAL else ()).union(*parts)
    return needs[term]

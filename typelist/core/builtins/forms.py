"""`if_` and its kin, which are lowered to branches; and `apply`, `compose` and `outer`."""

from collections.abc import Callable

from ..errors import TemplateError, expected
from ..recursion import Steps, each
from ..run.definitions import Definition
from ..run.kernel import Control, Kernel, truth
from ..run.lowering import Lowering, lambda_of
from ..run.patterns import spread_index
from ..terms import (
    APPLY,
    BRANCH,
    CLOSURE,
    COMPOSITION,
    FALSE,
    SPREAD,
    TRUE,
    Arguments,
    Head,
    Term,
    Value,
    empty_type,
    is_term,
)
from . import primitives


def _branching(run: Callable[[Arguments], Value], branch: Callable[..., Arguments]) -> Kernel:
    """An operation that is one branch. From its arguments, `branch` gives the condition and the two ways."""

    def lower(lowering: Lowering, definition: Definition, args: Arguments) -> Steps:
        if spread_index(args) is not None:  # what comes from a pack is a value already
            return (yield lowering.call(definition, args))
        return BRANCH.term((*branch(*(yield from each(lowering.lower, args))), definition.name))

    return Kernel(run, lower)


if_ = _branching(lambda args: args[1] if truth(args[0], "if_") else args[2], lambda *args: args)
not_ = _branching(lambda args: FALSE if truth(args[0], "not_") else TRUE, lambda test: (test, FALSE, TRUE))


def _connective(name: str, decisive: Term, otherwise: Term) -> Kernel:
    """`and_` or `or_`: the first operand whose truth is `decisive` settles the result."""

    def run(args: Arguments) -> Value:
        return decisive if any(truth(arg, name) == (decisive is TRUE) for arg in args) else otherwise

    def lower(lowering: Lowering, definition: Definition, args: Arguments) -> Steps:
        def lower_operand(arg: Value) -> Value:
            return lowering.call(definition, (arg,)) if is_term(arg, SPREAD) else lowering.lower(arg)

        rest = otherwise
        for operand in reversed((yield from each(lower_operand, args))):
            then, else_ = (decisive, rest) if decisive is TRUE else (rest, decisive)
            rest = BRANCH.term((operand, then, else_, name))
        return rest

    return Kernel(run, lower)


and_ = _connective("and_", FALSE, TRUE)
or_ = _connective("or_", TRUE, FALSE)


class _NoCase:
    """Stands for the result of a computed case that does not hold."""


def switch_(case: Head, default: Head, same_type: Head) -> Kernel:
    """`switch_`, given the heads of `case_`, `default_` and `same_type`."""

    def run(args: Arguments) -> Value:
        fallback = empty_type
        for arg in args:
            if is_term(arg, default):
                fallback = arg.args[0]
            elif not is_term(arg, case):
                raise expected("switch_", "case_[...] or default_[...]", arg)
            elif truth(arg.args[0], "case_"):
                return arg.args[1]
        return fallback

    def lower(lowering: Lowering, definition: Definition, args: Arguments) -> Steps:
        cases = yield from each(lowering.argument, args)
        if sum(is_term(arg, default) for arg in cases) > 1:
            raise TemplateError("expected at most one default_[...]", "switch_")
        computed = tuple([arg for arg in cases if not is_term(arg, case) and not is_term(arg, default)])
        # A computed case, such as a parameter, may turn out to be the default.
        rest = lowering.call_lowered(definition, computed) if computed else empty_type
        rest = next((arg.args[0] for arg in cases if is_term(arg, default)), rest)
        for arg in reversed(cases):
            if is_term(arg, case):
                rest = BRANCH.term((*arg.args, rest, "case_"))
            elif not is_term(arg, default):  # a computed case gets a switch of its own, so the rest stay lazy
                result = lowering.call_lowered(definition, (arg, default.term((_NoCase,))))
                rest = BRANCH.term((same_type.term((result, _NoCase)), rest, result, "case_"))
        return rest

    return Kernel(run, lower)


def static_assert(fail: Definition) -> Kernel:
    """`static_assert`, given the definition of `fail`."""

    def run(args: Arguments) -> Value:
        return args[2] if truth(args[0], "static_assert") else primitives.fail.run((args[1],))

    return _branching(run, lambda condition, message, result: (condition, result, fail.term((message,))))


def _lower_apply(lowering: Lowering, definition: Definition, args: Arguments) -> Steps:
    if is_term(args[0], SPREAD):  # the pack may be empty, so the number of arguments needs a check
        return (yield lowering.call(definition, args))
    function = yield lowering.function(args[0])
    return APPLY.term((function, *(yield from each(lowering.argument, args[1:]))))


apply = Control(lambda interpreter, args, room: interpreter.call(args[0], args[1:], room), _lower_apply)


composition = Kernel(lambda args: CLOSURE.value((lambda_of(COMPOSITION, 1), *args)))


def _bare_outer(args: Arguments) -> Value:
    raise TemplateError("is not a function; write outer[_1] inside a placeholder expression", "outer")


outer = Kernel(_bare_outer, lambda lowering, definition, args: lowering.outer(args[0]))

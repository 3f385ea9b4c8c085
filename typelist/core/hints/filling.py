"""Filling in the type variables of a generic alias, with their defaults where arguments are left out."""

import sys
from typing import TypeVarTuple

from ..run.substitution import bind, substitute, variables_in
from ..terms import Arguments, Term, Value
from .reading import Namespace, Reader


def filled_in(alias: Term, args: Arguments) -> Value:
    """A generic alias with these arguments for its variables, in the order of their first appearance."""
    variables = variables_in((alias,))
    return substitute(alias, bind(variables, with_defaults(variables, args), alias))


def with_defaults(variables: list[Term], args: Arguments, namespace: Namespace = None) -> Arguments:
    """The arguments of a generic alias, and then the defaults of the variables that they leave unfilled."""
    if any(type(variable.args[0]) is TypeVarTuple for variable in variables[:-1]):
        return args
    for variable in variables[len(args) :] if args else ():
        home = sys.modules.get(getattr(variable.args[0], "__module__", ""))
        default = Reader(vars(home) if home else namespace).default(variable.args[0])
        if default is None:
            break
        earlier = dict(zip(variables, args, strict=False))  # a default may mention them
        for part in default if type(default) is tuple else [default]:
            args += (substitute(part, earlier),)
    return args

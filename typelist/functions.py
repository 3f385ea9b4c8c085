"""Functions as types.

A function is a bare template (`inc`), a placeholder expression (`inc[_1]`), or what a higher-order
metafunction returned. Anything else, used as a function, is a constant.
"""

from __future__ import annotations

from .core.builtins import attempts, forms
from .core.declare.expressions import Placeholder
from .core.declare.parameters import Function
from .core.declare.statements import Template
from .core.terms import PLACEHOLDER
from .variables import A, F, G, T, Ts

# Placeholders


class _(Placeholder):
    """The next argument, left to right. In a pattern it matches anything.

    >>> to_python(apply[minus[_, _], 5, 3])
    2
    """

    __term__ = PLACEHOLDER.term((0,))


class _1(Placeholder):
    """The first argument.

    >>> to_python(apply[times[_1, _1], 5])
    25
    """

    __term__ = PLACEHOLDER.term((1,))


class _2(Placeholder):
    """The second argument.

    >>> to_python(apply[minus[_2, _1], 5, 3])
    -2
    """

    __term__ = PLACEHOLDER.term((2,))


class _3(Placeholder):
    """The third argument.

    >>> to_python(apply[_3, 10, 20, 30])
    30
    """

    __term__ = PLACEHOLDER.term((3,))


class _4(Placeholder):
    """The fourth argument.

    >>> to_python(apply[_4, 10, 20, 30, 40])
    40
    """

    __term__ = PLACEHOLDER.term((4,))


class _5(Placeholder):
    """The fifth argument.

    >>> to_python(apply[_5, 10, 20, 30, 40, 50])
    50
    """

    __term__ = PLACEHOLDER.term((5,))


class outer(Template[A], _kernel=forms.outer):
    """A placeholder of the enclosing function. Each function argument is a scope of its own.

    >>> to_python(transform[type_list_n[1, 2], transform[type_list_n[10, 20], plus[_1, outer[_1]]]])
    [[11, 21], [12, 22]]
    """


# Calling and making functions


class apply(Template[Function[F], *Ts], _kernel=forms.apply):
    """Calls a function. Unused arguments are fine; a missing one is an error.

    The function is a scope of its own. To call the argument of an enclosing one, write
    `apply[outer[_1], ...]`.

    >>> to_python(apply[pair[_2, inc[_1]], 1, str])
    (<class 'str'>, 2)
    """


class lambda_(Template[Function[F]]):
    """Closes a placeholder expression, so that it can travel as data.

    >>> to_python(apply[first[pair[lambda_[inc[_1]], str]], 1])
    2
    """

    type: F


class bind1st(Template[Function[F], A]):
    """The function that takes x to `F[A, x]`.

    >>> to_python(apply[bind1st[minus, 5], 1])
    4
    """

    type: lambda_[apply[F, A, _1]]


class bind2nd(Template[Function[F], A]):
    """The function that takes x to `F[x, A]`.

    >>> to_python(apply[bind2nd[minus, 5], 1])
    -4
    """

    type: lambda_[apply[F, _1, A]]


class compose(Template[Function[F], Function[G]]):
    """The function that gives all its arguments to G, and the result to F.

    >>> to_python(apply[compose[negate, plus], 1, 2])
    -3
    """

    type: _composition[F, G]


class _composition(Template[F, G], _kernel=forms.composition):
    """`lambda_[apply[F, apply[G, _1, _2, ...]]]`. No placeholder stands for all the arguments."""


# Evaluating an expression in another way


class is_valid(Template[T], _kernel=attempts.is_valid):
    """Whether T can be evaluated. A `LimitError`, or a name that is not defined, is still an error.

    >>> to_python(transform[list_of[empty_list, type_list_n[1], int], is_valid[head[_1]]])
    [False, True, False]
    """


class in_unit(Template[T], _kernel=attempts.in_unit):
    """T, evaluated as under `with unit():`. A loop of costly steps then holds one step at a time.

    >>> to_python(transform[type_list_n[10, 100], in_unit[accumulate[iota[_1], 0]]])
    [45, 4950]
    """

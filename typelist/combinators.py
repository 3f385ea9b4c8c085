"""Metafunctions that make a function from functions."""

from .core.notation import Template
from .core.parameters import Function
from .functions import _1, apply, lambda_
from .variables import A, F, G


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
    """The function that takes x to `F[G[x]]`.

    >>> to_python(apply[compose[negate, inc], 1])
    -2
    """

    type: lambda_[apply[F, apply[G, _1]]]

"""Truth, branches, and questions about types. As a condition, any integer but zero is true."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias

from .core import terms
from .core.builtins import forms, primitives
from .core.declare import match_cases
from .core.declare.expressions import boxed
from .core.declare.statements import Data, Template
from .variables import A, B, C, T, Ts

# Truth

if TYPE_CHECKING:
    true_: TypeAlias = Literal[True]
    false_: TypeAlias = Literal[False]
else:  # the very objects that `evaluate` gives, so that `is` compares them
    true_, false_ = boxed(terms.TRUE), boxed(terms.FALSE)


class bool_(Template[A], _kernel=primitives.bool_):
    """A boolean constant, or the truth of an integer.

    >>> evaluate(bool_[7]) is true_
    True
    """


class not_(Template[C], _kernel=forms.not_):
    """Whether C does not hold.

    >>> to_python(not_[0])
    True
    """


class and_(Template[*Ts], _kernel=forms.and_):
    """Whether all the conditions hold. It stops at the first that does not.

    >>> to_python(and_[true_, 0, divides[1, 0]])
    False
    """


class or_(Template[*Ts], _kernel=forms.or_):
    """Whether any of the conditions holds. It stops at the first that does.

    >>> to_python(or_[false_, 7, divides[1, 0]])
    True
    """


# Questions about types


class same_type(Template[A, B, *Ts], _kernel=primitives.same_type):
    """Whether two or more types are all one type. `1` and `True` are not.

    >>> to_python(pair[same_type[inc[1], 2, dec[3]], same_type[1, True]])
    (True, False)
    """


class super_subclass(Template[A, B], _kernel=primitives.super_subclass):
    """Whether B is A, or a class derived from it.

    >>> to_python(super_subclass[LookupError, KeyError])
    True
    """


class super_subclass_strict(Template[A, B]):
    """Whether B is derived from A, and is not A itself.

    >>> to_python(pair[super_subclass_strict[LookupError, KeyError], super_subclass_strict[int, int]])
    (True, False)
    """

    type: and_[super_subclass[A, B], not_[same_type[A, B]]]


# Branches


class if_(Template[C, A, B], _kernel=forms.if_):
    """A if C holds, or else B. The other one is not evaluated.

    >>> to_python(if_[less[1, 2], int, divides[1, 0]])
    <class 'int'>
    """


class case_(Data[C, T]):
    """One case of a `switch_`: T, where C holds. In a `match_`, C is a pattern.

    >>> to_python(switch_[case_[true_, 1]])
    1
    """


class default_(Data[T]):
    """The result of a `switch_` in which no case holds, or of a `match_` in which none fits.

    >>> to_python(switch_[case_[false_, 1], default_[2]])
    2
    """


class switch_(
    Template[*Ts],
    _kernel=forms.switch_(case_.__definition__, default_.__definition__, same_type.__definition__),
):
    """The result of the first `case_` that holds, or else of the `default_`, or else `empty_type`.

    Nothing after that case is evaluated, nor is any other result.

    >>> to_python(switch_[case_[false_, 24], case_[true_, 42], default_[44]])
    42
    """


# Errors


class fail(Template[*Ts], _kernel=primitives.fail):
    """An error. Its message is the arguments in a row: strings as they are, and types by name.

    >>> evaluate(fail[Literal["no use for "], pair[int, 2]])
    Traceback (most recent call last):
    typelist.TemplateError: no use for pair[int, 2]
    ...
    """


class _shown(Template[T], _kernel=primitives.shown):
    """T as a part of a message. If it is a string, it keeps its quotes."""


class static_assert(Template[C, A, T], _kernel=forms.static_assert(fail.__definition__)):
    """T if C holds, or else an error with the message A. T is evaluated only after the test.

    As a bare statement it checks nothing, since a subscript only builds an expression. Use it in a template,
    evaluate it, or derive a class from it:

    >>> class small(static_assert[less[1, 2], Literal["expected a small number"], 1]): ...
    >>> to_python(small)
    1
    """


# Matching


class match_(
    Template[T, *Ts],
    _kernel=match_cases.match_(case_.__definition__, default_.__definition__, fail.__definition__),
):
    """The result of the first `case_[Pattern, Result]` that T fits, or else of the `default_`, or an error.

    A variable that has a value already must be equal. Any other is bound for that case alone, and is listed
    in `Where`, with no annotation.

    >>> from typelist.variables import A, B, L
    >>> class swapped(Template[L], Where[A, B]):
    ...     type: match_[L, case_[pair[A, B], pair[B, A]], default_[L]]
    >>> to_python(list_of[swapped[pair[1, 2]], swapped[3]])
    [(2, 1), 3]
    """


class one_of(Template[A, *Ts], _kernel=match_cases.one_of, _pattern=terms.ONE_OF):
    """A pattern that fits what any of its patterns fits. Each must bind the same variables.

    >>> to_python(match_[3, case_[one_of[2, 3, 5, 7], True], default_[False]])
    True
    """

"""Folds, loops and generators."""

from typing import Literal

from .cells import type_list
from .core.notation import Data, Specialization, Template
from .core.parameters import Function, Integer, TypeList, TypeVar, Unbound
from .core.terms import empty_list
from .functions import apply
from .integers import dec, greater, plus
from .logic import case_, default_, fail, if_, switch_
from .variables import C, F, G, Head, L, N, T, Tail

State = TypeVar("State", default=Unbound)
Fold = TypeVar("Fold", default=plus)


class accumulate(Template[TypeList[L], State, Function[Fold]]):
    """Folds from the left: each item takes the state to `Fold[state, item]`.

    >>> to_python(accumulate[type_list_n[1, 2, 3], 10])
    16
    >>> to_python(accumulate[type_list_n[1, 2, 3], empty_list, push_front[_2, _1]])
    [3, 2, 1]
    """

    type: "_fold[L, State, Fold]"


class _fold(Template[L, State, F], memoised=False):
    type: State


class _fold_cell(Specialization[_fold[type_list[Head, Tail], State, F]]):
    type: _fold[Tail, apply[F, State, Head], F]


class for_(Template[State, Function[C], Function[F]]):
    """Applies F to the state for as long as C holds of it.

    >>> to_python(for_[0, less[_, 10], inc[_]])
    10
    """

    type: "_loop[State, C, F]"


class _loop(Template[State, C, F], memoised=False):
    type: if_[apply[C, State], "_loop[apply[F, State], C, F]", State]


class generator(Data[T, Function[F]]):
    """The endless sequence T, `F[T]`, `F[F[T]]`, and so on, for `generate`.

    >>> to_python(generate[4, generator[1, times[_, 2]]])
    [1, 2, 4, 8]
    """


class generate(Template[Integer[N], G]):
    """The first N items of a `generator`.

    >>> to_python(generate[3, generator[1, inc[_]]])
    [1, 2, 3]
    """

    type: fail[Literal["expected a generator[T, F], got "], G]


class _generate_from(Specialization[generate[N, generator[T, F]]]):
    type: switch_[
        case_[greater[N, Literal[0]], "_iterate[dec[N], T, F]"],
        case_[N, fail[Literal["expected a count that is not negative, got "], N]],
        default_[empty_list],
    ]


class _iterate(Template[N, T, F], memoised=False):
    """T and N more. F is not applied to the last."""

    type: type_list[T, if_[N, "_iterate[dec[N], apply[F, T], F]", empty_list]]

"""Folds and loops."""

from __future__ import annotations

from ..core.declare.parameters import Function, TypeList
from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..core.hints.type_variables import TypeVar
from ..core.terms import empty_list
from ..functions import _1, _2, apply
from ..integers import plus
from ..lists.cells import type_list
from ..lists.ends import reverse
from ..logic import case_, default_, if_, match_
from ..variables import C, F, Head, L, Next, State, Tail

Fold = TypeVar("Fold", default=plus)


class accumulate(Template[TypeList[L], State, Function[Fold]]):
    """Folds from the left: each item takes the state to `Fold[state, item]`.

    >>> to_python(accumulate[type_list_n[1, 2, 3], 10])
    16
    >>> to_python(accumulate[type_list_n[1, 2, 3], empty_list, push_front[_2, _1]])
    [3, 2, 1]
    """

    type: _fold[L, State, Fold]


class _fold(Template[L, State, F], Where[Head, Tail], memoised=False):
    type: match_[L, case_[type_list[Head, Tail], _fold[Tail, apply[F, State, Head], F]], default_[State]]


class fold_right(Template[TypeList[L], State, Function[F]]):
    """Folds from the right: each item, from the last, takes the state to `F[item, state]`.

    >>> to_python(fold_right[type_list_n[1, 2], 0, pair])
    (1, (2, 0))
    """

    type: accumulate[reverse[L], State, apply[F, _2, _1]]


class partial_sum(Template[TypeList[L], State, Function[Fold]]):
    """The state of `accumulate` after each item.

    >>> to_python(partial_sum[type_list_n[1, 2, 3], 10])
    [11, 13, 16]
    """

    type: _scan[L, State, Fold]


class _scan(Template[L, State, F], Where[Head, Tail, Next], memoised=False):
    type: match_[L, case_[type_list[Head, Tail], type_list[Next, _scan[Tail, Next, F]]], default_[empty_list]]
    Next: apply[F, State, Head]


class for_(Template[State, Function[C], Function[F]]):
    """Applies F to the state for as long as C holds of it.

    >>> to_python(for_[0, less[_, 10], inc[_]])
    10
    """

    type: _loop[State, C, F]


class _loop(Template[State, C, F], memoised=False):
    type: if_[apply[C, State], _loop[apply[F, State], C, F], State]

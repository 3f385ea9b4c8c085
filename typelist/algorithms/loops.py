"""Folds and loops."""

from ..core.declare.parameters import Function, TypeList
from ..core.declare.statements import Specialization, Template
from ..core.pytypes.variables import TypeVar, Unbound
from ..functions import apply
from ..integers import plus
from ..lists.cells import type_list
from ..logic import if_
from ..variables import C, F, Head, L, Tail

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

"""Putting a list out of order."""

import typelist

from .cells import length
from .core import intrinsics
from .core.notation import Template
from .core.parameters import Integer, TypeList, TypeVar, Unbound
from .functions import _1, _2
from .generators import generate, generator
from .integers import less, rand
from .pairs import first, pair, second
from .transforming import _as_long_as, transform
from .variables import L

Keys = TypeVar("Keys", default=Unbound)
Seed = TypeVar("Seed", default=Unbound)


class shuffle(Template[TypeList[L], TypeList[Keys]], _intrinsic=intrinsics.shuffle):
    """The items by ascending key. Ties keep their order, and unequal lengths are an error.

    >>> to_python(shuffle[type_list_n[1, 2, 3, 4], type_list_n[10, 2, 44, 7]])
    [2, 4, 1, 3]
    """

    # Named through the package, so that sorting is not loaded while the intrinsic will do.
    type: """transform[
        typelist.sort[typelist.transform2[L, _as_long_as[L, Keys], pair], less[second[_1], second[_2]]], first
    ]"""


class random_shuffle(Template[Integer[Seed], TypeList[L]]):
    """`shuffle` with the keys `rand[Seed]`, `rand[rand[Seed]]`, and so on.

    >>> to_python(random_shuffle[12345, type_list_n[1, 2, 3, 4]])
    [2, 3, 4, 1]
    """

    type: shuffle[L, generate[length[L], generator[rand[Seed], rand]]]

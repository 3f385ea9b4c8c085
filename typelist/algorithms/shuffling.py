"""Putting a list out of order."""

from __future__ import annotations

from ..core.builtins import intrinsics
from ..core.declare.parameters import Integer, TypeList
from ..core.declare.statements import Template
from ..functions import _1, _2
from ..integers import less, rand
from ..lists.building import generate, generator
from ..lists.cells import length
from ..tuples import first, second
from ..variables import Keys, L, Seed
from .sorting import sort
from .transforming import transform, zip_


class shuffle(Template[TypeList[L], TypeList[Keys]], _intrinsic=intrinsics.shuffle):
    """The items by ascending key. Ties keep their order, and unequal lengths are an error.

    >>> to_python(shuffle[type_list_n[1, 2, 3, 4], type_list_n[10, 2, 44, 7]])
    [2, 4, 1, 3]
    """

    type: transform[sort[zip_[L, Keys], less[second[_1], second[_2]]], first]


class random_shuffle(Template[Integer[Seed], TypeList[L]]):
    """`shuffle` with the keys `rand[Seed]`, `rand[rand[Seed]]`, and so on.

    >>> to_python(random_shuffle[12345, type_list_n[1, 2, 3, 4]])
    [2, 3, 4, 1]
    """

    type: shuffle[L, generate[length[L], generator[rand[Seed], rand]]]

"""A tree.

Records can hold records. A search tree is a `leaf`, or a `node` with a number `V`, a tree `L` of smaller
numbers, and a tree `R` of the others.

Add the number `N` to a tree.

    with_number[1, node[leaf, 5, leaf]] -> node[node[leaf, 1, leaf], 5, leaf]
"""

from __future__ import annotations

from typelist import Data, Template, Where, case_, if_, less, match_
from typelist.variables import L, N, R, T, V


class leaf: ...


class node(Data[L, V, R]): ...


class with_number(Template[N, T], Where[L, V, R]):
    # Your answer:
    type: match_[
        T,
        case_[leaf, node[leaf, N, leaf]],
        case_[node[L, V, R], if_[less[N, V], node[with_number[N, L], V, R], node[L, V, with_number[N, R]]]],
    ]


HINT = "A leaf becomes a node with two leaves. A node is built again, with N added to one of its sides."
CHECKS = """
    with_number[3, leaf] -> node[leaf, 3, leaf]
    with_number[5, node[leaf, 5, leaf]] -> node[leaf, 5, node[leaf, 5, leaf]]
    with_number[2, node[node[leaf, 1, leaf], 5, leaf]] -> node[node[leaf, 1, node[leaf, 2, leaf]], 5, leaf]
    with_number[6, node[leaf, 5, node[leaf, 7, leaf]]] -> node[leaf, 5, node[node[leaf, 6, leaf], 7, leaf]]
"""

"""Games for the tests: any graph as a game's file, and its solution in plain Python."""

import random

HEADER = '''"""{title}"""
from typing import Literal
from typelist import *
from typelist.variables import *
'''

_GRAPH = """
NODES = from_python({nodes!r})
start = 0
class to_move(Template[T]):
    type: first[type_at[T, NODES]]
class acts(Template[T]):
    type: second[type_at[T, NODES]]
class after(Template[T, A]):
    type: A
class verdict(Template[T]):
    type: if_[length[acts[T]], empty_type, to_move[T]]
class cells(Template[T]):
    type: list_of[list_of[to_str[T]]]
"""

#: Players take 1 to 3 from a heap, and whoever takes the last wins.
HEAP = """
start = pair[{size}, Literal["first"]]
class other(Template[P]):
    type: if_[same_type[P, Literal["first"]], Literal["second"], Literal["first"]]
class to_move(Template[T]):
    type: second[T]
class acts(Template[pair[N, P]]):
    type: transform[iota[min_[N, 3]], inc]
class after(Template[pair[N, P], A]):
    type: pair[minus[N, A], other[P]]
class verdict(Template[pair[N, P]]):
    type: if_[N, empty_type, other[P]]
class cells(Template[pair[N, P]]):
    type: list_of[list_of[to_str[N]]]
"""


def heap(size, more=""):
    return HEADER.format(title="Heap") + HEAP.format(size=size) + more


def graph(nodes):
    """A node is its mover and its children; or, with no children, its verdict. An act is the next node."""
    return HEADER.format(title="Graph") + _GRAPH.format(nodes=nodes)


def random_graph(seed, has_cycles, size=30):
    dice = random.Random(seed)
    inner = [
        (dice.choice(["first", "second"]), dice.sample(range(0 if has_cycles else node + 1, size + 3), 3))
        for node in range(size)
    ]
    return [*inner, ("first", []), ("second", []), ("draw", [])]


def winners(nodes):
    """Who wins each node by force. A node that is left out is a draw."""
    won = {node: label for node, (label, children) in enumerate(nodes) if not children and label != "draw"}
    for _ in nodes:
        for node, (mover, children) in enumerate(nodes):
            results = {won.get(child) for child in children}
            if mover in results:
                won[node] = mover
            elif len(results) == 1 and None not in results:
                won[node] = results.pop()
    return won


def paths(nodes):
    """The acts that lead to each node that can be reached."""
    found, pending = {0: []}, [0]
    for node in pending:
        for child in nodes[node][1]:
            if child not in found:
                found[child] = [*found[node], child]
                pending.append(child)
    return found

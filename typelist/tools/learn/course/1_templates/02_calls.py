"""Calling a template.

Square brackets call a template, and calls nest. `head[L]` is the first item of a list, and `tail[L]` is
the list without it.

Give the third item of a list, using only `head` and `tail`. Each file imports the names that one solution
needs, and you may import others.

    third_item[[int, str, bytes]] -> bytes
"""

from __future__ import annotations

from typelist import Template, head, tail
from typelist.variables import L


class third_item(Template[L]):
    # Your answer:
    type: head[tail[tail[L]]]


HINT = "The third item is the head of what is left when two items are gone."
WITHOUT = ["type_at", "drop"]
CHECKS = """
    third_item[[1, 2, 3, 4, 5]] -> 3
    third_item[[[], [1], [2, 3]]] -> [2, 3]
"""

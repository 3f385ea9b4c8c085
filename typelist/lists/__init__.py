"""Type lists: what they are made of, and how to build them and take them apart.

Read them in this order: cells, building, slicing, indexing, ends.

Many operations are a public template over a private loop. The template checks its arguments once, and its
result is remembered. The loop says `memoised=False`, so that its steps are not.
"""

# Pickles of release 0.1.0 look for these here.
from .building import merge as merge
from .indexing import erase as erase
from .indexing import set_at as set_at
from .indexing import type_at as type_at
from .slicing import split as split

"""Type lists: what they are made of, and how to build them and take them apart."""

# Pickles of release 0.1.0 look for these here.
from .building import merge as merge
from .indexing import erase as erase
from .indexing import set_at as set_at
from .indexing import split as split
from .indexing import type_at as type_at

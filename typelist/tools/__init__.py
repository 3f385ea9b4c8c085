"""Tools to see a metaprogram think. `python -m typelist` gives them a command line."""

from .tracing import Node, trace

__all__ = ["Node", "trace"]

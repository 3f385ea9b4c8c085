"""A pattern for a string.

As a pattern, `str_concat[A, Literal["."], B]` fits a string that has a dot. Each variable takes the
shortest text after which the rest fits.

List the names that stand in braces in a route.

    route_names[Literal['/users/{user}/posts/{post}']] -> [Literal['user'], Literal['post']]
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, Where, _, case_, default_, empty_list, match_, str_concat, type_list
from typelist.variables import N, Rest, S


class route_names(Template[S], Where[N, Rest]):
    # Your answer:
    type: match_[
        S,
        case_[str_concat[_, Literal["{"], N, Literal["}"], Rest], type_list[N, route_names[Rest]]],
        default_[empty_list],
    ]


HINT = (
    "The pattern has five parts: anything, the opening brace, the name, the closing brace, and the rest. "
    "Recur on the rest."
)
CHECKS = """
    route_names[Literal['/about']] -> []
    route_names[Literal['{a}{b}.{c}/edit']] -> [Literal['a'], Literal['b'], Literal['c']]
    route_names[Literal['/{unclosed']] -> []
"""

"""String constants, such as `Literal["id"]`. These act as Python's own methods do.

Given unions of constants, an operation that gives a string gives the union of its results, for every
combination. Comparisons such as `less` take strings too. A result of over ten million characters, or of over
100,000 combinations, is an error.
"""

from __future__ import annotations

from typing import Literal

from .core.builtins import text
from .core.declare.parameters import Integer, TypeList
from .core.declare.statements import Template
from .core.declare.where import Where
from .core.terms import TEXT
from .integers import less_equal, minus
from .lists.cells import list_of
from .logic import and_, same_type
from .variables import L, Length, N, New, Old, Part, Prefix, S, Separator, Start, Stop, Suffix, Ts

# Joining and splitting


class str_concat(Template[*Ts], _pattern=TEXT):
    """The strings in a row.

    As a pattern, it takes a string apart. A variable takes the shortest text after which the rest fits; but
    directly before another variable, it takes exactly one character.

    >>> to_python(str_concat[Literal["get_"], Literal["user"], Literal["s"]])
    'get_users'
    """

    type: str_join[Literal[""], list_of[*Ts]]


class str_join(Template[Separator, TypeList[L]], _kernel=text.join):
    """The strings of L in a row, with the Separator between each and the next.

    >>> to_python(str_join[Literal["-"], list_of[Literal["a"], Literal["b"]]])
    'a-b'
    """


class str_split(Template[Separator, S], _kernel=text.split):
    """The list of the parts of S between the separators. An empty Separator is an error.

    >>> to_python(str_split[Literal["/"], Literal["/a/b"]])
    ['', 'a', 'b']
    """


class str_chars(Template[S], _kernel=text.chars):
    """The list of the characters, each as a string.

    >>> to_python(str_chars[Literal["xo"]])
    ['x', 'o']
    """


# Parts


class str_length(Template[S], _kernel=text.length):
    """The number of characters.

    >>> to_python(str_length[Literal["hello"]])
    5
    """


class str_slice(Template[Integer[Start], Integer[Stop], S], _kernel=text.slice_):
    """The characters from Start up to, but without, Stop. The indices are checked as for a list.

    >>> to_python(str_slice[1, 3, Literal["abcd"]])
    'bc'
    """


class str_starts_with(Template[Prefix, S], Where[Stop]):
    """Whether S starts with the Prefix.

    >>> to_python(str_starts_with[Literal["on_"], Literal["on_click"]])
    True
    """

    type: and_[less_equal[Stop, str_length[S]], same_type[str_slice[Literal[0], Stop, S], Prefix]]
    Stop: str_length[Prefix]


class str_ends_with(Template[Suffix, S], Where[Start, Length]):
    """Whether S ends with the Suffix.

    >>> to_python(str_ends_with[Literal["_id"], Literal["user_id"]])
    True
    """

    type: and_[less_equal[Literal[0], Start], same_type[str_slice[Start, Length, S], Suffix]]
    Start: minus[Length, str_length[Suffix]]
    Length: str_length[S]


class str_find(Template[Part, S], _kernel=text.find):
    """The index at which the Part first stands in S, or -1.

    >>> to_python(str_find[Literal["an"], Literal["banana"]])
    1
    """


class str_contains(Template[Part, S]):
    """Whether the Part stands anywhere in S.

    >>> to_python(str_contains[Literal["nan"], Literal["banana"]])
    True
    """

    type: less_equal[Literal[0], str_find[Part, S]]


# Changing


class str_strip(Template[S], _kernel=text.strip):
    """S without the white space at its ends.

    >>> to_python(str_strip[Literal["  a b "]])
    'a b'
    """


class str_replace(Template[Old, New, S], _kernel=text.replace):
    """S with New in place of each Old.

    >>> to_python(str_replace[Literal["a"], Literal["o"], Literal["banana"]])
    'bonono'
    """


class str_upper(Template[S], _kernel=text.upper):
    """S in upper case.

    >>> to_python(str_upper[Literal["id"]])
    'ID'
    >>> evaluate(str_upper[Literal["get", "put"]])
    Literal['GET', 'PUT']
    """


class str_lower(Template[S], _kernel=text.lower):
    """S in lower case.

    >>> to_python(str_lower[Literal["ID"]])
    'id'
    """


class str_capitalize(Template[S], _kernel=text.capitalize):
    """S with its first character in upper case, and the rest in lower case.

    >>> to_python(str_capitalize[Literal["userID"]])
    'Userid'
    """


# Integers


class to_str(Template[Integer[N]], _kernel=text.to_str):
    """N in decimal. More digits than Python's own `str` writes, 4,300 by default, are an error.

    >>> to_python(to_str[-12])
    '-12'
    """


class to_int(Template[S], _kernel=text.to_int):
    """The integer that S spells in decimal. What Python's own `int` refuses is an error.

    >>> to_python(to_int[Literal["42"]])
    42
    """


class char_code(Template[S], _kernel=text.char_code):
    """The Unicode code of the one character of S, as from `ord`.

    >>> to_python(char_code[Literal["A"]])
    65
    """


class from_char_code(Template[Integer[N]], _kernel=text.from_char_code):
    """The character that has the Unicode code N, as from `chr`.

    >>> to_python(from_char_code[65])
    'A'
    """

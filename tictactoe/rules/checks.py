"""What the templates of a game in one file must give. Every result is checked, also deep in a search."""

from typing import Literal

from typelist import (
    Function, Integer, Template, _, _1, all_of, and_, apply, case_, default_, empty_type, fail, false_, if_,
    is_type_list, length, match_, one_of, or_, same_type, str_concat, true_,
)  # fmt: skip

from .turns import allows, drawn, first_player, second_player
from .variables import Cause, Holds, Result, Rules, Table


class checked(Template[Result, Function[Holds], Cause, Table], memoised=False):
    type: if_[
        apply[Holds, Result],
        Result,
        fail[Cause, Literal[", but it gave "], Result, Literal[" for the table "], Table],
    ]


class is_player(Template[Result]):
    type: match_[Result, case_[one_of[first_player, second_player], true_], default_[false_]]


class is_verdict(Template[Result]):
    type: match_[Result, case_[one_of[drawn, empty_type], true_], default_[is_player[Result]]]


class is_integer(Template[Result]):
    type: match_[Result, case_[Integer[_], true_], default_[false_]]


class is_any_act(Template[Result]):
    type: or_[same_type[Result, empty_type], is_integer[Result]]


class is_advice(Template[Rules, Table, Result]):
    type: or_[same_type[Result, empty_type], allows[Rules, Table, Result]]


class is_string(Template[Result]):
    type: match_[Result, case_[str_concat[_], true_], default_[false_]]


class is_list_of(Template[Function[Holds], Result]):
    type: and_[is_type_list[Result], all_of[Result, Holds]]


class are_acts(Template[Result]):
    type: and_[is_list_of[is_integer, Result], length[Result]]


class are_rows(Template[Result]):
    type: is_list_of[is_list_of[is_string, _1], Result]


class are_lines(Template[Result]):
    type: is_list_of[is_list_of[is_integer, _1], Result]

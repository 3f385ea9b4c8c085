"""`one_of`, `Integer`, `TypeList` and `str_concat` as patterns, and their order of specificity."""

import random
import re
from typing import Literal

import pytest

from tests.library.support import assert_gives, forget_results, message_of, tier
from typelist import (
    Integer,
    Specialization,
    Template,
    TemplateError,
    TypeList,
    _,
    case_,
    default_,
    empty_list,
    list_of,
    match_,
    one_of,
    pair,
    str_concat,
    to_python,
    tuple_,
    type_list,
)
from typelist.variables import A, B, C, Head, L, N, Rest, Tail

DOT, LETTER = Literal["."], Literal["a"]


def template_with(*patterns):
    """Its result is the position of the pattern that was chosen."""

    class chosen(Template[A]): ...

    for position, pattern in enumerate(patterns):
        body = {"__annotations__": {"type": position}, "__orig_bases__": (Specialization[chosen[pattern]],)}
        type(f"case_{position}", (Specialization,), body)
    return chosen


@pytest.mark.parametrize(
    ("narrow", "wide", "both", "only_wide"),
    [
        (Integer[N], A, 1, True),
        (0, Integer[N], 0, 1),
        (one_of[1, 2], Integer[N], 2, 3),
        (1, one_of[1, 2], 1, 2),
        (one_of[1, 2], one_of[3, 2, 1], 1, 3),
        (pair[one_of[1, 2], A], pair[Integer[N], _], pair[1, 1], pair[3, 1]),
        (pair[Integer[N], N], pair[A, A], pair[1, 1], pair[int, int]),
        (TypeList[L], A, [], type_list[1, 2]),
        (empty_list, TypeList[L], [], [1]),
        (type_list[Head, Tail], TypeList[L], [1], []),
        (list_of[A, B], TypeList[L], [1, 2], [1]),
        (str_concat[A], B, DOT, 1),
        (str_concat[A, Rest], str_concat[A], DOT, Literal[""]),
        (str_concat[DOT, Rest], str_concat[A, Rest], DOT, LETTER),
        (str_concat[Literal[".."], Rest], str_concat[DOT, Rest], Literal["..."], DOT),
        (str_concat[A, DOT, B, DOT, C], str_concat[A, DOT, B], Literal[".."], DOT),
        (str_concat[A, DOT, A], str_concat[A, DOT, B], Literal["a.a"], Literal["a."]),
        (str_concat[DOT, Rest], str_concat[Literal[".", "a"], Rest], DOT, LETTER),
        (Literal["a.b"], str_concat[A, DOT, B], Literal["a.b"], DOT),
    ],
    ids=repr,
)
@pytest.mark.parametrize("name", ["interpreted", "compiled"])
def test_the_narrower_pattern_wins_in_either_order(name, narrow, wide, both, only_wide):
    forwards, backwards = template_with(narrow, wide), template_with(wide, narrow)
    with tier(name):
        for _round in range(2):
            forget_results()
            results = list_of[forwards[both], forwards[only_wide], backwards[both], backwards[only_wide]]
            assert_gives(results, [0, 1, 1, 0])


@pytest.mark.parametrize(
    ("one", "other", "both"),
    [
        (one_of[1, 2], one_of[2, 3], 2),
        (pair[one_of[1, 2], one_of[1, 2]], pair[A, A], pair[1, 1]),
        (str_concat[DOT, _], str_concat[_, DOT], DOT),
    ],
    ids=repr,
)
def test_patterns_that_only_overlap_are_ambiguous(one, other, both):
    assert "is ambiguous" in message_of(template_with(one, other)[both])


def test_they_are_parameters():
    class marked(
        Template[one_of[pair[A, _], pair[_, A]], Integer[one_of[0, 1]], str_concat[A, Literal["!"]]]
    ):
        type: A

    assert_gives(marked[pair[1, LETTER], 0, Literal["a!"]], "a")
    assert message_of(marked[pair[1, 1], 2, DOT]) == "marked: expected Integer[one_of[0, 1]], got 2"


def test_each_alternative_must_bind_the_same_variables():
    with pytest.raises(TemplateError, match="only some have N"):
        template_with(one_of[Integer[N], None])


def test_a_text_pattern_splits_as_a_lazy_regular_expression_does():
    chance = random.Random(0)
    constants = {"a": LETTER, r"\.": DOT, r"(?:a|a\.|)": one_of[LETTER, Literal["a."], Literal[""]]}
    for _round in range(400):
        parts = chance.choices([A, B, C, A, *constants], k=chance.randint(1, 5))
        regex, seen = "", []
        for part, following in zip(parts, [*parts[1:], ""], strict=True):
            if part in constants or part in seen:
                regex += part if part in constants else f"(?P={part.__name__})"
            else:
                is_one_character = not isinstance(following, str) and following not in seen
                regex += f"(?P<{part.__name__}>{'.' if is_one_character else '.*?'})"
                seen.append(part)
        pattern = str_concat[tuple(constants.get(part, part) for part in parts)]
        text = "".join(chance.choices("a.", k=chance.randint(0, 6)))
        found = re.fullmatch(regex, text)
        result = match_[Literal[text], case_[pattern, list_of[tuple(seen)]], default_[None]]
        assert to_python(result) == (found and list(found.groups())), (regex, text)


@pytest.mark.parametrize(
    ("value", "pattern"),
    [
        (Literal["a" * 500], str_concat[*[_, LETTER] * 12, DOT]),
        (Literal["a" * 60], str_concat[*[one_of[LETTER, Literal["aa"]]] * 40, DOT]),
        (tuple_[*[1] * 41], tuple_[*[one_of[1, Integer[_]]] * 40, one_of[2, 3]]),
    ],
    ids=["variables", "alternatives", "fields"],
)
def test_a_misfit_takes_no_exponential_time(value, pattern):
    assert_gives(match_[value, case_[pattern, True], default_[False]], False)

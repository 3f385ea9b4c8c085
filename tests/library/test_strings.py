import itertools
from typing import Literal, Never, TypedDict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, message_of, quick
from typelist import (
    _1,
    char_code,
    evaluate,
    for_,
    from_char_code,
    from_python,
    list_of,
    pow_,
    str_capitalize,
    str_chars,
    str_concat,
    str_contains,
    str_ends_with,
    str_find,
    str_join,
    str_length,
    str_lower,
    str_replace,
    str_slice,
    str_split,
    str_starts_with,
    str_strip,
    str_upper,
    to_int,
    to_str,
    true_,
    unit,
    value_at,
)

pytestmark = pytest.mark.usefixtures("each_tier")


texts = st.text("abAß_é \n", max_size=6)
short_texts = st.text("ab", max_size=2)


def on(operation, *arguments):
    return operation[tuple(map(from_python, arguments))]


@quick
@given(texts)
def test_one_string(text):
    assert_gives(on(str_length, text), len(text))
    assert_gives(on(str_chars, text), list(text))
    assert_gives(on(str_upper, text), text.upper())
    assert_gives(on(str_lower, text), text.lower())
    assert_gives(on(str_capitalize, text), text.capitalize())
    assert_gives(on(str_strip, text), text.strip())


@quick
@given(short_texts, st.lists(texts, max_size=4))
def test_joining_and_splitting(separator, parts):
    text = separator.join(parts)
    assert_gives(on(str_concat, *parts), "".join(parts))
    assert_gives(on(str_join, separator, parts), text)
    if separator:
        assert_gives(on(str_split, separator, text), text.split(separator))


@quick
@given(short_texts, short_texts, st.text("ab", max_size=4))
def test_finding_and_replacing(old, new, text):
    assert_gives(on(str_starts_with, old, text), text.startswith(old))
    assert_gives(on(str_ends_with, old, text), text.endswith(old))
    assert_gives(on(str_find, old, text), text.find(old))
    assert_gives(on(str_contains, old, text), old in text)
    assert_gives(on(str_replace, old, new, text), text.replace(old, new))


def test_every_slice():
    for start, stop in itertools.combinations_with_replacement(range(4), 2):
        assert_gives(on(str_slice, start, stop, "abc"), "abc"[start:stop])


@quick
@given(st.integers())
def test_integers_there_and_back(number):
    assert_gives(to_str[number], str(number))
    assert_gives(on(to_int, str(number)), number)


@quick
@given(st.characters())
def test_characters_there_and_back(character):
    assert_gives(on(char_code, character), ord(character))
    assert_gives(from_char_code[ord(character)], character)


class Request(TypedDict):
    method: Literal["put", "get"]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        (str_concat[Literal["a", "b"], Literal["x", "y"]], Literal["ax", "ay", "bx", "by"]),
        (str_join[Literal["-", "+"], list_of[Literal["a"], Literal["b"]]], Literal["a-b", "a+b"]),
        (str_lower[Literal["A", "a"]], Literal["a"]),
        (str_slice[0, Literal[1, 2], Literal["ab"]], Literal["a", "ab"]),
        (str_replace[Literal["a", "b"], Literal[""], Literal["ab"]], Literal["a", "b"]),
        (to_str[Literal[1, 2]], Literal["1", "2"]),
        (from_char_code[Literal[65, 66]], Literal["A", "B"]),
        (str_upper[value_at[Literal["method"], Request]], Literal["GET", "PUT"]),
        (str_strip[Never], Never),
    ],
    ids=repr,
)
def test_a_union_gives_the_union_of_the_results(expression, expected):
    assert evaluate(expression) is evaluate(expected)


@pytest.mark.parametrize("doubling", [str_concat[_1, _1], str_replace[Literal["a"], Literal["aa"], _1]])
def test_a_string_cannot_grow_without_end(doubling):
    with unit():
        message = message_of(for_[Literal["a"], true_, doubling])
    assert message.endswith("the result would have over 10,000,000 characters")


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (on(str_concat, "a", 1), "str_concat: expected a string, got 1"),
        (on(str_join, "", "ab"), "str_join: expected a list, got 'ab'"),
        (on(str_split, "", "a"), "str_split: the separator is empty; str_chars[...] gives the characters"),
        (on(str_upper, b"a"), "str_upper: expected a string, got b'a'"),
        (on(str_starts_with, "a", int), "str_starts_with: expected a string, got int"),
        (on(str_ends_with, 1, ""), "str_ends_with: expected a string, got 1"),
        (on(str_slice, -1, 1, "ab"), "str_slice: the index -1 is out of range for a string of length 2"),
        (on(str_slice, 0, 3, "ab"), "str_slice: the index 3 is out of range for a string of length 2"),
        (on(str_slice, 2, 1, "ab"), "str_slice: the start 2 is past the stop 1"),
        (on(str_slice, True, 1, "ab"), "str_slice: expected an integer, got True"),
        (to_str[True], "to_str: expected an integer, got True"),
        (to_str[pow_[10, 5000]], "to_str: expected at most 4,300 digits, got <an integer of 16,610 bits>"),
        (on(char_code, "Hi"), "char_code: expected a string of one character, got 'Hi'"),
        (from_char_code[-1], "from_char_code: expected a code from 0 to 1,114,111, got -1"),
        (on(str_contains, 1, "a"), "str_contains: expected a string, got 1"),
        (str_upper[Literal["a", 1]], "str_upper: expected a string, got 1"),
        (str_concat[*[Literal["a", "b"]] * 17], "str_concat: the unions have over 100,000 combinations"),
        (on(to_int, "4x"), "to_int: expected a string that spells an integer, got '4x'"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message

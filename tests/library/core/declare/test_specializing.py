import itertools
import subprocess
import sys
from typing import Literal

import pytest

from tests.library.support import A, B, F, assert_gives, message_of, tier
from typelist import (
    Function,
    Specialization,
    Template,
    TemplateError,
    _,
    _1,
    accumulate,
    empty_list,
    in_unit,
    inc,
    iota,
    is_valid,
    length,
    limits,
    list_of,
    pair,
    plus,
    reverse,
    stats,
    times,
    to_python,
    transform,
    type_list,
    unit,
)

pytestmark = pytest.mark.usefixtures("each_tier")


def template_with(*cases, memoised=True):
    class kind(Template[A], memoised=memoised):
        type: Literal["other"]

    for pattern, result in cases:
        add_case(kind, pattern, result)
    return kind


def add_case(template, pattern, result):
    class case(Specialization[template[pattern]]):
        type: Literal[result]


@pytest.mark.parametrize("memoised", [True, False])
def test_the_most_specific_case_wins_in_any_order(memoised):
    cases = [(pair[A, B], "pair"), (pair[A, A], "twins"), (pair[int, B], "int"), (pair[int, int], "ints")]
    subjects = [str, pair[str, bytes], pair[str, str], pair[int, str], pair[int, int], pair[1, True]]
    for order in itertools.permutations(cases):
        kind = template_with(*order, memoised=memoised)
        assert_gives(transform[subjects, kind[_1]], ["other", "pair", "twins", "int", "ints", "pair"])


def test_an_ambiguous_match_names_both_cases():
    kind = template_with()

    class twins(Specialization[kind[pair[A, A]]]):
        type: Literal[1]

    class int_first(Specialization[kind[pair[int, B]]]):
        type: Literal[2]

    assert_gives(transform[[pair[str, str], pair[int, str]], kind], [1, 2])
    message = message_of(kind[pair[int, int]])
    assert message.startswith("kind: kind[pair[int, int]] is ambiguous: twins (")
    assert " and int_first (" in message


def test_patterns_of_constants_and_lists():
    class corners(list_of[0, 2]): ...

    kind = template_with(
        (1, "one"),
        (True, "true"),
        (inc[1], "two"),
        (empty_list, "empty"),
        (type_list[_, _], "cell"),
        (list_of[_, _], "two items"),
        (corners, "corners"),
    )
    subjects = [1, True, 2, 0, [], [0], [0, 1], [0, 2]]
    expected = ["one", "true", "two", "other", "empty", "cell", "two items", "corners"]
    assert_gives(transform[subjects, kind], expected)


def test_a_function_can_be_a_pattern():
    class named(Template[Function[F]]):
        type: Literal["other"]

    add_case(named, inc[_1], "successor")
    assert_gives(pair[named[inc[_]], named[plus[_, 1]]], ("successor", "other"))


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        (int, "expected Specialization"),
        (plus[1, A], "plus is built in"),
        (template_with()[inc[A]], "is not a pattern"),
    ],
)
def test_what_cannot_be_specialized(written, problem):
    with pytest.raises(TemplateError, match=problem):

        class bad(Specialization[written]):
            type: int


def test_a_specialization_needs_a_body():
    with pytest.raises(TemplateError, match="needs a `type` annotation"):

        class bad(Specialization[template_with()[1]]): ...


def test_a_late_case_is_refused_only_if_it_would_change_a_result():
    kind = template_with()
    assert_gives([kind[1], kind[2]], ["other"] * 2)
    with pytest.raises(
        TemplateError, match=r"too late: it would change kind\[1\], which was computed as 'other'"
    ):
        add_case(kind, 1, "one")
    add_case(kind, 2, "other")
    add_case(kind, 3, "three")
    assert_gives(transform[[1, 2, 3], kind], ["other", "other", "three"])


def test_a_late_case_of_a_template_that_compiled_code_did_not_remember_leaves_no_stale_result():
    kind = template_with()
    kinds = transform[list(range(200)), kind]
    with tier("compiled"):
        assert to_python(kinds)[150] == "other"
        add_case(kind, 150, "late")
        assert to_python(kinds)[150] == "late"


def test_only_the_first_of_many_late_cases_costs_the_results_of_other_templates():
    kind = template_with()
    with tier("compiled"):
        for number in range(100, 103):
            assert_gives(transform[list(range(number - 50, number - 40)), kind], ["other"] * 10)
            assert_gives(reverse[[1, 2]], [2, 1])
            add_case(kind, number, "late")
            assert (stats(reverse).instantiations > 0) == (number > 100)


def test_a_late_case_leaves_no_stale_result_after_a_sweep():
    class price(Template[A]):
        type: length[iota[20, times[A, 1000]]]

    total = accumulate[transform[iota[300], price], 0]
    with tier("compiled"), limits(memory=1e6):
        assert to_python(total) == 6000

        class free_sample(Specialization[price[5]]):
            type: 0

        assert to_python(total) == 5980


def test_nor_after_a_unit():
    kind = template_with()
    assert to_python(pair[in_unit[kind[1]], 0]) == ("other", 0)
    add_case(kind, 1, "late")
    assert to_python(pair[in_unit[kind[1]], 0]) == ("late", 0)


def test_nor_of_is_valid_after_a_unit():
    class kind(Template[A]): ...

    assert to_python(in_unit[is_valid[kind[1]]]) is False
    add_case(kind, 1, "late")
    assert to_python(in_unit[is_valid[kind[1]]]) is True


def test_a_late_case_may_not_change_a_derived_class_though_a_unit_has_ended():
    kind = template_with()
    with unit():

        class kinds(transform[[1, 2], kind]): ...

    for _attempt in range(2):
        with pytest.raises(TemplateError, match=r"it would change kinds, which was computed as \['other', "):
            add_case(kind, 1, "one")
    add_case(kind, 3, "three")
    assert_gives([kind[1], kind[3]], ["other", "three"])


def test_a_late_case_of_an_unmemoised_template_may_not_overlap_the_others():
    kind = template_with(memoised=False)
    assert to_python(kind[0]) == "other"
    with pytest.raises(TemplateError, match="too late"):
        add_case(kind, 1, "one")


def test_a_late_case_reaches_the_callers_that_inlined_its_template():
    class kind(Template[A], memoised=False): ...

    class caller(Template[A]):
        type: kind[A]

    add_case(kind, pair[_, _], "pair")
    assert_gives(transform[[pair[0, n] for n in range(5)], caller], ["pair"] * 5)
    add_case(kind, int, "int")
    assert_gives(caller[int], "int")


@pytest.mark.parametrize("pattern", [1, pair[A, B]], ids=repr)
def test_a_case_that_derives_from_its_template_is_refused(pattern):
    kind = template_with()
    with pytest.raises(TemplateError, match=r"case: .* derive from Specialization\[kind\["):

        class case(kind[pattern]):
            type: Literal["meant as a specialization"]


def test_a_statement_that_is_run_again_replaces_its_case():
    kind = template_with()
    for result in ("old", "old", "new"):
        add_case(kind, 1, result)
        assert_gives(transform[[1, 2], kind], [result, "other"])


SPECIALIZED_TAIL = """
from typelist import *
from typelist.tools import trace
T = TypeVar("T")
assert to_python(length[[int, str, bytes]]) == 3
class skip_one(Specialization[tail[type_list[complex, type_list[_, T]]]]):
    type: T
item = type_at[1, [complex, str, bytes]]
print(evaluate(item).__name__, trace(item).result.__name__)
"""


def test_an_intrinsic_gives_way_to_a_case_of_a_template_under_it():
    printed = subprocess.check_output([sys.executable, "-c", SPECIALIZED_TAIL], text=True, timeout=60)
    evaluated, traced = printed.split()
    assert evaluated == traced

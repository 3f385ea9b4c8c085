"""The text and the size of errors."""

import inspect
import pickle
import re
import traceback
from pathlib import Path
from typing import Literal

import pytest

import typelist
from tests.library.support import A, L, N, error_of
from typelist import (
    Specialization,
    Template,
    TemplateError,
    TypeVar,
    Where,
    _,
    _1,
    case_,
    dec,
    default_,
    divides,
    empty_list,
    evaluate,
    fail,
    head,
    if_,
    inc,
    is_valid,
    list_of,
    match_,
    pair,
    pow_,
    transform,
    type_at,
    type_list,
    type_list_n,
)

pytestmark = pytest.mark.usefixtures("each_tier")


class countdown(Template[N]):
    type: if_[N, inc["countdown[dec[N]]"], divides[1, N]]


class ping(Template[N, A]):
    type: if_[N, inc["pong[dec[N], pair[A, A]]"], head[A]]


class pong(Template[N, A], memoised=False):
    type: inc[ping[N, A]]


class corners(type_list_n[0, 2, 6, 8]): ...


class corner(Template[N]):
    type: type_at[N, corners]


def test_an_error_has_a_headline_and_a_chain_with_places():
    error = error_of(countdown[1000])
    place = f"test_chains.py:{inspect.getsourcelines(countdown)[1]}"
    assert re.sub(r" at \S*test_chains", " at test_chains", str(error)).splitlines() == [
        "divides: cannot divide 1 by zero",
        f"  in countdown[0] at {place}",
        "  ... 999 more of countdown",
        f"  in countdown[1000] at {place}",
        "  while evaluating countdown[1000]",
    ]


def test_an_error_carries_its_facts_through_pickling():
    error = error_of(countdown[1])
    restored = pickle.loads(pickle.dumps(error))
    assert isinstance(restored, TypeError)
    assert (restored.operation, restored.problem) == ("divides", "cannot divide 1 by zero")
    assert restored.chain == error.chain


def test_a_named_list_shows_its_name_only_where_it_was_written():
    assert "type_at[4, corners]" in str(error_of(type_at[4, corners]))
    assert "type_at[4, corners]" in str(error_of(corner[4]))
    assert "corners" not in str(error_of(type_at[4, [0, 2, 6, 8]]))


@pytest.mark.parametrize(
    "write",
    [
        lambda: ping[5000, int],
        lambda: type_at[-1, list(range(5000))],
        lambda: inc[list_of[*[list(range(50))] * 5000]],
        lambda: head[pow_[7, 100_000]],
        lambda: fail[Literal["line\n" * 5000]],
        lambda: fail[Literal["\N{GRINNING FACE}" * 5000]],
        lambda: ping[50, Literal["\N{GRINNING FACE}" * 5000]],
        lambda: inc["x" * 5000],
        lambda: inc[type("long" * 2000, (), {})],
    ],
)
def test_an_error_is_short_whatever_went_into_it(write):
    text = "".join(traceback.format_exception(error_of(write())))
    assert len(text.splitlines()) < 40
    assert len(text.encode()) < 4096


def derive():
    class result(countdown[5]): ...


@pytest.mark.parametrize(
    "ask", [lambda: evaluate(countdown[5]), lambda: head[empty_list].value, lambda: inc[1, 2], derive]
)
def test_a_traceback_has_none_of_the_evaluators_frames(ask):
    with pytest.raises(TemplateError) as caught:
        ask()
    files = [Path(frame.filename) for frame in traceback.extract_tb(caught.value.__traceback__)]
    assert not [file for file in files if file.is_relative_to(Path(typelist.__file__).parent)]
    assert caught.value.__context__ is None


def test_a_chain_leaves_out_what_the_library_does_for_itself():
    class first_of(Template[N]):
        type: head[N]

    error = error_of(transform[[[]], first_of])
    assert [line.split("[")[0] for line in error.chain[:-1]] == ["in head", "in first_of", "in transform"]
    assert error.full_chain[0].startswith("in _needs_an_item")


class inverses(Template[L], memoised=False): ...


class inverses_of_none(Specialization[inverses[empty_list]]):
    type: fail[Literal["no more"]]


class inverses_of_cell(Specialization[inverses[type_list[N, L]]]):
    type: type_list[divides[1, N], inverses[L]]


class inverse_of_item(Template[L], Where[N]):
    type: match_[
        head[L],
        case_[pair[N, _], divides[1, N]],
        case_[pair[_, _], 0],
        default_[divides[2, 0]],
    ]


Inverse = TypeVar("Inverse")


class nested(Template[L], Where[N, Inverse]):
    type: """pair[is_valid[match_[L, case_[_, head[L]]]], match_[
        L,
        case_[pair[N, 0], Inverse],
        case_[pair[N, 1], inc[match_[
            N,
            case_[0, 0],
            case_[list_of[_], transform[N, match_[
                _1,
                case_[int, fail[int]],
                case_[_, nested[_1]],
            ]]],
            default_[countdown[N]],
        ]]],
    ]]"""
    Inverse: match_[
        N,
        case_[1, 1],
        case_[_, divides[1, N]],
    ]


@pytest.mark.parametrize(
    ("expression", "name", "text"),
    [
        (inverses[[0]], "inverses", "class inverses_of_cell"),
        (inverses[[1] * 100], "inverses", "class inverses_of_none"),
        (inverses[int], "inverses", "class inverses("),
        (inverse_of_item[[pair[0, 0]]], "inverse_of_item", "case_[pair[N, _]"),
        (inverse_of_item[[int]], "inverse_of_item", "default_["),
        (inverse_of_item[empty_list], "inverse_of_item", "class inverse_of_item"),
        (nested[pair[0, 0]], "nested", "case_[_, divides"),
        (nested[pair[2000, 1]], "nested", "default_[countdown"),
        (nested[pair[[int], 1]], "nested", "case_[int, fail"),
        (nested[pair[[pair[0, 0]], 1]], "nested", "case_[_, nested"),
        (nested[int], "nested", "class nested"),
    ],
)
def test_an_error_is_placed_at_the_case_that_failed(expression, name, text):
    for _round in range(3):
        links = [line for line in error_of(expression).chain if line.startswith(f"in {name}[")]
        link = links[-1 if name == "nested" else 0]
        number = int(link.rpartition(":")[2])
        assert Path(__file__).read_text(encoding="utf-8").splitlines()[number - 1].strip().startswith(text)

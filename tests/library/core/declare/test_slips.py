"""A beginner's slips get a short message with the line and the right spelling."""

import warnings

import pytest

from typelist import TemplateError

HEADER = "from typing import Generic; from typelist import *; N, F = TypeVar('N'), TypeVar('F'); DEBUG = 0\n"


def template(body, parameters="N"):
    args = parameters.replace("F", "inc").replace("N", "4")
    return f"class f(Template[{parameters}]):\n    {body}\nevaluate(f[{args}])"


def run(source):
    exec(compile(HEADER + source, "mine.py", "exec"), {"__name__": "mine"})


@pytest.mark.parametrize(
    ("source", "line", "spelling"),
    [
        (template("type: if_[N == 0, 1, 2]"), 3, "equal_to[A, B]"),
        (template("type: if_[inc[N] != 0, 1, 2]"), 3, "not_equal_to[A, B]"),
        (template("type: if_[N is int, 1, 2]"), 3, "same_type[A, B]"),
        (template("type: 'if_[0 == N, 1, 2]'"), 2, "equal_to[A, B]"),
        (template("type: less[N, 0] and less[N, 9]"), 3, "and_[A, B]"),
        (template("type: N or 1"), 3, "or_[A, B]"),
        (template("type: if_[not N, 1, 2]"), 3, "not_[A]"),
        (template("type: 1 if N else 2"), 3, "if_[C, A, B]"),
        (template("type: 1 if less[N, 0] else 2"), 3, "if_[C, A, B]"),
        (template("type: 'less[N, 0] and less[N, 9]'"), 2, "and_[A, B]"),
        (template("type: 'select[[1], _1 == 1]'"), 2, "equal_to[A, B]"),
        ("evaluate(select[[1], _1 == 1])", 2, "equal_to[A, B]"),
        ("assert same_type[int, str]", 2, "evaluate(...)"),
        ("class f(Template[N]):\n    type = inc[N]", 2, "`type: ...`"),
        (template("type: N\n    tpye: N"), 2, "`tpye` is ignored"),
        ("half = 7\n" + template("half = divides[N, 2]\n    type: 'inc[half]'"), 3, "Where[half]"),
        ("class f(Template[N]): ...\nclass f(Specialization[f[0]]):\n    type: 0", 3, "a name of its own"),
    ],
)
def test_a_slip_that_python_accepts_is_a_warning(source, line, spelling):
    with pytest.warns(SyntaxWarning) as caught:
        run(source)
    [warning] = caught
    assert (warning.filename, warning.lineno) == ("mine.py", line)
    assert spelling in str(warning.message)


@pytest.mark.parametrize("base", ["", "(Generic[N])"])
@pytest.mark.parametrize("body", ["inc[N]", "'inc[N]'"])
def test_a_forgotten_template_is_a_warning(base, body):
    with pytest.warns(SyntaxWarning, match=r"derive it from Template\[") as caught:
        run(f"class f{base}:\n    type: {body}\nevaluate(transform[[1], f{'[_1]' if base else ''}])")
    assert [(warning.filename, warning.lineno) for warning in caught] == [("mine.py", 4)]


@pytest.mark.parametrize(
    ("source", "spelling"),
    [
        ("plus(1, 2)", "write plus[...]"),
        ("pair(1, 2)", "write pair[...]"),
        (template("type: inc[N] + 1"), "write plus[A, B]"),
        ("select[[1], _1 > 3]", "greater[A, B]"),
        (template("type: 'N * 2'"), "write times[A, B] at mine.py:2"),
        (template("type: 'inc[-N]'"), "write negate[A] at mine.py:2"),
        (template("type: 'inc[F[N]]'", "F, N"), "write apply[F, ...] at mine.py:2"),
    ],
)
def test_a_slip_that_was_an_error_names_the_spelling(source, spelling):
    with pytest.raises(TemplateError) as caught:
        run(source)
    assert spelling in caught.value.message


@pytest.mark.parametrize(
    "source",
    [
        template("type: pair[N, int if DEBUG == 1 else str]"),
        template("type: N if N.__name__ == 'N' else int"),
        template("type: N if repr(N) == '~N' else int"),
        template("value = 0\n    type: 'plus[N, inc[1].value]'"),
        "import typing; typing.TypeVar('T', bound=inc[1])",
        "class Event:\n    type: 'list[int]'\nevaluate(length[list_of[Event]])",
        template("one = 1\n    type: plus[N, one]"),
        "class f(Template[N], Where[F]):\n    type: 'F'\n    F: N\nevaluate(f[1])",
        "assert evaluate(less[1, 2]) and evaluate(pair[1, 2]) and inc[1] in (int, inc[1])",
    ],
)
def test_what_is_meant_gets_no_warning(source):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        run(source)
    assert caught == []

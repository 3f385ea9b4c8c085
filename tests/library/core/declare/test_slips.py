"""A beginner's slips get a short message with the line and the right spelling."""

import sys
import traceback

import pytest

from typelist import TemplateError

HEADER = "from typing import Generic; from typelist import *; N, F = TypeVar('N'), TypeVar('F'); DEBUG = 0\n"
CLASS_LINE = 2  # from Python 3.14 on, the class statement is what runs the annotations


def template(body, parameters="N"):
    args = parameters.replace("F", "inc").replace("N", "4")
    return f"class f(Template[{parameters}]):\n    {body}\nevaluate(f[{args}])"


def run(source):
    names = {"__name__": "mine"}
    exec(compile(HEADER + source, "mine.py", "exec"), names)
    return names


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
        (template("type: N\n    tpye: N"), 2, "`tpye` would be ignored"),
        ("half = 7\n" + template("half = divides[N, 2]\n    type: 'inc[half]'"), 3, "Where[half]"),
        ("class f(Template[N]): ...\nclass f(Specialization[f[0]]):\n    type: 0", 3, "a name of its own"),
    ],
)
def test_a_slip_that_python_accepts_is_an_error(source, line, spelling):
    with pytest.raises(TemplateError) as caught:
        run(source)
    lines = [frame.lineno for frame in traceback.extract_tb(caught.tb) if frame.filename == "mine.py"]
    assert f"at mine.py:{line}" in str(caught.value) or lines[-1] in (line, CLASS_LINE)
    assert spelling in caught.value.message


@pytest.mark.parametrize("body", ["if_[N == 0, 1, 2]", "'N or 1'", "'less[N, 0] and N'"])
def test_a_slip_is_an_error_each_time_and_also_under_is_valid(body):
    names = run(f"class f(Template[N]):\n    type: {body}")
    for use in "evaluate(f[0])", "evaluate(f[0])", "evaluate(is_valid[f[0]])":
        with pytest.raises(TemplateError, match=r"write .*\[A, B\]"):
            eval(use, names)


@pytest.mark.skipif(sys.version_info < (3, 13), reason="needs defaults in a class's brackets")
def test_a_slip_in_a_default_is_an_error():
    with pytest.raises(TemplateError, match=r"equal_to\[A, B\].* at mine.py:2"):
        run("class f[K, M = if_[K == 0, 1, 2]](Template):\n    type: M\nevaluate(f[0])")


@pytest.mark.parametrize("base", ["", "(Generic[N])"])
@pytest.mark.parametrize("body", ["inc[N]", "'inc[N]'"])
def test_a_forgotten_template_is_an_error(base, body):
    with pytest.raises(TemplateError, match=r"derive it from Template\["):
        run(f"class f{base}:\n    type: {body}\nevaluate(transform[[1], f{'[_1]' if base else ''}])")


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
def test_a_slip_that_python_refuses_names_the_spelling(source, spelling):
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
        "import dataclasses\n@dataclasses.dataclass\nclass Event:\n    type: pair[1, 2]\nfields[Event]",
        template("one = 1\n    type: plus[N, one]"),
        "class f(Template[N], Where[F]):\n    type: 'F'\n    F: N\nevaluate(f[1])",
        "assert evaluate(less[1, 2]) and evaluate(pair[1, 2]) and inc[1] in (int, inc[1])",
    ],
)
def test_what_is_meant_is_accepted(source):
    assert run(source + "\nis_done = True")["is_done"]


def test_a_python_function_is_answered_with_a_placeholder():
    with pytest.raises(TemplateError, match=r"<lambda>.*with placeholders, as in inc\[_1\]"):
        run("transform[[1], lambda n: n + 1]")

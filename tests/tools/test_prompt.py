"""The prompt, with its entries piped in."""

import sys
from pathlib import Path

import pytest

DOUBLE = "class double(Template[N]): type: plus[N, N]\n"


@pytest.mark.parametrize(
    "definition",
    [
        DOUBLE,
        "class double(Template[N]):\n    type: plus[N, N]\n\n",
        "class double(Template[N]):\n    type: plus[N, N]\n",
        'class double(Template[N]):\n    """Twice.\n\n    Really.\n    """\n\n    type: plus[N, N]\n\n',
        "class double(\n    Template[N]\n):\n    # twice\n    type: plus[\n N,\n N,\n]\n\n",
        "double = plus[N, N]\n",
        "\n# a comment\nif False:\n    pass\nelse:\n    double = plus[N, N]\n",
    ],
)
def test_a_definition_may_take_any_number_of_lines(cli, definition):
    assert cli(typed=definition + "double[\n4]") == (0, "8\n", "")


def test_python_values_are_printed_as_they_are(cli):
    assert (
        cli(typed="to_python(pair[1, [2]])\ninc[1].value\nprint(3)\nevaluate(inc[3])").out
        == "(1, [2])\n2\n3\n4\n"
    )


def test_it_goes_on_after_an_error(cli):
    done = cli(typed="inx[1]\n1 +\nhead[[]]\ninc[\n\n\ntrace --nope 1\nhelp sorr\n1 / 0\ninc[1]\n")
    assert (done.status, done.out, done.err.count("error: ")) == (0, "2\n", 7)
    assert "did you mean 'sort'?" in done.err and "in head[[]]" in done.err and "Traceback" not in done.err


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="annotations are lazy, so no quotes are needed")
def test_recursion_without_quotes_is_explained(cli):
    assert 'quote it, as in "f[...]"' in cli(typed="class f(Template[N]): type: f[N]").err


def test_redefinition_reaches_all_that_was_built_on_the_name(cli):
    done = cli(
        typed='class early(Template[N]): type: "double[N]"\n'
        + DOUBLE
        + "class quad(Template[N]): type: double[double[N]]\n"
        + "class named(quad[3]): ...\n"
        + "[early[3], named]\n"
        + "class double(Template[N]): type: times[N, N]\n"
        + "[early[3], named]\n"
    )
    assert done == (0, "[6, 12]\nredefined double, and with it early, quad, named\n[9, 81]\n", "")


def test_a_specialization_is_never_too_late_and_can_be_replaced(cli):
    case = "class odd(Specialization[double[1]]): type: {}\nnamed\n"
    done = cli(typed=DOUBLE + "class named(double[1]): ...\n" + case.format(7) + case.format(8))
    assert done == (0, "7\nredefined odd, and with it double, named\n8\n", "")


def test_a_redefinition_may_use_a_later_name(cli):
    typed = DOUBLE + "class g(Template[N]): type: if_[N, 'double[dec[N]]', str]\n"
    assert cli(typed=typed + "class double(Template[N]): type: g[N]\ndouble[3]").out.endswith("\nstr\n")


def test_a_redefinition_that_fails_changes_nothing(cli):
    done = cli(typed=DOUBLE + "four = double[2]\nclass double(Templat[N]): type: inc[N]\n[double[1], four]")
    assert done.out == "[2, 4]\n" and "did you mean 'Template'?" in done.err


def test_what_a_redefinition_breaks_is_reported_and_comes_back(cli):
    done = cli(typed=DOUBLE + "four = double[2]\nclass double(Template[A, B]): type: A\n" + DOUBLE + "four")
    assert "four is undefined for now: double: expected 2 arguments" in done.err
    assert done.out.endswith("\n4\n")


def test_a_name_can_be_built_on_itself(cli):
    assert cli(typed="a = 1\nb = 5\na = plus[a, b]\nb = 0\na").out == "redefined b\n6\n"


def test_a_specialization_of_an_imported_template_can_change_all_but_its_pattern(cli, tmp_path):
    (tmp_path / "my_kinds.py").write_text(
        "from typelist import *\nT = TypeVar('T')\nclass kind(Template[T]):\n    type: 0\n"
    )
    case = "class of_int(Specialization[kind[{}]]): type: {}\n"
    typed = (
        case.format("int", 1)
        + "class named(kind[int]): ...\n"
        + case.format("int", 2)
        + case.format("str", 3)
    )
    done = cli("--import", "my_kinds.py", typed=typed + "[named, kind[str]]")
    assert done.out == "redefined of_int, and with it named\n[2, 0]\n"
    assert "only a new session can change its pattern" in done.err


def test_commands_take_options_on_either_side(cli):
    expected = cli("trace", "sort[[2, -1]]", "--filter", "less|x", "--depth", "1").out
    assert cli(typed="trace --depth 1 sort[[2, -1]] --filter 'less|x'").out == expected
    assert "from memo" in cli(typed="profile inc[1]").out


def test_a_command_takes_limits_and_imports_of_its_own(cli):
    loop = "for_[0, less[_, 777], inc[_]]"
    done = cli(typed=f"eval --steps 50 {loop}\n{loop}\neval --import fractions [Fraction]")
    assert "no result within 50 steps" in done.err and done.out == "777\n[Fraction]\n"


def test_a_command_word_can_still_be_python(cli):
    assert cli(typed="trace(inc[1]).result\ntrace = 5\n[trace]").out == "2\n[5]\n"


@pytest.mark.parametrize(
    ("name", "translation", "signature"),
    [
        ("mp_transform", "Boost.Mp11's mp_transform<F, L> is transform[L, F] here.", "transform[TypeList[L]"),
        ("mp_pop_back", "Boost.Mp11's mp_pop_back is pop_back here.", "pop_back[TypeList[L]]"),
        ("mp_take_c", "Boost.Mp11's mp_take<L, N> is take[N, L] here.", "take[Integer[N]"),
        ("if_c", "faslib's if_ is if_[C, A, B] here.", "if_[C, A, B]"),
    ],
)
def test_help_on_a_name_from_another_library_leads_to_ours(cli, name, translation, signature):
    printed = cli(typed=f"help {name}").out
    assert printed.startswith(translation) and f"\n\n{signature}" in printed


def test_the_manual_has_the_table_that_help_reads():
    root = Path(__file__).parents[2]
    is_current = (root / "docs/names.md").read_bytes() == (
        root / "typelist/tools/prompt/names.md"
    ).read_bytes()
    assert is_current, "edit typelist/tools/prompt/names.md, and run `make reference`"


def test_a_pattern_is_shown_as_it_was_written(cli):
    pattern = "f[list_of[A, Literal['AS'], *Ts], list_of[Head, Rest]]"
    done = cli(typed=f"class f(Template[L, M]): ...\nclass g(Specialization[{pattern}]): type: A\nf[1, 2]")
    assert f"expected {pattern}" in done.err


def test_a_line_of_the_prompt_takes_a_breakpoint(cli):
    done = cli(typed=DOUBLE + "debug inc[double[2]]\nbreak <prompt 1>:1\ncontinue\n")
    assert "> double[2]  at <prompt 1>:1" in done.out


@pytest.mark.skipif(sys.version_info < (3, 13), reason="type parameters have no defaults")
def test_a_computed_default_is_debugged_as_a_local(cli):
    template = "class f[N,\n Next = inc[N]](Template): type: times[Next, Next]\n"
    out = cli(typed=template + "debug f[2]\nstep\nstep\nstep\nargs\n").out
    assert "Unbound" not in out and "match_" not in out
    assert "^^^^^^\n-> call inc[2]\n" in out and "  N = 2\n  Next = 3\n" in out


def test_help(cli):
    assert "random_shuffle" in cli(typed="help").out
    assert cli(typed="help(sort)").out.startswith("sort[TypeList[L], Function[Order] = less]\n")
    assert "--depth" in cli(typed="help trace").out
    assert (
        "double[1]: odd"
        in cli(typed=DOUBLE + "class odd(Specialization[double[1]]): type: 0\nhelp double").out
    )


def test_a_result_too_long_to_print_is_cut(cli):
    done = cli(typed="accumulate[[0] * 99, int, pair[_1, _1]]")
    assert len(done.out) < 2100 and "eval EXPR prints it all" in done.out


@pytest.mark.parametrize("word", ["quit", "exit", "exit()"])
def test_leaving(cli, word):
    assert cli(typed=f"1\n{word}\n2\n") == (0, "1\n", "")


def test_locals_header_patterns_and_accessors_can_be_defined_again(cli):
    point = "class point(Data[{}]):\n    class x(Accessor[P]): ...\n\n"
    twice = "class twice(Template[pair[P, _]], Where[S]):\n    type: {}[S, S]\n    S: point.x[P]\n\n"
    named = "class named(twice[pair[point[3, 4], 0]]): ...\nnamed\n"
    again = point.format("Y, X") + "named\n" + twice.format("times") + "named"
    done = cli(typed=point.format("X, Y") + twice.format("plus") + named + again)
    assert [line for line in done.out.splitlines() if "redefined" not in line] == ["6", "8", "16"]


def test_debug_alone_opens_the_last_error_with_its_source(cli):
    done = cli(typed=DOUBLE + "pair[1, double[str]]\ndebug\np N\nquit\ndouble[1]")
    assert f"    1  {DOUBLE}" in done.out and "-> error: plus: " in done.out
    assert done.out.endswith("(debug) p N\nstr\n(debug) quit\n2\n")

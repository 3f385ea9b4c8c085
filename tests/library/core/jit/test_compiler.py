"""Interpreted, compiled and traced evaluation give the same results and the same error messages."""

from unittest import mock

import pytest

from tests.library.core.jit.programs import PRELUDE, Program
from tests.library.support import error_of, forget_results, tier
from typelist import LimitError, TemplateError, evaluate, limits, stats
from typelist.core.jit import function_source
from typelist.core.run import session
from typelist.core.run.kernel import Kernel
from typelist.tools import trace


def outcome(expression):
    try:
        return repr(evaluate(expression))
    except TemplateError as error:
        return f"error: {error.message}"


def traced_outcome(expression):
    root = trace(expression)
    return f"error: {root.error.message}" if root.error else repr(root.result)


def outcomes(tier_name, source, uses, outcome=outcome):
    """Those of the last of three rounds, by when all that can be compiled has been."""
    names = {"__name__": "program"}
    exec(source, names)
    expressions = [eval(use, names) for use in uses]
    with tier(tier_name):
        for _ in range(3 if tier_name == "compiled" else 1):
            forget_results()
            results = [outcome(expression) for expression in expressions]
    return dict(zip(uses, results, strict=True))


def assert_tiers_agree(source, uses):
    interpreted = outcomes("interpreted", source, uses)
    assert outcomes("compiled", source, uses) == interpreted, source
    with mock.patch.object(session, "MOST_ROOM", 0):  # as when Python's stack is full
        assert outcomes("compiled", source, uses) == interpreted, source
    assert outcomes("interpreted", source, uses, traced_outcome) == interpreted, source
    return list(interpreted.values())


@pytest.mark.parametrize("seed", range(60))
def test_a_random_program(seed):
    program = Program(seed)
    assert_tiers_agree(program.source, program.uses)


def test_a_condition_that_has_no_truth_is_not_blamed_on_the_template_that_gave_it():
    source = PRELUDE + "class t(Template[N]): type: if_[second[N], 1, 2]"
    [_, error] = assert_tiers_agree(source, ["t[pair[0, 1]]", "t[pair[0, str]]"])
    assert error == "error: if_: expected a boolean or an integer as a condition, got str"


def test_a_header_pattern_may_repeat_a_plain_parameter():
    source = PRELUDE + "class t(Template[A, pair[A, B]]): type: B"
    assert assert_tiers_agree(source, ["t[1, pair[1, 5]]", "t[1, pair[2, 5]]"]) == [
        "Literal[5]",
        "error: t: expected pair[1, B], got pair[2, 5]",
    ]


def test_a_pack_given_to_apply_may_lack_the_function():
    source = PRELUDE + "class t(Template[*Ts]): type: apply[*Ts]"
    result, error = assert_tiers_agree(source, ["t[inc, 1]", "t[()]"])
    assert result == "Literal[2]"
    assert error.startswith("error: apply: expected at least 1 argument")


def test_an_inlined_template_that_applies_itself_counts_its_steps():
    names = {"__name__": "program"}
    exec(PRELUDE + "class t(Template[A, N], memoised=False): type: if_[N, apply[A, A, dec[N]], 0]", names)
    with tier("compiled"), limits(steps=1000), pytest.raises(LimitError):
        evaluate(eval("t[t, 5000]", names))


@pytest.mark.parametrize("tier_name", ["interpreted", "compiled"])
def test_a_default_that_applies_its_own_template_counts_its_steps(tier_name):
    names = {"__name__": "program"}
    default = "D = TypeVar('D', default=if_[N, apply[A, A, dec[N]], 0])\n"
    exec(PRELUDE + default + "class t(Template[A, N, D]): type: fail[Literal['reached']]", names)
    with tier(tier_name), limits(steps=1000), pytest.raises(LimitError):
        evaluate(eval("t[t, 5000]", names))


def test_a_table_of_constants_is_remembered_and_not_searched_again():
    names = {"__name__": "program"}
    table = "class t(Template[A]): ...\nfor n in range(20):\n class c(Specialization[t[n]]): type: n"
    exec(PRELUDE + table, names)
    with tier("compiled"):
        evaluate(eval("transform[iota[20], t]", names))
        assert stats(names["t"]).instantiations == 20


def test_only_the_compiled_tier_compiles(monkeypatch):
    compiled = []
    function = function_source.Writer.function
    monkeypatch.setattr(
        function_source.Writer,
        "function",
        lambda *args, **how: compiled.append(args) or function(*args, **how),
    )
    source = PRELUDE + "class t(Template[A]): type: inc[A]"
    assert outcomes("interpreted", source, ["t[1]"]) == {"t[1]": "Literal[2]"}
    assert not compiled
    assert outcomes("compiled", source, ["t[1]"]) == {"t[1]": "Literal[2]"}
    assert compiled


@pytest.mark.slow
@pytest.mark.parametrize("size", [40, 300, 3000])
@pytest.mark.parametrize(
    "level",
    [
        "inc[body]",
        "not_[body]",
        "same_type[body, True]",
        "less[body, 1]",
        "if_[A, body, 0]",
        "if_[equal_to[A, n], n, body]",
        "inc[if_[equal_to[A, n], n, body]]",
        "and_[body, A]",
        "first[pair[body, n]]",
    ],
)
def test_a_deep_body(level, size):
    source = PRELUDE + f"body = A\nfor n in range({size}): body = {level}\nclass t(Template[A]): type: body"
    results = assert_tiers_agree(source, ["t[0]", "t[7]", "t[True]", "t[str]"])
    assert not any(result.startswith("error") for result in results[:3])


@pytest.mark.slow
@pytest.mark.parametrize(
    "templates",
    [
        "class t(Template[A]): type: length[list_of[*[plus[A, n] for n in range(3000)]]]",
        "class t(Template[A]): type: or_[*[equal_to[A, n] for n in range(1000)]]",
        "class t(Template[A]): ...\nfor n in range(300):\n class c(Specialization[t[n]]): type: inc[n]",
        "class u(Template[A]): type: 0\nclass c(Specialization[u[list_of[*[_] * 150, A]]]): type: A\n"
        "class t(Template[A]): type: u[generate[151, generator[A, inc]]]",
    ],
    ids=["arguments", "conditions", "specializations", "pattern"],
)
def test_a_wide_template(templates):
    results = assert_tiers_agree(PRELUDE + templates, ["t[0]", "t[299]", "t[True]", "t[str]"])
    assert not any(result.startswith("error") for result in results[:2])


def test_a_template_that_was_compiled_with_one_function_still_takes_others():
    source = (
        PRELUDE + "class t(Template[A, N]): type: apply[A, N]\nclass faulty(Template[N]): type: 'missing[N]'"
    )
    uses = ["t[inc, 1]", "t[dec, 1]", "t[lambda_[times[_1, 5]], 1]", "t[7, 1]", "t[plus, 1]", "t[faulty, 1]"]
    for first in range(len(uses)):
        results = dict(
            zip(turned := uses[first:] + uses[:first], assert_tiers_agree(source, turned), strict=True)
        )
        assert [results[use] for use in uses[:4]] == ["Literal[2]", "Literal[0]", "Literal[5]", "Literal[7]"]
        assert all(results[use].startswith("error") for use in uses[4:])


def test_a_record_that_is_only_taken_apart_is_not_built_but_an_error_shows_it():
    names = {"__name__": "program"}
    inner = "class u(Template[pair[A, B]], memoised=False): type: divides[A, B]\n"
    exec(PRELUDE + inner + "class t(Template[N], memoised=False): type: u[pair[7654321, N]]", names)
    with tier("compiled"):
        assert evaluate(eval("pair[t[1], t[7654321]]", names)).value == (7654321, 1)
        assert (7654321, 7654321) not in names["pair"].__definition__.terms
        assert "in u[pair[7654321, 0]]" in str(error_of(eval("t[0]", names)))


@pytest.mark.parametrize(
    ("step", "operation"),
    [("shift_left[A, 4000]", "shift_left"), ("times[A, 2**4000]", "times")],
)
def test_a_result_that_grows_too_large_is_blamed_on_its_operation(step, operation):
    source = (
        PRELUDE + f"class t(Template[A, N], memoised=False): type: if_[N, 't[bit_or[{step}, 1], dec[N]]', 0]"
    )
    assert assert_tiers_agree(source, ["t[3, 10]", "t[2**990_000, 3]"]) == [
        "Literal[0]",
        f"error: {operation}: the result would have over 1,000,000 bits",
    ]


def test_a_class_is_no_integer_whatever_operators_it_has():
    source = PRELUDE + "from ctypes import c_int\nclass t(Template[A, B]): type: bit_or[times[A, 2], B]"
    assert assert_tiers_agree(source, ["t[1, True]", "t[c_int, 1]", "t[1, int]"]) == [
        "Literal[3]",
        "error: times: expected an integer, got c_int",
        "error: bit_or: expected an integer, got int",
    ]


@pytest.mark.parametrize("kind", [TypeError, AttributeError, ValueError])
def test_the_error_of_a_users_code_is_no_misfit_and_passes_through_once(kind):
    calls = []

    def run(args):
        calls.append(args)
        raise kind("mine")

    names = {"__name__": "program", "kernel": Kernel(run)}
    inner = "class u(Template[N], _kernel=kernel): ...\n"
    exec(PRELUDE + inner + "class t(Template[N]): type: if_[N, inc['t[dec[N]]'], u[N]]", names)
    with tier("compiled"), pytest.raises(kind, match="mine"):
        evaluate(eval("t[10]", names))
    assert calls == [(0,)]


def test_a_misfit_late_in_a_loop_shows_that_turn_and_the_inlined_template():
    names = {"__name__": "program"}
    inner = "class u(Template[A]): type: inc[A]\n"
    loop = "class t(Template[N], memoised=False): type: type_list[u[if_[N, N, str]], 't[dec[N]]']"
    exec(PRELUDE + inner + loop, names)
    with tier("compiled"):
        error = error_of(eval("t[50]", names))
    assert error.message == "inc: expected an integer, got str"
    assert [line.split(" at ")[0] for line in error.chain[:2]] == ["in u[str]", "in t[0]"]

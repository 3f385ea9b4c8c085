"""`trace`: the tree, and the views of it."""

import gc
import json
import subprocess
import sys
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

import typelist as t
from typelist import Specialization, Template, TypeVar, _1, _2, evaluate, to_python
from typelist.tools import trace

N = TypeVar("N")


class fib(Template[N]):
    type: "t.plus[fib[t.dec[N]], fib[t.minus[N, 2]]]"


class fib_0(Specialization[fib[0]]):
    type: Literal[0]


class fib_1(Specialization[fib[1]]):
    type: Literal[1]


class down(Template[N]):
    type: t.if_[N, "down[t.dec[N]]", str]


def rows(facts, level=0):
    yield level, facts["expression"]
    for child in facts["children"]:
        yield from rows(child, level + 1)


def test_a_node_has_the_call_the_result_the_case_and_the_memo():
    calls = [node for node in trace(fib[3]).walk() if node.template is fib]
    assert [(n.args[0].value, n.result.value, n.specialization, n.from_memo) for n in calls] == [
        (3, 2, None, False),
        (2, 1, None, False),
        (1, 1, fib_1, False),
        (0, 0, fib_0, False),
        (1, 1, fib_1, True),
    ]
    assert [node.instantiations for node in calls] == [4, 3, 1, 1, 0]


def test_the_tree_is_the_same_after_the_expression_was_evaluated_and_compiled():
    expression = t.transform[[5, 6], fib[t.inc[_1]]]
    before = trace(expression).to_data(internals=True)
    evaluate(t.transform[list(range(400)), fib[t.inc[_1]]])
    evaluate(expression)
    assert trace(expression).to_data(internals=True) == before


def test_tracing_leaves_the_memo_alone():
    trace(down[7])
    before = t.stats().instantiations
    evaluate(down[7])
    assert t.stats().instantiations - before == 8


@given(st.lists(st.integers(-9, 9), max_size=8), st.integers(0, 99))
def test_the_result_is_that_of_evaluate(items, seed):
    for expression in (
        t.sort[items, t.greater[_1, _2]],
        t.random_shuffle[seed, items],
        t.unique[items],
        t.accumulate[items, seed],
        t.transform[items, t.compose[t.negate, t.bind1st[t.minus, seed]]],
    ):
        assert trace(expression).result is evaluate(expression)


def test_an_intrinsic_is_traced_by_its_definition():
    assert [node.name for node in trace(t.length[[7, 8]]).walk()].count("length") == 3


def test_a_named_result_is_traced_from_its_expression():
    class named(fib[2]): ...

    assert trace(named).find(fib).args == (evaluate(2),)


def test_a_forward_reference_sees_the_callers_names():
    assert to_python(trace("fib[6]").result) == 8


def test_a_value_has_no_calls():
    assert (trace(int).result, trace(int).children, trace(int).find(fib)) == (int, [], None)


def test_it_sees_through_a_bare_apply():
    assert trace(t.transform2[[fib], [2], t.apply]).find(fib).children


def test_it_sees_through_is_valid():
    class is_full(Template[N]):
        type: t.is_valid[t.head[N]]

    expression = t.tuple_[is_full[[]], is_full[[1]], t.is_valid[fib[2]], t.is_valid[fib[2]]]
    assert to_python(expression) == (False, True, True, True)
    root = trace(expression)
    assert root.result is evaluate(expression) and root.error is None
    empty, full, first, again = root.to_data()["children"]
    tried = [facts["children"][0]["children"][0] for facts in (empty, full)]
    assert [(facts["expression"], facts["result"]) for facts in tried] == [
        ("head[[]]", None),
        ("head[[1]]", "1"),
    ]
    assert first["children"][0]["expression"] == "fib[2]" and again["from_memo"]


def test_is_valid_hides_neither_a_runaway_nor_a_missing_name():
    class broken(Template[N]):
        type: "missing[N]"  # noqa: F821

    with t.limits(steps=100):
        assert trace(t.is_valid[down[-1]]).error.resource == "steps"
    assert "missing" in trace(t.is_valid[broken[1]]).error.message


def test_a_failure_keeps_the_tree_so_far_and_the_usual_error():
    expression = t.pair[fib[2], t.head[t.tail[[1]]]]
    root = trace(expression)
    with pytest.raises(t.TemplateError) as raised:
        evaluate(expression)
    assert str(root.error) == str(raised.value)
    assert [(node.name, node.failed) for node in root.children] == [
        ("fib", False),
        ("tail", False),
        ("head", True),
    ]
    assert root.failed and root.result is None


def test_a_missing_argument_fails_at_the_function():
    root = trace(t.apply[t.plus[_1, _2], 1])
    assert root.children[0].failed and "argument 2" in root.error.message


@pytest.mark.parametrize("limit", [{"steps": 500}, {"memory": 2_000_000}])
def test_a_runaway_stops_at_the_limit(limit):
    settings = sys.getrecursionlimit(), gc.isenabled()
    with t.limits(**limit):
        root = trace(down[-1])
    assert root.error.resource in limit and root.find(down).failed
    assert (sys.getrecursionlimit(), gc.isenabled()) == settings


def test_a_deep_tree_can_be_walked_shown_and_freed():
    root = trace(down[30_000])
    assert sum(node.template is down for node in root.walk()) == root.instantiations == 30_001
    assert json.dumps(root.to_data()).count('"template": "down"') == 20
    assert root.to_html().count("<details") == 400


def test_a_huge_tree_keeps_its_top_and_counts_the_rest():
    expression = t.pair[down[500], fib[2]]
    root, whole = trace(expression, max_nodes=50), trace(expression)
    assert len(list(root.walk())) <= 50
    assert root.to_data(1) == whole.to_data(1)
    assert [node.name for node in root.children] == ["down", "fib"]


@given(st.integers(1, 40), st.integers(0, 8), st.integers(1, 40))
def test_every_call_is_shown_or_counted(kept, depth, shown):
    def calls(facts):
        return 1 + facts["omitted"] + sum(map(calls, facts["children"]))

    facts = trace(fib[6], max_nodes=kept).to_data(depth, max_nodes=shown)
    assert calls(facts) == len(list(trace(fib[6]).walk()))
    assert len(list(rows(facts))) <= shown and max(rows(facts))[0] <= depth


def test_a_tree_needs_room_for_its_root():
    with pytest.raises(ValueError, match="max_nodes"):
        trace(int, max_nodes=0)


def test_the_library_hides_its_own_calls_but_not_the_functions_that_it_is_given():
    class tally(Template[N]):
        type: t.count_if[N, t.less[_1, 2]]

    root = trace(tally[[1]])
    assert list(rows(root.to_data()))[1:] == [
        (1, "tally[[1]]"),
        (2, "count_if[[1], lambda_[less[_1, 2]]]"),
        (3, "apply[lambda_[less[_1, 2]], 1]"),
        (4, "less[1, 2]"),
    ]
    assert len(list(rows(root.to_data(internals=True)))) == len(list(root.walk())) > 5


def test_a_filter_moves_matches_up():
    facts = trace(fib[3]).to_data(only="^plus$")
    assert list(rows(facts)) == [(0, "fib[3]"), (1, "plus[1, 0]"), (1, "plus[1, 1]")]


def test_the_page_escapes_its_text_and_needs_no_other_file():
    page = trace(t.fail[Literal["</title><b>$x"]]).to_html()
    assert "<b>" not in page and "&lt;b&gt;$x" in page
    assert "src=" not in page and "http" not in page


def test_a_local_is_shown_by_its_name_and_is_no_child():
    Next, Both = TypeVar("Next"), TypeVar("Both")

    class steps(Template[N], t.Where[Both, Next]):
        type: t.first[Both]
        Both: t.pair[Next, Next]
        Next: t.inc[N]

    [node] = trace(steps[1]).children
    assert [child.name for child in node.children] == ["inc", "first"]
    assert str(node).splitlines()[1:3] == ["├── Next: inc[1] = 2", "├── Both = pair[2, 2]"]


def test_branches_are_shown_on_request():
    class sign(Template[N]):
        type: t.switch_[t.case_[t.less[N, 0], -1], t.case_[t.and_[N, t.not_[0]], 1], t.default_[down[N]]]

    def branches(**options):
        facts = [trace(sign[0]).to_data(**options)]
        for row in facts:
            facts += row["children"]
        return [f"{row['template']}: {row['expression']}" for row in facts if row["kind"] == "branch"]

    assert branches() == []
    assert branches(branches=True) == [
        "switch_: less[N, 0] is False",
        "and_: N is 0",
        "switch_: and_[N, not_[0]] is False, so down[N]",
        "if_: N is 0, so str",
    ]
    assert branches(branches=True, only=down) == ["if_: N is 0, so str"]


def test_a_trace_and_its_page_need_no_terminal_library():
    code = "import sys, typelist as t, typelist.tools as x; n = x.trace(t.inc[1]); n.to_data(), n.to_html()"
    code += "; print({'rich', 'readline', 'prompt_toolkit'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_a_filter_may_be_a_pattern():
    assert list(rows(trace(fib[4]).to_data(only=t.plus[N, N]))) == [(0, "fib[4]"), (1, "plus[1, 1]")]


def test_values_are_uncut_on_request():
    [facts] = trace(t.reverse[[Literal["a"], *range(99)]]).to_data(1, uncut=True)["children"]
    assert facts["expression"] == f"reverse[[Literal['a'], {str([*range(99)])[1:]}]"
    assert facts["result"] == f"{str([*range(98, -1, -1)])[:-1]}, Literal['a']]"

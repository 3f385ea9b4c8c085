"""Notebooks, with one real kernel for all the tests."""

from pathlib import Path
from typing import NamedTuple

import pytest
from jupyter_client.manager import start_new_kernel

ROOT = Path(__file__).parents[2]
PATIENCE = 60
START = """\
from typelist import *
from typelist.tools import debug, profile, trace
N, Half = TypeVar("N"), TypeVar("Half")
"""
DOUBLE = "class double(Template[N]):\n    type: {}[N, N]\n"


class Output(NamedTuple):
    text: str  # all that was printed, displayed or raised
    html: str


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in "IPYTHONDIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR":
            patch.setenv(name, str(tmp_path_factory.mktemp(name)))
        manager, client = start_new_kernel(cwd=ROOT, startup_timeout=PATIENCE)
    yield client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def run_cell(kernel, code, typed=()):
    text, html, answers = [], [], iter(typed)

    def collect(message):
        content = message["content"]
        data = content.get("data", {})
        text.append(content.get("text") or data.get("text/plain") or content.get("evalue", ""))
        html.append(data.get("text/html", ""))

    kernel.execute_interactive(
        code,
        timeout=PATIENCE,
        output_hook=collect,
        allow_stdin=True,
        stdin_hook=lambda request: kernel.input(next(answers)),
    )
    return Output("".join(text), "".join(html))


@pytest.fixture
def plain_cell(kernel):
    run_cell(kernel, "%unload_ext typelist.tools\nget_ipython().reset()")
    assert run_cell(kernel, START).text == ""
    return lambda code, typed=(): run_cell(kernel, code, typed)


@pytest.fixture
def cell(plain_cell):
    assert plain_cell("%load_ext typelist.tools").text == ""
    return plain_cell


def test_an_expression_is_displayed_briefly_and_evaluated_only_by_the_extension(plain_cell):
    assert plain_cell("sort[[3, 1, 2]]").text == "sort[[3, 1, 2], less]"
    assert plain_cell("evaluate(sort[[3, 1, 2]])").text == "[1, 2, 3]"
    assert len(plain_cell("evaluate(accumulate[[0] * 99, int, pair[_1, _1]])").text) < 2100
    plain_cell("%load_ext typelist.tools")
    assert (
        plain_cell("sort[[3, 1, 2]], plus[N, 1], inc[_1], int").text
        == "([1, 2, 3], plus[N, 1], inc[_1], int)"
    )
    assert plain_cell("head[[]]").text.startswith("error: head: expected a list")


def test_the_extension_brings_the_common_variables_and_replaces_no_name(plain_cell):
    plain_cell("X = 70\n%load_ext typelist.tools")
    assert plain_cell("match_[[X, 2], case_[type_list[Head, Rest], Head]]").text == "70"


def test_a_trace_and_a_profile_are_displayed(plain_cell):
    tree = plain_cell("trace(pair[inc[1], from_python('<b>')])")
    assert "└── inc[1] = 2" in tree.text and tree.html.startswith("<iframe") and "<b>" not in tree.html
    table = plain_cell("profile(head[[]])")
    assert "from memo" in table.text and "<td>head</td>" in table.html and "error: head: " in table.html


def test_running_a_cell_again_leaves_no_stale_result(cell):
    cell(DOUBLE.format("plus"))
    cell('class quad(Template[N], Where[Half]):\n    type: "double[Half]"\n    Half: double[N]')
    cell("twelve = quad[3]\nclass named(twelve): ...")
    assert cell("quad[3], twelve, named").text == "(12, 12, 12)"
    assert cell(DOUBLE.format("times") + "quad[3], twelve, named").text == "(81, 81, 81)"
    assert cell(START + "quad[2]").text == "16"  # new type variables


def test_a_specialization_may_come_late_and_change_its_pattern(cell):
    cell(DOUBLE.format("plus") + "class named(pair[double[1], double[2]]): ...")
    case = "class odd(Specialization[double[{}]]):\n    type: 0\nnamed"
    assert cell(case.format(1)).text == "pair[0, 4]"
    assert cell(case.format(2)).text == "pair[2, 0]"
    assert cell(DOUBLE.format("times") + "named").text == "pair[1, 0]"


def test_no_other_statement_is_run_again(cell):
    cell(DOUBLE.format("plus") + "runs = []")
    cell("class noisy:\n    runs.append(double)\nitem = [double, runs.append(1)][0]\nsix = double[3].type")
    assert cell(DOUBLE.format("times") + "len(runs), six, item is double").text == "(2, 6, False)"


def test_a_faulty_cell_changes_nothing_and_what_a_cell_breaks_is_reported(cell):
    cell(DOUBLE.format("plus") + "four = double[2]")
    assert "'Templat' is not defined" in cell(DOUBLE.format("times").replace("Template", "Templat")).text
    assert cell("four").text == "4"
    assert "four is undefined for now" in cell("class double(Template[N, Half]):\n    type: N").text


def test_the_debugger_reads_from_the_notebook_and_shows_a_cells_source(cell):
    cell(DOUBLE.format("plus"))
    printed = cell("debug(double[4])", typed=["step 2", "quit"]).text
    assert "    2      type: plus[N, N]\n" in printed and "-> call plus[4, 4]" in printed


def test_the_outputs_of_the_first_cells_do_not_replace_the_placeholders(cell):
    for number in range(4):
        cell(f"{number} + 70")
    assert cell("[number for number in Out if number <= 5]").text != "[]"
    assert cell("apply[list_of[_1, _2, _3, _4, _5], 1, 2, 3, 4, 5]").text == "[1, 2, 3, 4, 5]"


def test_a_class_is_not_made_again_for_the_name_of_a_field(cell):
    cell("class point:\n    x: int\nfirst = point")
    assert cell("x = 5\nfirst is point").text == "True"


def test_a_computed_type_follows_its_source_and_a_name_that_was_taken_over_is_left(cell):
    user = "from typing import TypedDict\nclass User(TypedDict):\n    {}: int\n"
    cell(user.format("age") + "Patch = Eval[partial[User]]\nclass mine(User): ...")
    cell("def mine(): return 7")
    assert cell(user.format("size") + "list(Patch.__annotations__), mine()").text == "(['size'], 7)"

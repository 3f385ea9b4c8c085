"""`python -m typelist` with a command."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("plus[2, 3]", "5"),
        ("-1", "-1"),
        ("dict[str, inc[1]]", "dict[str, Literal[2]]"),
        ("  less[1, 2] ", "True"),
        ("[int, [], pair[Literal['a'], None]]", "[int, [], pair[Literal['a'], None]]"),
        ("generate[3000, generator[0, inc]]", str(list(range(3000)))),
    ],
    ids=lambda text: text[:20],
)
def test_eval_prints_what_it_can_read_back(cli, expression, printed):
    assert cli("eval", expression) == cli("eval", printed) == (0, printed + "\n", "")


@pytest.mark.parametrize(
    "expression",
    [
        "str_split[Literal['a,b'], Literal[',']]",
        "transform[[1, 2], and_[less[_1, 2], or_[not_[_1], same_type[[_1], Literal['a']]]]]",
        "transform[[0, 1], switch_[case_[_1, Literal['a']], default_[static_assert[1, Literal['no'], 2]]]]",
        "transform[[pair[1, 2]], match_[_1, case_[pair[Integer[A], one_of[2, 3]], inc[A]]]]",
        "from_union[Literal[1, 2] | list[Literal['a']]]",
        "reverse[iota[16, 0]]",
        "transform[[[1]], is_valid[head[_1]]]",
        "transform[[[1]], transform[_1, in_unit[plus[_1, length[outer[_1]]]]]]",
    ],
    ids=range(8),
)
def test_each_call_that_a_trace_prints_can_be_typed_back(cli, expression):
    rows = cli("trace", expression, "--internals").out.splitlines()[:-1]
    calls = [re.fullmatch(r"[│├└─ ]*(?:\w+: )?(\w+\[.*\]) = (.*?)(  .*)?", row) for row in rows]
    whole = [(call[1], call[2]) for call in calls if call]
    assert whole and [cli("eval", call).out for call, _ in whole] == [f"{result}\n" for _, result in whole]


@pytest.mark.parametrize("items", ["iota[99]", "[pow_[7, 999]]", "str_chars[Literal['a' * 50]]"])
def test_a_call_that_was_cut_says_how_to_get_it_whole(cli, items):
    def call_and_result(*options):
        row = cli("trace", f"reverse[{items}]", "--depth", "1", *options).out.splitlines()[-2]
        return row.removeprefix("└── ").partition("  (+")[0].split(" = ")

    assert "`trace --uncut`" in cli("eval", call_and_result()[0]).err
    call, result = call_and_result("--uncut")
    assert cli("eval", call).out == cli("eval", f"reverse[{items}]").out == f"{result}\n"


def test_an_uncut_value_whose_text_has_no_end_is_still_cut(cli, monkeypatch):
    monkeypatch.setattr("typelist.tools.describing.matching.MOST_PIECES", 1000)
    out = cli("trace", "accumulate[[0] * 99, int, pair[_1, _1]]", "--uncut", "--depth", "0").out
    assert len(out) < 5000 and "...  (+" in out


@pytest.mark.parametrize(
    "function",
    [
        "lambda_[and_[_1, or_[not_[_2], and_[_1, _2]], list_of[_1, 2]]]",
        "lambda_[switch_[case_[_1, Literal['a']], case_[_2, if_[_1, 1, 2]], default_[3]]]",
        "lambda_[static_assert[_1, Literal['no'], type_list[_1, type_list[_1, _2]]]]",
    ],
    ids=range(3),
)
def test_a_function_is_shown_as_it_was_written(cli, function):
    assert cli("eval", function).out == f"{function}\n"


@pytest.mark.parametrize("text", ["hello", "hello world", "id", ""])
def test_a_bare_string_gets_the_hint_literal(cli, text):
    assert f"write Literal[{text!r}]" in cli("eval", f"str_length[{text!r}]").err


def test_profile_hides_the_librarys_helpers_as_trace_does(cli):
    def names(*options):
        *rows, total = cli("profile", "for_[0, less[_, 9], inc]", *options).out.splitlines()[2:]
        assert total.startswith("21 instantiations")
        return {row.split()[0] for row in rows}

    assert (
        names()
        == {"for_", "apply", "less", "inc"}
        == names("--internals") - {"_loop"}
        != names("--internals")
    )


def test_eval_can_spell_the_result_for_a_checker(cli):
    assert cli("eval", "--source", "[inc[1]]").out == "type_list_n[Literal[2]]\n"


@pytest.mark.parametrize("command", ["eval", "trace", "profile"])
@pytest.mark.parametrize(
    ("expression", "status", "said"),
    [
        ("revrse[[1]]", 2, "unknown name 'revrse'; did you mean 'reverse'?"),
        ("Reverse[[1]]", 2, "did you mean 'reverse'?"),
        ("qqqqqq", 2, "unknown name 'qqqqqq'\n"),
        ("inc['lenght[[1]]']", 1, "did you mean 'length'?"),
        ("if[1, 2, 3]", 2, "did you mean 'if_'?"),
        ("max[1, 2]", 2, "did you mean 'max_'?"),
        ("inc(1)", 2, "write inc[...]"),
        ("inc<1>", 2, "write inc[...]"),
        ("inc[1", 2, "never closed"),
        ("inc[1, 2]", 2, "expected 1 argument"),
        ("1.5", 2, "got 1.5"),
        ("", 2, "expected an expression"),
        ("head[[]]", 1, "head: expected a list with at least one item"),
        ("for_[0, true_, inc]", 1, "no result within 99 steps; is this a runaway? If not, use --steps"),
    ],
)
def test_an_error_is_one_line(cli, command, expression, status, said):
    done = cli(command, expression, "--steps", "99")
    assert (done.status, done.err.count("\n")) == (status, 1)
    assert said in done.err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["evl", "1"], "did you mean 'eval'?"),
        (["eval"], "EXPR"),
        (["trace", "1", "--depth", "-1"], "--depth"),
        (["trace", "1", "--filter", "("], "not a regular expression"),
        (["trace", "1", "--html", "no/such/folder.html"], "cannot write no/such/folder.html"),
        (["profile", "1", "--export", "."], "cannot write ."),
        (["eval", "1", "--seconds", "nan"], "--seconds"),
        (["eval", "1", "--import", "no_such_module"], "cannot import no_such_module"),
        (["eval", "1", "--import", "no_such_file.py"], "cannot import no_such_file.py"),
    ],
)
def test_a_bad_option_is_one_line(cli, arguments, said):
    done = cli(*arguments)
    assert (done.status, done.err.count("\n")) == (2, 1)
    assert said in done.err


def test_the_chain_is_there_on_request(cli):
    assert "\n  in head[[]] at " in cli("eval", "head[[]]", "--chain").err


@pytest.mark.parametrize("command", [[], ["eval"], ["trace"], ["profile"], ["reference"]])
def test_help(cli, command):
    done = cli(*command, "--help")
    assert done.status == 0 and done.out.startswith(" ".join(["usage: python -m typelist", *command]))


def test_version(cli):
    assert re.fullmatch(r"typelist \d+\.\d+\S*\n", cli("--version").out)


def test_imports_before_and_after_the_command_add_up(cli, tmp_path):
    (tmp_path / "my_numbers.py").write_text("seven = 7\n")
    arguments = ["--import", "my_numbers.py", "eval", "--import", "fractions", "pair[seven, Fraction]"]
    assert cli(*arguments).out == "pair[7, Fraction]\n"


def test_a_file_is_not_mistaken_for_a_module_of_its_name(cli, tmp_path):
    (tmp_path / "json.py").touch()
    assert "another module is called json" in cli("eval", "1", "--import", "json.py").err


def test_trace_options(cli):
    def lines(*options):
        return cli("trace", "transform[[1, 2], inc[_]]", *options).out.splitlines()[:-1]

    top = "transform[[1, 2], lambda_[inc[_1]]] = [2, 3]"
    assert len(lines()) == 5 and not any("_map" in line for line in lines())
    assert lines("--depth", "0") == [f"{top}  (+4 calls)"]
    assert lines("--filter", "inc") == [top, "├── inc[1] = 2", "└── inc[2] = 3"]
    assert lines("--filter", "_map") == [top, "no call below this matches '_map'"]
    assert "_map[[1, 2], " in lines("--internals")[1]
    assert len(lines("--max-nodes", "2")) == 2


def test_a_deep_trace_loses_no_row(cli):
    done = cli("trace", "length[[int] * 60]", "--depth", "99")
    assert done.out.count("length[") == 61


def test_a_failing_expression_still_writes_its_files(cli, tmp_path):
    assert cli("trace", "head[[]]", "--html", "t.html").status == 1
    assert cli("profile", "head[[]]", "--export", "p.json").status == 1
    assert "at least one item" in (tmp_path / "t.html").read_text(encoding="utf-8")
    assert json.loads((tmp_path / "p.json").read_text())["traceEvents"][0]["name"] == "head"


def test_profile_says_what_it_left_out(cli):
    lines = cli("profile", "plus[inc[1], dec[1]]", "--top", "1").out.splitlines()
    assert (lines[0], lines[3]) == ("plus[inc[1], dec[1]] = 2", "... and 2 more; --top shows them")


def test_eval_loads_neither_rich_nor_a_game():
    command = [sys.executable, "-X", "importtime", "-m", "typelist", "eval", "inc[1]"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    loaded = set(re.findall(r"\| +(\w+)", done.stderr))
    assert done.stdout == "2\n" and "typelist" in loaded and not loaded & {"rich", "tictactoe"}


def test_a_missing_dependency_is_one_line():
    command = [sys.executable, "-S", "-E", "-m", "typelist", "trace", "inc[1]"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "pip install" in done.stderr


def test_a_closed_pipe_is_no_error():
    command = [sys.executable, "-m", "typelist", "eval", "[int] * 50_000"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_the_common_names_of_typing_are_at_hand(cli):
    assert cli("eval", "transform[[int], Optional[_1]]") == (0, "[int | None]\n", "")
    assert cli("eval", "same_type[Union[int, Never], int]") == (0, "True\n", "")


@pytest.mark.parametrize("command", ["eval", "trace"])
def test_internals_adds_the_private_helpers_to_the_chain(cli, command):
    assert "in _" not in cli(command, "head[[]]", "--chain").err
    assert "\n  in _" in cli(command, "head[[]]", "--internals").err
    assert "\n  in _" in cli(typed=f"{command} --internals head[[]]").err


def test_a_filter_is_a_pattern_if_it_subscripts_a_name(cli):
    def rows(text):
        return cli("trace", "transform[[1, 2], inc]", "--filter", text).out.splitlines()[1:-1]

    assert rows("inc[2]") == ["└── inc[2] = 3"] and len(rows("in[a-c]")) == 2
    assert "did you mean 'reverse'?" in cli("trace", "1", "--filter", "revrse[_]").err
    assert "plus[1, 1]" in cli(typed="trace --filter plus[_, 1] pair[plus[1, 1], 0]").out.splitlines()[1]


def test_a_filter_may_name_a_template_that_is_not_exported(cli):
    rows = cli("trace", "set_at[1, 9, [1, 2, 3]]", "--filter", "_take[0, _, _]").out.splitlines()[1:-1]
    assert len(rows) == 1 and rows[0].endswith("= [9, 3]")


@pytest.mark.skipif(sys.version_info < (3, 13), reason="type parameters have defaults from 3.13")
def test_the_call_of_a_computed_default_can_be_typed_back(cli):
    typed = """
class halve[N, Odd = modulus[N, 2]](Template): type: N
class even[N](Specialization[halve[N, 0]]): type: divides[N, 2]
trace halve[6]
halve.Odd[7]
"""
    out = cli(typed=typed).out
    assert "halve.Odd[6] = 0" in out and out.endswith("\n1\n")


def test_a_computed_record_can_be_typed_back(cli):
    printed = cli("eval", "partial[TypedDict[{'id': ReadOnly[int]}]]").out
    assert cli("eval", f"keys_of[{printed}]").out == "Literal['id']\n" and "NotRequired" in printed

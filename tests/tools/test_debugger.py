"""The debugger, with its commands piped in."""

import copy
import inspect
import io
import random
import sys
import threading
from typing import Literal

import pytest

import typelist as t
from typelist import Data, Specialization, Template, TypeVar, Where, _, _1
from typelist.tools import debug, register_picture, trace
from typelist.tools.debugger import cursor, movements
from typelist.tools.debugger.breakpoints import Breakpoint
from typelist.tools.debugger.movements import Movement
from typelist.tools.describing import pictures
from typelist.tools.watching import Watcher, read_expression
from typelist.variables import A, B, Head, Tail

N, L, Half, Big, Spare = map(TypeVar, ["N", "L", "Half", "Big", "Spare"])


class fib(Template[N]):
    type: "t.plus[fib[t.dec[N]], fib[t.minus[N, 2]]]"


class fib_0(Specialization[fib[0]]):
    type: Literal[0]


class fib_1(Specialization[fib[1]]):
    type: Literal[1]


class collatz(Template[N], Where[Half, Spare]):
    """One step.

    More words.
    """

    type: t.if_[t.modulus[N, 2], t.inc[t.times[N, 3]], Half]
    Half: t.divides[N, 2]
    Spare: t.negate[Half]


class shares(Template[N, L], Where[Big]):
    type: t.transform[L, t.if_[t.less[_1, 3], t.divides[Big, _1], N]]
    Big: t.times[N, 100]


class twins(Template[L]):
    type: False


class twins_of_pair(Specialization[twins[t.list_of[t.pair[N, N]]]]):
    type: True


class either(Template[N]):
    type: t.if_[N, t.pair["é", 0], t.pair[t.inc[N], t.inc[N]]]


class bar(Data[N]): ...


é = t.inc[N]


@pytest.fixture
def session(monkeypatch, capsys):
    """Gives the answer to each command, after what is printed at the start."""

    def run(expression, *commands):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{command}\n" for command in commands)))
        monkeypatch.setattr(sys, "stderr", sys.stdout)
        debug(expression)
        start, *answers = capsys.readouterr().out.split("(debug) ")
        return [start, *[answer.partition("\n")[2] for answer in answers[:-1]]]

    return run


def event(answer):
    return next(line[3:] for line in answer.splitlines() if line.startswith("-> "))


def marked(answer):
    lines = answer.splitlines()
    [(text, marks)] = [pair for pair in zip(lines, lines[1:], strict=False) if set(pair[1]) == {" ", "^"}]
    return marks.index("^"), text[marks.index("^") : len(marks)]


def test_each_step_says_what_happens_and_marks_it(session):
    answers = session(collatz[6], *["step"] * 7)
    assert list(map(event, answers)) == [
        "call collatz[6]",
        "entered",
        "call modulus[6, 2]",
        "if_: modulus[N, 2] is 0, so Half",
        "call divides[6, 2]",
        "Half = 3",
        "returns 3",
        "finished: 3",
    ]
    assert [marked(answer)[1] for answer in answers[2:6]] == ["t.modulus[N, 2]"] * 2 + ["t.divides[N, 2]"] * 2


def test_the_mark_finds_its_place_in_a_quotation_and_among_equal_expressions(session):
    assert marked(session(fib[2], "s 3")[1])[1] == "fib[t.dec[N]]"
    first, second = map(marked, session(either[0], "s 3", "s")[1:])
    assert first[1] == second[1] == "t.inc[N]" and second[0] - first[0] == len("t.inc[N], ")
    assert marked(session(either[1], "s 3")[1])[1] == "é"


def test_a_frame_has_its_source_its_names_and_its_cases(session):
    _, entered, _, listed = session(collatz[6], "step", "step 4", "list")
    assert "class collatz(" in entered and "One step." in entered and "More words." not in entered
    assert "More words.\n" in listed and "  N = 6\n  Half = 3\n  not computed here so far: Spare\n" in listed
    assert session(fib[1], "step")[1].splitlines()[-4:-1] == [
        "  case fib_0, for fib[0]: no match: 1 is not 0",
        "  case fib_1, for fib[1]: chosen",
        "  case fib, for fib[N]: matches, but is less specific",
    ]


@pytest.mark.parametrize(
    ("argument", "reason"),
    [
        ([t.pair[1, 2]], "N cannot be both 1 and 2"),
        ([int], "int is not pair[N, N]"),
        ([t.pair[1, 1], 2], "[2] is not []"),
    ],
)
def test_a_mismatch_names_the_part_that_does_not_fit(session, argument, reason):
    assert f"no match: {reason}\n" in session(twins[argument], "step")[1]


def test_p_sees_parameters_locals_placeholders_and_the_module(session):
    assert session(collatz[6], "s", "p [N, Spare, fib[Half]]")[2] == "[6, -3, 2]\n"
    assert session(shares[2, [1]], "b divides", "c", "p [_1, N, Big]", "up 2", "p L")[3::2] == [
        "[1, 2, 200]\n",
        "[1]\n",
    ]


def test_next_and_return_go_by_the_selected_frame(session):
    answers = session(fib[80], "b fib[4]", "c", "clear", "n 2", "n", "up 2", "next", "return", "return", "rr")
    assert answers[5].startswith("fib[3] = 2\n")
    assert list(map(event, answers[6:])) == [
        "call fib[5]",
        "call minus[6, 2]",
        "returns 8",
        "returns 13",
        "entered",
    ]


def test_a_breakpoint_is_a_pattern_and_works_in_both_directions(session):
    answers = session(
        fib[5], "break plus[N, N]", "break fib_0", "c", "c", "c", "rc", "clear 2", "c 9", "rc 9"
    )
    assert [answer.split(":")[0] for answer in answers[3:7]] == [f"breakpoint {n}" for n in (2, 1, 2, 1)]
    assert list(map(event, [answers[4], *answers[8:]])) == ["call plus[1, 1]", "finished: 5", "at the start"]


def test_a_breakpoint_that_is_never_hit_does_not_unfold_the_memo(session):
    answers = session(fib[80], "break plus[0, 0]", "continue", "reverse continue")
    assert list(map(event, answers[2:])) == ["finished: 23416728348467685", "at the start"]


def test_a_breakpoint_is_found_in_a_function_that_was_passed_inside_data(session):
    expression = t.transform[[t.pair[t.lambda_[fib[_1]], 3]], t.apply[t.first[t.outer[_1]], 2]]
    assert "> fib[1]" in session(expression, "break fib[1]", "continue")[2]


@pytest.mark.parametrize("movement", ["continue", "next", "step 99"])
def test_a_failure_opens_at_the_failing_frame(session, movement):
    _, failed, where, before = session(shares[2, [5, 0]], movement, "where", "rs")
    assert event(failed) == "error: divides: cannot divide 200 by zero" and "  _1 = 0\n" in failed
    assert marked(failed)[1] == "t.divides[Big, _1]" and event(before) == "call divides[200, 0]"
    assert [line[2:].split("[")[0] for line in where.splitlines()] == [
        "evaluating shares",
        "shares",
        "transform",
        "apply",
    ]


def test_an_error_names_the_operation_and_not_its_helper(session):
    for expression in t.pair[1, t.head[[]]], t.transform[[[1], []], t.head], t.head[[]]:
        assert event(session(expression, "c")[1]).startswith("error: head: expected a list")


def test_an_error_that_is_caught_stops_only_on_request(session):
    expression = t.is_valid[collatz[str]]
    assert event(session(expression, "c")[1]) == "finished: False"
    _, _, caught, end = session(expression, "break on error", "c", "c")
    assert "> collatz[str]" in caught and "is_valid catches it" in caught and event(end) == "finished: False"


def test_a_library_operation_that_is_debugged_itself_shows_its_helpers(session):
    assert "> _take[0, " in session(t.set_at[1, 9, [1, 2, 3]], "break _take[0, _, _]", "continue")[2]
    rows = trace(t.set_at[1, 9, [1, 2, 3]]).children[0].to_data()["children"]
    assert [row["result"] for row in rows if row["children"]] == ["1", "[3]", "[1, 9, 3]"]


def test_the_library_is_entered_only_on_request(session):
    assert "`internals`" in session(shares[1, []], "step 2", "step")[2]
    assert "> transform[[], " in session(shares[1, []], "step 2", "internals", "step")[3]


@pytest.mark.parametrize(
    "command",
    [
        "stpe",
        "inc[1]",
        "step x",
        "step 0",
        "up",
        "down",
        "reverse",
        "p",
        "p 1 +",
        "p nothing",
        "p head[[]]",
        "break 5",
    ]
    + [
        "break if_",
        "break match_",
        "break fib if",
        "break fib if less[",
        "break nowhere.py:3",
        "break test_debugger.py:1",
        "break pair[_, _]",
        "break fib[inc[N]]",
        "break fib[",
        "clear 3",
        "help me",
        "list 3",
        "internals 2",
        "!",
    ],
)
def test_a_bad_command_gets_one_line_and_the_debugger_goes_on(session, command):
    _, answer, end = session(fib[3], command, "continue")
    assert answer.startswith("error: ") and answer.count("\n") == 1 and event(end) == "finished: 2"


def test_the_words_of_gdb_work_too(session):
    ours = "break fib[2]", "continue", "p N", "where", "clear 1", "return", "reverse return", "step 2"
    theirs = "b fib[2]", "cont", "print N", "backtrace", "delete 1", "finish", "reverse-finish", "s\t2"
    answers = session(fib[4], *theirs)
    assert answers == session(fib[4], *ours) and not any("error" in answer for answer in answers)


def test_uncut_prints_calls_that_can_be_typed_back(session):
    items = list(range(99))
    frame, call = session(shares[1, items], "step 2", "uncut")[2].splitlines()
    assert frame == f"shares[1, {items}]" and call.startswith(f"-> call transform[{items}, lambda_[")
    assert event(session(shares[1, items], f"break {frame}", "continue")[2]) == "entered"


def test_a_runaway_can_be_stepped_through_and_stops_at_the_limit(session):
    with t.limits(steps=500):
        _, limited, _, deep, back = session(t.pair[fib[-1], 0], "c", "b fib[0]", "c", "rr 2")
    assert "no result within 500 steps" in limited and "no result within 500 steps" in deep
    assert "> fib[-" in back and event(back) == "entered"


def test_the_time_limit_does_not_stop_a_search_that_is_sure_to_end(session):
    loop = t.for_[0, t.less[_, 1500], t.inc]
    t.evaluate(loop)
    with t.limits(seconds=0):
        assert event(session(loop, "break inc[1499]", "continue")[2]) == "call inc[1499]"


def test_ruling_out_a_runaway_takes_little_memory(session, monkeypatch):
    class deep(Template[N]):
        type: "t.if_[N, t.inc[deep[t.dec[N]]], 0]"

    def time_out_once(*arguments):
        monkeypatch.setattr(cursor.Cursor, "_walk", walk)
        raise t.LimitError("out of time", "seconds")

    walk = cursor.Cursor._walk
    monkeypatch.setattr(cursor.Cursor, "_walk", time_out_once)
    monkeypatch.setattr(cursor, "TRIAL_BYTES", 1e5)
    before = t.stats().instantiations
    assert "> deep[1000000]" in session(t.inc[deep[10**6]], "step")[1]
    assert t.stats().instantiations - before < 50_000


def test_a_limit_does_not_lose_the_results_of_the_frames_above():
    walker = cursor.Cursor(read_expression(t.pair[fib[3], fib[-1]], {}))
    settings = False, [Breakpoint("fib[99]", globals())]
    with t.limits(steps=50), pytest.raises(t.LimitError):
        walker.walk(Movement("continue", 0, *settings), False)
    assert walker._kept[0].steps[1].result == 2


def test_waiting_for_a_command_holds_up_no_thread(monkeypatch):
    results = []

    def typed(prompt):
        other = threading.Thread(target=lambda: results.append(t.to_python(fib[len(results)])), daemon=True)
        other.start()
        other.join(30)
        return "step" if len(results) < 4 and not other.is_alive() else "quit"

    monkeypatch.setattr("builtins.input", typed)
    debug(t.in_unit[fib[5]])
    assert results == [0, 1, 1, 2]


def test_a_picture_is_drawn_under_a_value_and_its_parts(session, monkeypatch):
    monkeypatch.setattr(pictures, "_drawers", {})
    register_picture(bar[_], lambda value: "\n".join(["#" * (6 // t.to_python(value)[0])] * 2))
    both, faulty = session(fib[1], "p pair[bar[2], [bar[3]]]", "p bar[0]")[1:]
    assert [line.split() for line in both.splitlines()[1:]] == [["###", "##"]] * 2
    assert "no picture: ZeroDivisionError" in faulty


# match_, and breakpoints with a line or a condition


class walk(Template[L, N], Where[Head, Tail, A, B]):
    """Adds up numbers."""

    type: """t.match_[
        L,
        t.case_[[], N],
        t.case_[t.type_list[t.pair[N, _], Tail], walk[Tail, N]],
        t.case_[t.type_list[t.Integer[Head], Tail], t.if_[
            t.less[Head, 0],
            -1,
            walk[Tail, t.plus[N, Head]],
        ]],
        t.case_[[t.str_concat[A, Literal["."], B]], t.transform[[1, 2],
            t.pair[A, t.inc[_1]]
        ]],
    ]"""


def line_of(text):
    lines, first = inspect.getsourcelines(walk)
    return f"test_debugger.py:{first + next(n for n, line in enumerate(lines) if text in line)}"


def test_each_case_of_a_match_says_why_it_did_or_did_not_fit(session):
    answers = session(walk[[t.pair[1, 2]], 0], "step 2", *["step"] * 4)[1:]
    assert list(map(event, answers[:3])) == [
        "match_: [pair[1, 2]] does not fit []",
        "match_: [pair[1, 2]] does not fit type_list[pair[N, _], Tail] (N cannot be both 0 and 1)",
        "match_: [pair[1, 2]] does not fit type_list[Integer[Head], Tail] (pair[1, 2] is not Integer[Head])",
    ]
    assert [marked(answer)[1] for answer in answers[:2]] == ["[]", "t.type_list[t.pair[N, _], Tail]"]
    assert event(answers[4]).startswith("error: walk: no case fits [pair[1, 2]]")


def test_the_variables_of_a_case_are_among_the_frames(session):
    _, fits, variables, printed = session(walk[[Literal["a.b"]], 0], "step 5", "args", "p str_concat[B, A]")
    assert "fits list_of[str_concat[A, Literal['.'], B]] with A = Literal['a'], B = Literal['b']," in fits
    assert "  B = Literal['b']\n" in variables and printed == "Literal['ba']\n"


@pytest.mark.parametrize(
    ("breakpoint", "stops"),
    [
        ("walk[type_list[one_of[2, 3], _], _]", ["entered"] * 2),
        ("walk[[str_concat[_, Literal['b']]], Integer[N]]", ["entered"]),
        ("walk if less[0, N]", ["entered"] * 2),
        ("walk[type_list[X, _], _] if same_type[X, Literal['a if b']]", []),
        ("plus[X, Y] if less[X, Y]", ["call plus[0, 2]", "call plus[2, 3]"]),
        ("inc[X] if equal_to[X, 2]", ["call inc[2]"]),
        (line_of("class walk"), ["entered"] * 4),
        (line_of("type:") + " if equal_to[N, 5]", ["entered"]),
        (line_of("t.pair[N, _]"), ["match_: [pair[0, 0], 2, 3, Literal['a.b']] fits"]),
        (line_of("t.plus"), ["call plus[0, 2]", "call plus[2, 3]"]),
        (line_of("t.less") + " if equal_to[Head, 3]", ["call less[3, 0]"]),
        (line_of("t.inc"), ["call inc[1]", "call inc[2]"]),
        (line_of("-1"), []),
    ],
    ids=range(13),
)
def test_a_breakpoint_takes_any_pattern_or_a_line_and_a_condition(session, breakpoint, stops):
    moves = ["continue"] * (len(stops) + 1) + ["reverse continue"] * (len(stops) + 1)
    answers = session(walk[[t.pair[0, 0], 2, 3, Literal["a.b"]], 0], f"break {breakpoint}", *moves)[2:]
    expected = [*stops, "finished", *stops[::-1], "at the start"]
    assert [event(answer)[: len(start)] for answer, start in zip(answers, expected, strict=True)] == expected


def test_a_line_with_only_a_value_stops_at_the_branch_that_chooses_it(session):
    stop = session(walk[[1, -5], 0], f"break {line_of('-1')}", "continue")[2]
    assert event(stop) == "if_: less[Head, 0] is True, so -1"


def test_a_line_with_no_file_is_in_the_frames_file(session):
    stop = session(walk[[2], 0], "step", f"break {line_of('t.plus').partition(':')[2]}", "continue")[3]
    assert event(stop) == "call plus[0, 2]"


def test_where_gives_the_line_that_each_frame_has_come_to(session):
    _, outer, inner = session(walk[[2], 0], "break walk[[], _]", "continue", "where")[3].splitlines()
    assert outer.endswith(line_of("walk[Tail, t.plus")) and inner.endswith(line_of("class walk"))


def test_a_condition_in_a_specialization_sees_the_templates_parameters(session):
    assert "> fib[1]" in session(fib[3], "break fib if less[N, 2]", "continue")[2]


def test_a_condition_that_fails_stops_and_says_why(session):
    stop = session(fib[3], "break fib if less[Nn, 2]", "continue")[2]
    assert stop.startswith("error: in the condition less[Nn, 2]: unknown name 'Nn'") and "> fib[3]" in stop


# The cursor, against the tracer


def positions(walker, word, is_reverse, settings):
    while walker.walk(Movement(word, walker.depth, *settings), is_reverse):
        yield tuple(walker.path)


@pytest.mark.parametrize("internals", [False, True])
@pytest.mark.parametrize(
    "expression",
    [
        t.sort[[3, 1, 2], t.greater[_, _]],
        t.transform[[1, 2, 3], t.compose[collatz, fib]],
        t.for_[6, t.greater[_, 1], collatz],
        t.pair[t.is_valid[shares[1, [0]]], t.in_unit[shares[2, [1, 5]]]],
        shares[1, [1, 0]],
    ],
    ids=range(5),
)
def test_backwards_is_forwards_reversed_even_when_few_frames_are_kept(expression, internals, monkeypatch):
    monkeypatch.setattr(cursor, "FRAMES_KEPT", 2)
    walker, settings = cursor.Cursor(read_expression(expression, {})), (internals, [])
    forwards = [(0,), *positions(walker, "step", False, settings)]
    last, root = walker.step(walker.depth), trace(expression)
    assert hasattr(last, "error") if root.error else last.value == read_expression(root.result, {})
    assert [forwards[-1], *positions(walker, "step", True, settings)] == forwards[::-1]


def test_continue_stops_at_each_matching_call_of_the_trace():
    items = random.Random(1).sample(range(1, 99), 20)
    expression = t.transform[items, t.for_[_1, t.greater[_, 90], collatz]]
    calls = [node for node in trace(expression).walk() if node.template is collatz]
    walker = cursor.Cursor(read_expression(expression, {}))
    settings = False, [Breakpoint("collatz", globals())]
    stopped = [
        walker.frame(walker.depth).current.args for _ in positions(walker, "continue", False, settings)
    ]
    assert stopped == [(node.args[0].value,) for node in calls] != []


def test_a_deep_recursion_keeps_few_frames(monkeypatch):
    monkeypatch.setattr(cursor, "FRAMES_KEPT", 50)
    walker = cursor.Cursor(read_expression(t.for_[0, t.true_, t.inc], {}))
    pattern = Breakpoint("t.inc[2500]", globals())
    assert walker.walk(Movement("continue", 0, False, [pattern]), False)
    assert walker.depth > 2500 and len(walker._kept) < 110


def test_arguments_that_are_refused_fail_in_the_templates_own_frame(session):
    class of_pair(Template[t.pair[N, L]]):
        type: N

    failed = session(of_pair[3], "continue")[1]
    assert "class of_pair(" in failed and event(failed) == "error: of_pair: expected pair[N, L], got 3"


# Long movements, against single steps


class total(Template[N]):
    type: "t.if_[N, t.plus[N, total[t.dec[N]]], t.divides[1, 1]]"


class sinks(Template[N], memoised=False):
    type: "t.if_[t.not_[N], t.divides[1, N], sinks[t.dec[N]]]"


class lazily(Template[N, L], Where[Big]):
    type: t.transform[L, t.if_[t.less[_1, 3], t.inc[Big], t.apply[t.pair, N, t.inc[_1]]]]
    Big: total[N]


WALKED = [
    t.for_[0, t.less[_, 9], t.inc],
    t.for_[6, t.greater[_, 1], collatz],
    t.pair[fib[6], total[9]],
    t.pair[t.is_valid[t.pair[total[3], sinks[8]]], t.in_unit[t.inc[sinks[7]]]],
    t.transform[[2, 3], lazily[_1, [1, 5, 2]]],
    t.sort[[3, 1, 4, 2], t.less[t.inc[_1], t.inc[t._2]]],
    t.accumulate[[[1], [2], [3], [4], [], [5]], 0, t.plus[_1, t.head[t._2]]],
]
BREAKPOINTS = [
    "inc",
    "inc[2]",
    "plus[_, 3]",
    "dec[7]",
    "divides",
    "fib[2]",
    "total[5]",
    "sinks",
    "collatz[4]",
]
BREAKPOINTS += ["total if less[N, 3]", "on error"]


@pytest.mark.parametrize("internals", [False, True])
@pytest.mark.parametrize("expression", WALKED, ids=range(len(WALKED)))
def test_any_movement_stops_where_single_steps_would(expression, internals, monkeypatch):
    monkeypatch.setattr(cursor, "FRAMES_KEPT", 2)
    monkeypatch.setattr(movements, "CALLS_REMEMBERED", 4)
    walker, chance = cursor.Cursor(read_expression(expression, {})), random.Random(1)

    def here():
        return tuple(walker.path), walker.step(walker.depth), copy.copy(walker.frame(walker.depth))

    every, one_step = [here()], Movement("step", 0, internals, [])
    one_step.stops_at = lambda frame, index: True  # also at those that are hidden
    one_step.leave = lambda call, frame: None
    while walker.walk(one_step, False):
        every.append(here())
    at = len(every) - 1
    patterns = [Breakpoint(it, vars(t) | globals()) for it in BREAKPOINTS]
    for _round in range(30):
        picked = chance.sample(patterns, 2)
        settings = internals, picked[: chance.randrange(3)]
        word, is_reverse = chance.choice(["step", "next", "return", *["continue"] * 3]), chance.random() < 0.5
        depth = chance.choice([walker.depth, chance.randint(0, walker.depth)])
        ahead = range(at - 1, -1, -1) if is_reverse else range(at + 1, len(every))
        rule = Movement(word, depth, *settings)
        stopping = (index for index in ahead if rule.stops_at(every[index][2], every[index][0][-1]))
        at = next(stopping, 0 if is_reverse else len(every) - 1)
        walker.walk(Movement(word, depth, *settings), is_reverse)
        assert placed(*here()) == placed(*every[at])


def placed(path, step, frame):
    return path, type(step), frame.depth, frame.level, frame.shown_caller, frame.is_tried


@pytest.mark.parametrize(
    ("expression", "commands"),
    [
        (
            t.for_[0, t.less[_, 5000], t.inc],
            ["b inc[4999]", "c", "s 3", "rs", "clear", "b inc[3]", "rc", "c"],
        ),
        (total[5000], ["b total[0]", "c", "b plus[4990, _]", "c", "rc", "rc"]),
        (sinks[5000], ["c", "rs", "c 2", "c"]),
    ],
    ids=["loop", "recursion", "error"],
)
def test_a_long_movement_takes_work_in_proportion(session, monkeypatch, expression, commands):
    monkeypatch.setattr(cursor, "FRAMES_KEPT", 20)
    before = t.stats().instantiations
    answers = session(expression, *commands)
    assert not any(answer.startswith("error") for answer in answers)
    assert t.stats().instantiations - before < 30 * 5000


@pytest.mark.parametrize("is_reverse", [False, True])
def test_a_movement_that_is_interrupted_can_be_resumed(monkeypatch, is_reverse):
    monkeypatch.setattr(cursor, "FRAMES_KEPT", 3)
    walker = cursor.Cursor(read_expression(t.pair[total[20], fib[4]], {}))
    settings = False, [Breakpoint("t.plus", globals())]
    expected = list(positions(walker, "continue", False, settings))
    if not is_reverse:
        walker.walk(Movement("continue", 0, False, []), True)
    chance, record, stops, interrupts = random.Random(1), Watcher.record, [], 0

    def record_or_interrupt(watcher, step):
        if chance.random() < 0.05:
            raise KeyboardInterrupt
        record(watcher, step)

    monkeypatch.setattr(Watcher, "record", record_or_interrupt)
    while len(stops) < len(expected):
        try:
            assert walker.walk(Movement("continue", 0, *settings), is_reverse)
            stops.append(tuple(walker.path))
        except KeyboardInterrupt:
            interrupts += 1
    assert stops == (expected[::-1] if is_reverse else expected) and interrupts > 5


def test_an_error_that_is_not_caught_is_the_end(session):
    _, failed, again, before = session(sinks[3], "continue", "continue", "reverse step")
    assert event(failed) == "error: divides: cannot divide 1 by zero" and again.startswith("this is the end")
    assert event(before) == "call divides[1, 0]"

"""Threads that evaluate at once."""

import contextlib
import gc
import itertools
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.library.support import N, error_of
from typelist import (
    Template,
    _,
    dec,
    empty_list,
    evaluate,
    for_,
    from_python,
    if_,
    inc,
    less,
    limits,
    plus,
    random_shuffle,
    sort,
    stats,
    to_python,
    true_,
    type_list,
    unit,
)
from typelist.core.run.resources import evaluator_lock, units

THREADS = 4


@pytest.fixture(autouse=True)
def frequent_switches():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(interval)


def in_threads(work):
    barrier = threading.Barrier(THREADS)

    def start(number):
        barrier.wait()
        return work(number)

    settings = sys.getrecursionlimit(), gc.isenabled()
    with ThreadPoolExecutor(THREADS) as pool:
        results = list(pool.map(start, range(THREADS)))
    assert (sys.getrecursionlimit(), gc.isenabled()) == settings
    return results


def test_threads_get_the_same_object():
    class down_from(Template[N]):
        type: if_[N, type_list[N, "down_from[dec[N]]"], empty_list]

    results = in_threads(lambda number: evaluate(down_from[20_000]))
    assert {id(result) for result in results} == {id(from_python(list(range(20_000, 0, -1))))}


def test_the_work_of_all_threads_is_counted():
    class sum_from(Template[N]):
        type: if_[less[N, 10**6], 0, plus[N, "sum_from[plus[N, -THREADS]]"]]

    before = stats().instantiations
    in_threads(lambda number: evaluate(sum_from[10**6 + 3000 * THREADS + number]))
    assert stats().instantiations - before == 3002 * THREADS


def test_a_limit_holds_only_in_its_own_thread():
    def work(number):
        if number:
            return to_python(for_[number, less[_, 50_000], inc])
        with limits(steps=10_000):
            return error_of(for_[0, true_, inc]).resource

    assert in_threads(work) == ["steps", 50_000, 50_000, 50_000]


def test_a_unit_in_one_thread_breaks_no_identity_in_another():
    def work(number):
        for size in range(100, 115):
            numbers = list(range(size))
            with unit():
                held = evaluate(sort[random_shuffle[number, numbers]])
            assert held is from_python(numbers)
        return held

    assert len({id(result) for result in in_threads(work)}) == 1


def test_ctrl_c_at_the_start_of_any_call_in_a_unit_leaves_the_turn_free(monkeypatch):
    monkeypatch.setattr(units, "_open_scopes", units._open_scopes.copy())  # an interrupted unit may stay open

    def press_ctrl_c(frame, event, argument):
        if event == "call" and next(calls) == moment:
            raise KeyboardInterrupt

    for moment in range(1, 30):  # noqa: B007
        calls = itertools.count(1)
        with contextlib.suppress(KeyboardInterrupt):
            try:
                sys.setprofile(press_ctrl_c)
                with unit():
                    pass
            finally:
                sys.setprofile(None)
        assert not evaluator_lock.is_mine()


FIRST_USE = """
import sys, threading, typelist as tl
N, is_loading, is_evaluating = tl.TypeVar("N"), threading.Event(), threading.Event()

class Pause:
    def find_spec(self, name, path, target):  # one thread is part way through loading the package
        if name.startswith("typelist.computed.") and not is_loading.is_set():
            is_loading.set()
            is_evaluating.wait()

def signal(value):
    is_evaluating.set()
    return value

class quoted(tl.Template[N]):
    type: "signal(tl).as_union[tl.list_of[N, None]]"

class imported(tl.Template[N]):
    type: "signal(__import__)('typelist.computed.unions').computed.unions.as_union[tl.list_of[N, None]]"

sys.meta_path.insert(0, Pause())
threading.Thread(target=lambda: tl.Eval, daemon=True).start()
is_loading.wait()
print(tl.to_python(globals()[sys.argv[1]][int]) == int | None)
"""


@pytest.mark.parametrize("template", ["quoted", "imported"])
def test_a_quotation_may_need_a_module_that_another_thread_is_loading(template):
    assert subprocess.check_output([sys.executable, "-c", FIRST_USE, template], timeout=60).strip() == b"True"


IMPORTING_FIELD = """
import importlib, threading, typing, typelist as tl
is_loading, is_reading = threading.Event(), threading.Event()

def load():
    is_reading.set()
    return importlib.import_module("evaluating")

class Row(typing.TypedDict):
    size: "load().Size"

threading.Thread(target=lambda: importlib.import_module("evaluating"), daemon=True).start()
is_loading.wait()
print(tl.to_python(tl.fields[Row]) == [("size", int)])
"""
EVALUATING = """
import __main__, typelist as tl
__main__.is_loading.set()
__main__.is_reading.wait()
Size = tl.evaluate(tl.head[[int]])
"""


def test_so_may_the_annotation_of_a_field(tmp_path):
    (tmp_path / "evaluating.py").write_text(EVALUATING)
    (tmp_path / "program.py").write_text(IMPORTING_FIELD)
    assert subprocess.check_output([sys.executable, tmp_path / "program.py"], timeout=60).strip() == b"True"


LAZY = """
import importlib, threading, typelist as tl
is_loading, is_reading = threading.Event(), threading.Event()

def load():
    is_reading.set()
    return importlib.import_module("evaluating")

threading.Thread(target=lambda: importlib.import_module("evaluating"), daemon=True).start()
is_loading.wait()
{}
print(tl.to_python(lazy[str]) is int)
"""


def since(minor, source, name):
    needs = pytest.mark.skipif(sys.version_info < (3, minor), reason=f"lazy only from 3.{minor} on")
    return pytest.param(source, marks=needs, id=name)


@pytest.mark.parametrize(
    "lazy",
    [
        since(12, "type lazy[T] = load().Size", "alias"),
        since(12, "type inner = load().Size\ntype lazy[T] = inner", "inner alias"),
        since(13, "type lazy[T, Size = load().Size] = Size", "default"),
        since(14, "class lazy[T](tl.Template):\n    type: load().Size", "annotation"),
        since(
            14,
            "class base[T](tl.Template): ...\nlazy = base\n"
            "class special(tl.Specialization[base[str]]):\n    type: load().Size",
            "specialization",
        ),
    ],
)
def test_so_may_whatever_python_evaluates_lazily(lazy, tmp_path):
    (tmp_path / "evaluating.py").write_text(EVALUATING)
    (tmp_path / "program.py").write_text(LAZY.format(lazy))
    assert subprocess.check_output([sys.executable, tmp_path / "program.py"], timeout=60).strip() == b"True"

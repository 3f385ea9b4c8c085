"""An evaluation leaves the process as it found it, while it runs and however it ends."""

import contextlib
import gc
import json
import multiprocessing
import random
import signal
import subprocess
import sys
import threading
import time

import pytest

from tests.library.support import N, assert_gives, error_of
from typelist import (
    LimitError,
    Template,
    _,
    dec,
    empty_list,
    evaluate,
    for_,
    head,
    if_,
    inc,
    is_valid,
    less,
    limits,
    stats,
    true_,
    unit,
)
from typelist.core.run.kernel import Kernel


class endless(Template[N]):
    type: inc["endless[inc[N]]"]


def interrupt(runaway):
    begun = stats().instantiations

    def press_ctrl_c():
        while stats().instantiations < begun + 20_000:
            time.sleep(0.001)
        signal.raise_signal(signal.SIGINT)

    user = threading.Thread(target=press_ctrl_c, daemon=True)
    user.start()
    with pytest.raises(KeyboardInterrupt):
        evaluate(runaway)
    user.join()


def run_out_of_steps():
    with limits(steps=10_000):
        error_of(endless[0])


ENDINGS = {
    "result": lambda: evaluate(for_[0, less[_, 4321], inc]),
    "error": lambda: error_of(head[empty_list]),
    "limit": run_out_of_steps,
    "ctrl-c in a loop": lambda: interrupt(for_[0, true_, inc]),
    "ctrl-c in a recursion": lambda: interrupt(endless[0]),
}


@pytest.fixture(params=[True, False], ids=["collecting", "not collecting"])
def own_settings(request):
    recursion_limit = sys.getrecursionlimit()
    sys.setrecursionlimit(1234)
    if not request.param:
        gc.disable()
    yield 1234, request.param
    sys.setrecursionlimit(recursion_limit)
    gc.enable()


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_settings_are_untouched_and_the_evaluator_still_works(ending, own_settings):
    with unit():
        ENDINGS[ending]()
        assert (sys.getrecursionlimit(), gc.isenabled()) == own_settings
        assert_gives(for_[0, less[_, 3000], inc], 3000)


def evaluate_until_alarm(expression, seconds):
    signal.setitimer(signal.ITIMER_REAL, seconds)
    while signal.getitimer(signal.ITIMER_REAL)[0]:
        evaluate(expression)
    time.sleep(0.1)  # the signal may still be on its way


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs an interval timer")
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_ctrl_c_while_an_evaluation_starts_or_ends(own_settings):
    moments = random.Random(0)
    expression = inc[1]  # so little work that most of the time goes on starting and ending
    handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for _press in range(1000):
            with contextlib.suppress(KeyboardInterrupt):
                evaluate_until_alarm(expression, moments.uniform(1e-5, 2e-4))
            assert (sys.getrecursionlimit(), gc.isenabled()) == own_settings
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)
    other = threading.Thread(target=evaluate, args=[expression], daemon=True)
    other.start()
    other.join(60)
    assert not other.is_alive()


@contextlib.contextmanager
def evaluation_in_another_thread(**budget):
    """Deep and long, and under way for the whole block. Gives a list that gets the resource that ended it."""
    ended_by, is_over = [], threading.Event()

    class until_over(Template[N], _kernel=Kernel(lambda args: int(not is_over.is_set()))): ...

    class deep(Template[N]):
        type: if_[N, inc["deep[dec[N]]"], for_[0, until_over, inc]]

    def work():
        try:
            with limits(**budget):
                evaluate(deep[5000])
        except LimitError as error:
            ended_by.append(error.resource)

    begun, thread = stats().instantiations, threading.Thread(target=work)
    thread.start()
    try:
        while stats().instantiations < begun + 10_000:
            time.sleep(0.001)
        yield ended_by
    finally:
        is_over.set()
        thread.join()


def test_another_thread_sees_no_change_of_settings_and_keeps_its_own():
    before = sys.getrecursionlimit()
    try:
        with evaluation_in_another_thread():
            assert (sys.getrecursionlimit(), gc.isenabled()) == (before, True)
            with pytest.raises(RecursionError):
                json.loads("[" * 200_000)
            sys.setrecursionlimit(5000)
            gc.disable()
        assert (sys.getrecursionlimit(), gc.isenabled()) == (5000, False)
    finally:
        sys.setrecursionlimit(before)
        gc.enable()


def test_what_another_thread_allocates_is_not_billed_to_an_evaluation():
    with evaluation_in_another_thread(memory=20e6) as ended_by:
        held = b"x" * 60_000_000
        steps = stats().instantiations
        while stats().instantiations < steps + 200_000 and not ended_by:
            time.sleep(0.001)
    assert held and ended_by == []


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_child_that_is_forked_during_an_evaluation_can_evaluate():
    with evaluation_in_another_thread():
        child = multiprocessing.get_context("fork").Process(target=evaluate, args=[inc[98765]], daemon=True)
        child.start()
    child.join(60)
    assert child.exitcode == 0


def test_deep_recursion_from_a_caller_that_is_near_the_recursion_limit():
    class depth(Template[N]):
        type: if_[N, inc["depth[dec[N]]"], 0]

    def descend(frames):
        return descend(frames - 1) if frames else assert_gives(depth[5000], 5000)

    descend(sys.getrecursionlimit() - 200)


def time_out(number, frame):
    raise TimeoutError


class Alarm:
    def ring(self, *args):
        raise NameError("an error of a kind that annotations raise too")


@pytest.mark.parametrize(("handler", "kind"), [(time_out, TimeoutError), (Alarm().ring, NameError)])
@pytest.mark.parametrize("use", ["quoted[1]", "fields[Record]", "parameters[function]"])
def test_a_signal_handlers_error_in_an_annotation_reaches_the_caller(handler, kind, use, module):
    mine = module("""
        import signal
        N, pending = TypeVar("N"), [signal.SIGINT]
        def interrupted(hint):
            while pending:
                signal.raise_signal(pending.pop())
            return hint
        class quoted(Template[N]):
            type: "interrupted(int)"
        class Record(NamedTuple):
            id: "interrupted(int)"
        def function(id: "interrupted(int)"): ...
    """)
    before = signal.signal(signal.SIGINT, handler)
    try:
        with pytest.raises(kind):
            evaluate(is_valid[eval(use, vars(mine))])
    finally:
        signal.signal(signal.SIGINT, before)
    assert_gives(is_valid[eval(use, vars(mine))], True)


CAUGHT_INTERRUPT = """
from signal import SIGINT, raise_signal
from typelist import evaluate, inc
try:
    evaluate(inc["raise_signal(SIGINT)"])
except KeyboardInterrupt:
    print("caught")
"""


def test_a_program_that_catches_ctrl_c_in_a_forward_reference_exits_normally():
    assert subprocess.check_output([sys.executable, "-c", CAUGHT_INTERRUPT], text=True) == "caught\n"

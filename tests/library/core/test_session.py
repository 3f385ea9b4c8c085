"""An evaluation leaves the interpreter as it found it, however it ends."""

import _thread
import contextlib
import gc
import random
import signal
import sys
import threading
import time

import pytest

from tests.library.support import N, assert_gives, error_of
from typelist import Template, _, empty_list, evaluate, for_, head, inc, less, limits, stats, true_, unit


class endless(Template[N]):
    type: inc["endless[inc[N]]"]


def interrupt(runaway):
    begun = stats().instantiations

    def press_ctrl_c():
        while stats().instantiations < begun + 20_000:
            time.sleep(0.001)
        _thread.interrupt_main()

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
def test_the_settings_are_restored_and_the_evaluator_still_works(ending, own_settings):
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

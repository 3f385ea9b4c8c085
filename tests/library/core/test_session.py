"""An evaluation leaves the interpreter as it found it, however it ends."""

import _thread
import gc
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

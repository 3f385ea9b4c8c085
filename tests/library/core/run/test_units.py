import gc
import sys
import weakref

import pytest

from tests.library.support import A, N, assert_gives
from typelist import (
    Specialization,
    Template,
    TemplateError,
    _1,
    apply,
    bind1st,
    dec,
    empty_list,
    evaluate,
    from_python,
    generate,
    generator,
    head,
    if_,
    in_unit,
    inc,
    minus,
    pair,
    plus,
    reverse,
    stats,
    str_length,
    tail,
    to_python,
    transform,
    unit,
)
from typelist.core.run.resources.leftovers import leftovers


def term_of(result):
    return weakref.ref(result.__term__)


def numbers_from(start, size=3):
    return generate[size, generator[start, inc]]


def test_a_unit_frees_its_results_and_not_earlier_ones():
    earlier = term_of(evaluate(numbers_from(7100)))
    with unit():
        inside = term_of(evaluate(reverse[numbers_from(7100)]))
        assert inside() is not None
    assert inside() is None
    assert earlier() is not None


def test_a_held_result_keeps_its_identity_and_so_do_its_parts():
    with unit():
        held = evaluate(numbers_from(7200))
        function = evaluate(bind1st[minus, 7200])
    with unit():
        assert evaluate([7200, 7201, 7202]) is held
        assert evaluate(tail[held]) is evaluate([7201, 7202])
    assert evaluate(bind1st[minus, 7200]) is function
    assert_gives(apply[function, 1], 7199)


def test_what_outlives_an_inner_unit_is_freed_by_the_outer_one():
    with unit():
        with unit():
            held = evaluate(numbers_from(7300))
        reference = term_of(held)
        del held
    assert reference() is None


def test_a_unit_frees_its_results_while_earlier_survivors_are_held():
    held = []
    for start in range(100_000, 130_000, 1000):
        with unit():
            held.append(evaluate(numbers_from(start, 200)))
            dropped = term_of(evaluate(numbers_from(-start)))
        assert dropped() is None


def test_an_error_passes_through_and_the_unit_still_frees():
    with pytest.raises(TemplateError), unit():
        inside = term_of(evaluate(numbers_from(7400)))
        evaluate(head[empty_list])
    assert inside() is None


def test_a_template_outlives_the_unit_that_defined_it():
    with unit():

        class kind(Template[A]):
            type: int

        class kind_of_pair(Specialization[kind[pair[[7500], A]]]):
            type: pair[A, [7501]]

        assert_gives(kind[pair[[7500], 1]], (1, [7501]))
    assert_gives(kind[pair[[7500], 2]], (2, [7501]))


def test_memory_does_not_grow_from_unit_to_unit():
    class boxed(Template[N]):
        type: pair[N, N]

    def work(rounds):
        for start in rounds:
            with unit():
                assert len(to_python(transform[numbers_from(start * 1000, 500), boxed[_1]])) == 500
        gc.collect()
        return sys.getallocatedblocks()

    settled = work(range(10, 15))
    assert work(range(15, 45)) - settled < 15_000  # fewer blocks than the items that were made


@pytest.mark.parametrize(
    ("work", "times"),
    [
        (lambda n: evaluate(reverse[[n, n + 1, n + 2]]), 4000),
        (lambda n: from_python([n, n + 1, n + 2]), 8000),
        (lambda n: evaluate(str_length[from_python(f"{n:50000}")]), 100),
    ],
    ids=["evaluated", "only built", "long strings"],
)
def test_a_process_frees_old_results_and_keeps_the_identity_of_held_ones(work, times, monkeypatch):
    held = evaluate(reverse[[7601, 7602]])
    dropped = term_of(evaluate(reverse[[7603, 7604]]))
    monkeypatch.setattr(leftovers, "most_bytes", 2e6)
    monkeypatch.setattr(leftovers, "estimate", 0)
    for n in range(times):
        work(n)
    assert dropped() is None
    assert held is evaluate([7602, 7601])


def test_stats_counts_what_one_template_remembers():
    class doubled(Template[N]):
        type: plus[N, N]

    with unit():
        evaluate(transform[[1, 2, 1, 3], doubled])
        assert stats(doubled).instantiations == 3
    assert stats(doubled).instantiations == 0
    with pytest.raises(TypeError, match="expected a bare template"):
        stats(doubled[1])


def test_units_nest_to_any_depth():
    class depth(Template[N]):
        type: if_[N, inc[in_unit["depth[dec[N]]"]], 0]

    assert_gives(depth[20_000], 20_000)

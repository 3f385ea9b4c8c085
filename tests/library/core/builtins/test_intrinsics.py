"""Each intrinsic gives what its definition in the notation gives."""

from collections.abc import Hashable, Sequence, Sized
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import typelist
from tests.library.support import atoms, forget_results, items, lists, live_heads, quick, tier
from typelist import TemplateError, evaluate, from_python, type_list

for public_name in typelist.__all__:
    getattr(typelist, public_name)  # some modules load only on demand
DEFINITIONS = {head.name: head for head in live_heads() if getattr(head, "intrinsic", None)}


def with_keys(values):
    keys = [st.integers(0, 3), st.sampled_from([0, 1, 2, True, False]), st.sampled_from("abc"), atoms]
    as_many = st.one_of([st.lists(key, min_size=len(values), max_size=len(values)) for key in keys])
    return st.tuples(st.just(values), as_many | lists)


improper_lists = st.builds(lambda one, two: type_list[from_python(one), from_python(two)], items, items)
entries = st.lists(st.tuples(atoms, items), min_size=1, max_size=6)
CLASSES = [object, Exception, LookupError, KeyError, IndexError, bool, list, Sequence, Sized, Hashable]
ARGUMENTS = {
    "length": st.tuples(lists),
    "normalize": st.tuples(items | lists | improper_lists | st.lists(improper_lists, max_size=2)),
    "type_count": st.tuples(atoms | items, lists),
    "_drop": lists.flatmap(lambda values: st.tuples(st.integers(0, len(values)), st.just(values))),
    "shuffle": lists.flatmap(with_keys),
    "unique_first": st.tuples(lists),
    "contains": st.tuples(atoms | items, lists),
    "_entry": entries.flatmap(
        lambda pairs: st.tuples(st.sampled_from([key for key, _ in pairs]), st.just(pairs))
    ),
    "bases_first": st.tuples(st.lists(st.sampled_from(CLASSES) | atoms, max_size=12)),
}


def outcome(expression):
    forget_results()
    try:
        return evaluate(expression)
    except TemplateError as error:
        return error.message


def test_every_intrinsic_is_covered():
    assert DEFINITIONS.keys() == ARGUMENTS.keys()


@pytest.mark.parametrize("name", ARGUMENTS)
def test_an_intrinsic_agrees_with_its_definition(name):
    definition = DEFINITIONS[name]

    @quick
    @given(ARGUMENTS[name])
    def check(arguments):
        expression = definition.owner[tuple(map(from_python, arguments))]
        fast = outcome(expression)
        with mock.patch.object(definition, "intrinsic", None):
            assert outcome(expression) == fast

    with tier("interpreted"):
        check()

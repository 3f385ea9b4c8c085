import itertools
from collections import Counter
from collections.abc import Sequence, Sized

from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, message_of, quick
from typelist import bases_first, derived_first, to_python


class Both(KeyError, ValueError): ...


RELATED = [
    object,
    Exception,
    LookupError,
    KeyError,
    IndexError,
    ValueError,
    Both,
    int,
    bool,
    list,
    Sequence,
    Sized,
]
classes = st.lists(st.sampled_from(RELATED), max_size=10)


@quick
@given(classes)
def test_no_class_is_before_its_base(written):
    for ordered in to_python(bases_first[written]), to_python(derived_first[written])[::-1]:
        assert Counter(ordered) == Counter(written)
        assert not [(a, b) for a, b in itertools.combinations(ordered, 2) if a is not b and issubclass(a, b)]
        assert_gives(bases_first[ordered], ordered)


def test_unrelated_classes_keep_their_order():
    assert_gives(bases_first[[str, bool, bytes, int]], [str, int, bool, bytes])
    assert_gives(derived_first[[str, int, bytes, bool]], [str, bytes, bool, int])


def test_what_is_not_a_list_is_refused():
    assert message_of(bases_first[int]) == "bases_first: expected a list, got int"

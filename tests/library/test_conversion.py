import enum
from typing import Literal

import pytest
from hypothesis import given

from tests.library.support import items, key, quick
from typelist import TemplateError, from_python, to_python


@quick
@given(items)
def test_to_python_undoes_from_python(value):
    assert key(to_python(from_python(value))) == key(value)


def test_other_constants_and_typing_objects_come_back_unchanged():
    colour = enum.IntEnum("colour", "RED")
    values = [b"a", colour.RED, list[int], int | None, Literal[1, 2]]
    assert key(to_python(from_python(values))) == key(values)


@pytest.mark.parametrize("value", [1.5, {}, [object()]])
def test_what_is_neither_a_type_nor_a_constant_is_refused(value):
    with pytest.raises(TemplateError, match="expected a type or a constant"):
        from_python(value)

"""The class that `inherit` makes, as mypy sees it."""

import pytest

CLASSES = """\
from typing import Generic, TypeAlias
from typelist import *
T = TypeVar("T")
class Named:
    name: str
class Holder(Generic[T]):
    item: T
Both: TypeAlias = Eval[inherit[list_of[Named, Holder[int]]]]
"""
MAIN = """\
from typing import Literal, assert_type
from typelist import *
from classes import Both, Holder, Named
class Mine(Both): ...
def use(both: Both, is_same: Eval[same_type[Both, inherit[list_of[Named, Holder[int]]]]]) -> Named:
    assert_type(both.item, int)
    assert_type(Mine().name, str)
    assert_type(is_same, Literal[True])
    both.size
    return Both()
"""


@pytest.mark.slow
def test_it_has_the_members_of_its_bases_also_from_the_cache(new_project):
    project = new_project(classes=CLASSES)
    assert project.check() == []
    project.write(main=MAIN)
    expected = '"inherit[[Named, Holder[int]]]" has no attribute "size"  [attr-defined]'
    assert [message.text for message in project.check()] == [expected]

"""`empty_type` means "no type", so it is no annotation."""

from typing import Literal

import pytest

import typelist as t
from typelist import Eval, TemplateError, WithFields

unmatched = t.switch_[t.case_[t.false_, int]]
record = t.as_typed_dict[t.list_of[t.pair[Literal["id"], unmatched]]]


@pytest.mark.parametrize("expression", [unmatched, list[unmatched], record, t.find_if[[0], t._1]], ids=repr)
def test_an_eval_refuses_it(expression):
    with pytest.raises(TemplateError, match=r"expected a type, got empty_type.* no default_"):
        Eval[expression]


def test_so_does_with_fields():
    with pytest.raises(TemplateError, match="got empty_type"):

        class Row(WithFields[record]): ...


def test_it_may_be_computed_on_the_way():
    assert Eval[t.if_[t.same_type[unmatched, t.empty_type], str, int]] is str

from typing import Literal

import pytest

import typelist
from tests.library.support import message_of
from typelist import type_list
from typelist.core.run.definitions import definition_of
from typelist.core.run.parameter_lists import INTEGER, LIST

pytestmark = pytest.mark.usefixtures("each_tier")


def operations_on_lists():
    """Each public operation with a `TypeList[...]` parameter, and the kinds of its parameters."""
    for name in typelist.__all__:
        definition = definition_of(getattr(typelist, name))
        kinds = [parameter.kind for parameter in definition.signature.parameters] if definition else []
        if LIST in kinds:
            yield name, kinds


@pytest.mark.parametrize(
    ("bad", "problem"),
    [
        (int, "expected a list, got int"),
        (
            type_list[1, 2],
            "expected a proper list, got the improper list type_list[1, 2]; organize[...] repairs it",
        ),
    ],
)
def test_every_list_operation_names_itself_when_it_is_given_no_list(bad, problem):
    operations = dict(operations_on_lists())
    assert len(operations) > 80
    for name, kinds in operations.items():
        arguments = [bad if kind == LIST else 1 if kind == INTEGER else Literal["a"] for kind in kinds]
        expression = getattr(typelist, name)[tuple(arguments)]
        # Often enough for the compiled tier to take over.
        assert {message_of(expression) for _ in range(3)} == {f"{name}: {problem}"}

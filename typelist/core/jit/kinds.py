"""What kind of result a template is sure to have, so that compiled code need not check it."""

from ..builtins.arithmetic import Arithmetic
from ..builtins.primitives import fail, list_of
from ..run.definitions import Metafunction
from ..run.lowering import body_of
from ..run.parameter_lists import ANY, INTEGER, LIST
from ..terms import BRANCH, CELL, LOCAL, Value, is_list, is_value

MOST_TERMS_SEARCHED = 100


def result_kind(definition: Metafunction) -> int:
    """INTEGER or LIST, if every result that is not an error is one; or else ANY."""
    kinds: set[int] = set()
    seen: set[Metafunction] = set()
    results: list[Value] = []

    def look_into(template: Metafunction) -> None:
        if template not in seen:
            seen.add(template)
            results.extend(map(body_of, template.cases))
            kinds.update([] if template.cases else [ANY])  # its cases are still to come

    look_into(definition)
    for term in results:  # the list grows as it is read
        if is_value(term):
            kinds.add(INTEGER if type(term) is int else LIST if is_list(term) else ANY)
        elif term.head is CELL:
            kinds.add(LIST)
            results.append(term.args[1])
        elif term.head is BRANCH or term.head is LOCAL:
            results += term.args[1:3]
        elif isinstance(term.head, Metafunction):
            look_into(term.head)
        elif (kernel := getattr(term.head, "kernel", None)) is not fail:
            kinds.add(INTEGER if isinstance(kernel, Arithmetic) else LIST if kernel is list_of else ANY)
        if ANY in kinds or len(kinds) > 1 or len(results) > MOST_TERMS_SEARCHED:
            return ANY
    return kinds.pop() if kinds else ANY

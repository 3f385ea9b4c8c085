"""Which parameters meet when one function is called in place of another."""

from collections.abc import Callable, Sequence
from typing import Any

from ...core.display import brief
from ...core.hints.shapes import (
    ELLIPSIS,
    KEYWORD_ONLY,
    NEVER,
    NOT_REQUIRED,
    OPEN,
    POSITIONAL_ONLY,
    VAR_KEYWORD,
    VAR_POSITIONAL,
    Entry,
    bare,
    kind_of,
    unpacked_by,
    unqualified,
)
from ...core.terms import Value, is_term
from ..classes.record_fields import record_of
from ..hints.callables import listed_and_rest, misplaced, parameter, signature_parts
from .structure import NO_ITEMS
from .undecided import Undecided, raise_if_unknown


def paired_parameters(source: Value, target: Value) -> list[tuple[Value, Value]] | None:
    """Each type that a call of `target` may pass, with the type of the parameter of `source` that takes it.

    None if one of those calls would not fit `source`.
    """
    if any(each is Callable or each.args[1:2] == (ELLIPSIS,) for each in (source, target)):
        return []
    return _pairs(_parameters_of(source), _parameters_of(target))


def _parameters_of(function: Value) -> list[Entry]:
    """`**kwargs: Unpack[R]` gives a parameter for each key of R, and a `**kwargs` for any other keys."""
    rest = listed_and_rest(function)[1] if is_term(function, OPEN) else None
    raise_if_unknown(rest)
    parts = signature_parts(function)
    assert parts is not None
    parameters = [(name, of) for name, of in parts[0] if bare(of) is not NO_ITEMS]
    if rest not in (None, ELLIPSIS) or misplaced([(f"_{n}", of) for n, (_, of) in enumerate(parameters)]):
        raise Undecided(f"the parameters of {brief(function)}, which no `def` could list")
    packed = unpacked_by(bare(parameters[-1][1])) if parameters else None
    if packed is None:
        return parameters
    record = record_of(packed)
    keys = [(field.name, *unqualified(field.type)) for field in record.fields]
    named = [
        parameter(key, of, KEYWORD_ONLY, has_default=not is_required) for key, of, is_required, _ in keys
    ]
    others = [parameter("kwargs", bare(record.extra_items or NEVER), VAR_KEYWORD)]
    return [*parameters[:-1], *named, *([] if record.extra_items is NEVER else others)]


def _pairs(taken: Sequence[Entry], passed: Sequence[Entry]) -> list[tuple[Value, Value]] | None:
    own, other = _Parameters(taken), _Parameters(passed)
    is_gradual = bare(other.rest) is bare(other.keywords) is Any  # like `...`, they stand for any others
    pairs: list[tuple[Value | None, Value]] = []
    used: set[str] = set()
    for index, (name, of) in enumerate(other.positional):
        is_named = kind_of(of) is None
        if index >= len(own.positional):
            pairs.append((own.rest, of))
            if is_named:
                pairs.append((own.named.get(name, own.keywords), of))
        elif is_named and (own.positional[index][0] != name or name not in own.named):
            return None
        else:
            used.add(own.positional[index][0])
            pairs.append((own.positional[index][1], of))
    for name, of in other.named.items():
        if kind_of(of) is KEYWORD_ONLY:
            if name in used and name in own.named:
                return None
            used |= {name} & own.named.keys()
            pairs.append((own.named.get(name, own.keywords), of))
    if not is_gradual:
        unused = {name: of for name, of in [*own.positional, *own.named.items()] if name not in used}
        if not all(is_term(of, NOT_REQUIRED) for of in unused.values()):
            return None
        if other.rest is not None:
            pairs += [
                (of, other.rest) for of in [own.rest, *[of for name, of in own.positional if name in unused]]
            ]
        if other.keywords is not None:
            pairs += [
                (of, other.keywords)
                for of in [own.keywords, *[own.named[n] for n in unused if n in own.named]]
            ]
    for one, two in pairs:
        lacks_default = is_term(two, NOT_REQUIRED) and not is_term(one, NOT_REQUIRED)
        if one is None or (lacks_default and kind_of(one) not in (VAR_POSITIONAL, VAR_KEYWORD)):
            return None
    return [(bare(two), bare(one)) for one, two in pairs]


class _Parameters:
    """Parameters by how they can be passed. `rest` is the `*args`, and `keywords` the `**kwargs`."""

    def __init__(self, parameters: Sequence[Entry]) -> None:
        self.positional = [(name, of) for name, of in parameters if kind_of(of) in (None, POSITIONAL_ONLY)]
        self.named = {name: of for name, of in parameters if kind_of(of) in (None, KEYWORD_ONLY)}
        self.rest = next((of for _, of in parameters if kind_of(of) is VAR_POSITIONAL), None)
        self.keywords = next((of for _, of in parameters if kind_of(of) is VAR_KEYWORD), None)

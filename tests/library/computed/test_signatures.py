import inspect
import pickle
from collections.abc import Callable, Coroutine
from typing import Any, Generic, Literal, TypeVarTuple

import pytest

from tests.library.support import A, L
from typelist import (
    Eval,
    Specialization,
    Template,
    TemplateError,
    as_callable,
    evaluate,
    field_type,
    map_erase,
    map_keys,
    pair,
    parameters,
    return_type,
    reverse,
    to_python,
    transform,
)

Ts = TypeVarTuple("Ts")


def every_kind(
    a: int, /, b: "str", c: float = 1, *d: bytes, e: bool, f: None = None, **g: int
) -> list[int]: ...


def padded(number: int, width: int = 3) -> str: ...


def same(function):
    return as_callable[parameters[function], return_type[function]]


def test_a_signature_is_taken_apart_and_rebuilt():
    assert to_python(map_keys[parameters[every_kind]]) == list("abcdefg")
    assert to_python(transform[parameters[every_kind], field_type]) == [
        int,
        str,
        float,
        bytes,
        bool,
        None,
        int,
    ]
    made = Eval[as_callable[map_erase[Literal["b"], parameters[every_kind]], return_type[every_kind]]]
    assert str(inspect.signature(made.__call__)) == (
        "(self, a: int, /, c: float = Ellipsis, *d: bytes, e: bool, f: None = Ellipsis, **g: int)"
        " -> list[int]"
    )
    assert evaluate(same(made)) is evaluate(made)
    assert pickle.loads(pickle.dumps(made)) is made


@pytest.mark.parametrize(
    "written",
    [
        Callable[[], int],
        Callable[[int, str], None],
        Callable[..., int],
    ],
    ids=str,
)
def test_a_plain_callable_comes_back(written):
    assert Eval[same(written)] == written


def test_a_class_with_a_call_and_its_method():
    class Handler(Generic[A]):
        async def __call__(self, event: A, untyped) -> A: ...

    assert to_python(parameters[Handler[int]]) == [("event", int), ("untyped", Any)]
    assert Eval[return_type[Handler[int]]] == Coroutine[Any, Any, int]
    assert to_python(map_keys[parameters[Handler().__call__]]) == ["event", "untyped"]


def test_a_parameter_may_be_named_self():
    made = Eval[as_callable[[pair[Literal["self"], int]], None]]
    assert list(inspect.signature(made.__call__).parameters) == ["self_", "self"]


@pytest.mark.usefixtures("each_tier")
@pytest.mark.parametrize(
    ("pattern", "body", "result"),
    [
        (Callable[[*Ts], A], tuple[*Ts, A], tuple[int, int, str]),
        (Callable[[A], str], A, int),
        (Callable[[int], str], bytes, bytes),
    ],
    ids=str,
)
def test_names_and_defaults_do_not_hide_a_function_from_a_pattern(pattern, body, result):
    class probe(Template[L, A]):
        type: None

    class case(Specialization[probe[pattern, L]]):
        type: body

    for attempt in range(3):  # often enough to be compiled
        assert Eval[probe[same(padded), attempt]] == result
        assert Eval[probe[same(every_kind), attempt]] is None  # it needs a keyword


def unreadable(x: "Missing") -> None: ...  # noqa: F821


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: parameters[int], "parameters: expected the type of a function, got int"),
        (lambda: return_type[list[int]], "return_type: expected the type of a function"),
        (
            lambda: as_callable[reverse[parameters[padded]], int],
            "number needs a default, since width before it",
        ),
        (lambda: as_callable[reverse[parameters[every_kind]], int], "the parameter f cannot come after g"),
        (lambda: as_callable[[pair[Literal["a b"], int]], int], "'a b' is not a name for a parameter"),
        (lambda: parameters[unreadable], "cannot read the annotation of x in unreadable"),
    ],
)
def test_misuse(make, message):
    with pytest.raises(TemplateError, match=message):
        evaluate(make())

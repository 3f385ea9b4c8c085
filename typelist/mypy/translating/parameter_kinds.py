"""A function's parameters: from mypy's kinds and names to those of a term, and back."""

from collections.abc import Callable, Iterator, Sequence

from mypy.nodes import ARG_NAMED, ARG_NAMED_OPT, ARG_OPT, ARG_POS, ARG_STAR, ARG_STAR2, ArgKind
from mypy.types import CallableType, Type

from ...computed.hints.callables import parameter
from ...core.hints import shapes
from ...core.hints.shapes import KEYWORD_ONLY, POSITIONAL_ONLY, VAR_KEYWORD, VAR_POSITIONAL, Entry, Shape
from ...core.terms import Head, Value

#: For each kind of a term: mypy's kind without a default, and with one.
_MYPY_KINDS: dict[Shape | None, tuple[ArgKind, ArgKind]] = {
    None: (ARG_POS, ARG_OPT),
    POSITIONAL_ONLY: (ARG_POS, ARG_OPT),
    KEYWORD_ONLY: (ARG_NAMED, ARG_NAMED_OPT),
    VAR_POSITIONAL: (ARG_STAR, ARG_STAR),
    VAR_KEYWORD: (ARG_STAR2, ARG_STAR2),
}
_KINDS = {kind: shape for shape, kinds in _MYPY_KINDS.items() for kind in kinds}
_USUAL_NAMES = {ARG_STAR: "args", ARG_STAR2: "kwargs"}

#: mypy has no type for `keyword_only[T]` and the like. Outside a function each is `Annotated[T, its mark]`.
KIND_MARKS: dict[Head, str] = {kind: f"<{kind.name}>" for kind in _MYPY_KINDS if kind is not None}


def read_parameters(
    function: CallableType, names: Sequence[str | None], read: Callable[[Type], Value]
) -> Iterator[Entry]:
    """A parameter with no name is named by its index: `_0`, `_1`."""
    declared = zip(function.arg_names, function.arg_types, function.arg_kinds, strict=True)
    for index, (name, of, kind) in enumerate(declared):
        shape = None if kind.is_positional() and name is not None else _KINDS[kind]
        name = names[index] or _USUAL_NAMES.get(kind, f"_{index}")
        yield parameter(name, read(of), shape, has_default=kind.is_optional())


def kinds_and_names(parameters: Sequence[Entry]) -> tuple[list[ArgKind], list[str | None]]:
    kinds: list[ArgKind] = []
    names: list[str | None] = []
    for name, of in parameters:
        shape, (_, is_required, _) = shapes.kind_of(of), shapes.unqualified(of)
        kinds.append(_MYPY_KINDS[shape][not is_required])
        names.append(None if shape is POSITIONAL_ONLY else name)
    return kinds, names

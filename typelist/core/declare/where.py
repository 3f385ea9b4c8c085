"""`Where`, which declares the local names of a template."""

from typing import Any, ClassVar, TypeVar, TypeVarTuple

from ..errors import TemplateError, own_frames_hidden
from ..hints.reading import is_pack
from .parameters import ForCheckers
from .pickling import PickledByPublicName

_Locals = TypeVarTuple("_Locals")


class _LocalsInScope(PickledByPublicName):
    """Puts the variable of each local into the namespace of the class body.

    Once a class body annotates a name, Python looks it up only there and among the globals. Without this,
    a TypeVar that was made in a function could not be a local.
    """

    @classmethod
    def __prepare__(cls, name: str, bases: tuple[type, ...], /, **keywords: Any) -> dict[str, Any]:
        return {variable.__name__: variable for base in bases for variable in locals_of(base)}


class Where(ForCheckers[*_Locals]):
    """Declares local names. It is the base after `Template[...]` or `Specialization[...]`.

    Each name is a type variable, and is annotated in the class body, below its uses. It is evaluated only
    if it is needed, and at most once in an instantiation. The variables that the patterns of a `match_` bind
    are listed too, and have no annotation.

    >>> N, Square = TypeVar("N"), TypeVar("Square")
    >>> class fourth_power(Template[N], Where[Square]):
    ...     type: times[Square, Square]
    ...     Square: times[N, N]
    >>> to_python(fourth_power[3])
    81
    """

    __locals__: ClassVar[tuple[TypeVar, ...]] = ()

    def __class_getitem__(cls, subscript: Any) -> Any:
        written = subscript if type(subscript) is tuple else (subscript,)
        variables = tuple([each.__args__[0] if is_pack(each) else each for each in written])
        with own_frames_hidden:
            for index, variable in enumerate(variables):
                if type(variable) not in (TypeVar, TypeVarTuple):
                    raise TemplateError(f"expected a TypeVar as a local name, got {variable!r:.80}", "Where")
                if variable in variables[:index]:
                    raise TemplateError(f"the local {variable.__name__} is given twice", "Where")
        return _LocalsInScope("Where", (Where,), {"__locals__": variables, "__slots__": ()})


def locals_of(cls: type) -> tuple[TypeVar, ...]:
    return cls.__locals__ if issubclass(cls, Where) else ()

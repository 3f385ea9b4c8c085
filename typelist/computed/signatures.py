"""The type of a function, taken apart and rebuilt.

Its parameters are a map from name to type. The type is `not_required` if the parameter has a default, and is
marked with its kind unless it may be passed both by position and by name. `field_type` takes both off.
"""

from types import FunctionType, MethodType
from typing import Any

from ..core.declare.statements import Template
from ..core.errors import own_frames_hidden
from ..core.hints.type_variables import TypeVar, Unbound
from ..core.run import session
from ..variables import F
from .hints.functions import signature_of
from .kernel_operations import deferred

Parameters = TypeVar("Parameters", default=Unbound)
Result = TypeVar("Result", default=Unbound)


def _subscript(cls: Any, subscript: Any) -> Any:
    """Lets a function stand for its type. Anywhere else in the notation, a function is a mistake."""
    if isinstance(subscript, FunctionType | MethodType):
        with own_frames_hidden:
            subscript = session.run(signature_of, subscript)
    return vars(Template)["__class_getitem__"].__func__(cls, subscript)


class parameters(Template[F], _kernel=deferred("class_operations.parameters")):
    """The parameters of a `Callable[...]`, of a class with a `__call__`, or of a function itself.

    Those of a plain `Callable[...]` are positional, and are named `_0`, `_1` and so on.

    >>> def pad(text: str, *, width: int = 8) -> str: ...
    >>> evaluate(parameters[pad])
    type_list_n[pair[Literal['text'], str], pair[Literal['width'], NotRequired[keyword_only[int]]]]
    """

    __class_getitem__: Any = classmethod(_subscript)


class return_type(Template[F], _kernel=deferred("class_operations.return_type")):
    """The type of the result of F, which is anything that `parameters` takes.

    >>> from collections.abc import Callable
    >>> evaluate(return_type[Callable[[int], str]])
    <class 'str'>
    """

    __class_getitem__: Any = classmethod(_subscript)


class as_callable(Template[Parameters, Result], _kernel=deferred("class_operations.as_callable")):
    """The type of a function with these parameters. `Eval` gives a Protocol, if a `Callable` cannot say it.

    >>> def find(database: dict[int, str], key: int) -> str: ...
    >>> evaluate(as_callable[map_erase[Literal["database"], parameters[find]], return_type[find]])
    Callable[(key: int), str]
    """

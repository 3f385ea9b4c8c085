"""`WithFields`, which gives a class of any library the fields of a record."""

from typing import TYPE_CHECKING, Any, Generic

from ..core.declare.expressions import read_subscript
from ..core.display import source
from ..core.errors import TemplateError, own_frames_hidden
from ..core.locks import building
from ..core.terms import Value
from ..variables import T

if TYPE_CHECKING:

    class WithFields(Generic[T]): ...

else:

    class WithFields:
        """As the first base, gives a class the fields of a record, as if they were written in its body.

        It serves pydantic, dataclasses, attrs, msgspec and TypedDict. What guards a field is kept, or the
        class is refused; `fields_only` asks for less. A key that is not required may be left out of the
        constructor, and then reads as `None` or `UNSET`.

        >>> from dataclasses import dataclass
        >>> from typing import TypedDict
        >>> User = TypedDict("User", {"id": int, "name": str, "age": int})
        >>> @dataclass
        ... class Changes(WithFields[partial[omit[User, Literal["id"]]]]):
        ...     reason: str = ""
        >>> Changes(age=37)
        Changes(name=None, age=37, reason='')
        """

        def __class_getitem__(cls, subscript):
            with own_frames_hidden, building:
                args = read_subscript(subscript)
                if len(args) != 1:
                    raise TemplateError(f"expected 1 argument, got {len(args)}", "WithFields")
                return _Base(args[0])

        def __init_subclass__(cls):
            raise TemplateError("expected a record, as in WithFields[partial[User]]", "WithFields")


class _Base:
    """What `WithFields[R]` is in a class statement."""

    def __init__(self, record: Value) -> None:
        self.record = record

    def __mro_entries__(self, bases: tuple[Any, ...]) -> tuple[Any, ...]:
        from .declaring import base_with_fields  # it needs typing_extensions, which a bare clone lacks

        with own_frames_hidden:
            if bases[0] is not self:
                raise TemplateError("it must be the first base, and can be there only once", "WithFields")
            return (base_with_fields(self.record, bases[1:]),)

    def __repr__(self) -> str:
        return f"WithFields[{source(self.record)}]"

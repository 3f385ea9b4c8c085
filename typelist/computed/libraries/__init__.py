"""How each library declares a record, behind the one interface of `library.Library`.

options              what a field or a record declares beyond its types
library              the interface, and the rule for what is kept or refused
pydantic, attrs, msgspec, dataclasses, sqlalchemy, standard     one module for each library
pydantic_decorators  `@field_validator` and its kin, which pydantic finds on any class
sqlmodel             makes `sqlmodel_update` safe for a patch
hand_written         which methods are the user's own, and what such a `__repr__` shows
pydantic_classes     the classes that make pydantic apply a derived record's rules

A library is found in `sys.modules`, never imported: a class can be its own only if the program has loaded it.
"""

from .attrs import Attrs
from .dataclasses import Dataclasses, PydanticDataclasses
from .library import Library
from .msgspec import Msgspec
from .pydantic import Pydantic, Pydantic1
from .sqlalchemy import SqlAlchemy
from .standard import NamedTuples, PlainClasses, TypedDicts

#: A class may belong to two, as a SQLModel table or a mapped dataclass does. The first one counts.
_LIBRARIES = (
    TypedDicts,
    NamedTuples,
    Pydantic,
    Pydantic1,
    SqlAlchemy,
    Attrs,
    Msgspec,
    PydanticDataclasses,
    Dataclasses,
    PlainClasses,
)


def library_of(cls: type) -> Library | None:
    """None if the class is not a record."""
    return next((library for kind in _LIBRARIES if (library := kind(cls)).owns()), None)

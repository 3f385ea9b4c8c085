"""`WithFields`, which gives a class of any library the fields of a record."""

from typing import Generic

from ..variables import T


class WithFields(Generic[T]):
    """As the first base, gives a class the fields of a record as if they were written in its body."""

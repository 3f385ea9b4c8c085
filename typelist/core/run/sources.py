"""Where a template was written: its place for messages, its body, and the names that it can see."""

import os
from contextlib import suppress
from typing import Any

from ..display import brief
from ..terms import Term, Value

PATH_WIDTH = 70  # a message shows only the end of a longer path
_PACKAGE = __name__.partition(".")[0]


class Source:
    """The statement that made a template, or one case of it."""

    def __init__(self, owner: type, namespace: dict[str, Any], file: str) -> None:
        self.owner = owner
        self.namespace = namespace  # the globals around it
        self.file = file

    def line(self) -> int | None:
        return None

    def listing(self, case: Any) -> Any:
        """The `declare.listings.Listing` of a case that was written here, if this is Python's own text."""
        return None

    def body(self) -> Value:
        """The result, as a term."""
        raise NotImplementedError

    def local_bodies(self) -> dict[Term, Value]:
        """The variable of each local name, with its term."""
        return {}

    def why_unbound(self, variable: Term) -> str:
        """The message for a variable that its body uses, but that has no value there."""
        return f"the type variable {brief(variable)} is not a parameter of {self.describe()}"

    def names(self) -> dict[str, Any]:
        """What a forward reference sees besides the globals."""
        return {}

    def evaluate(self, text: str) -> object:
        """The Python object that a forward reference in this source spells."""
        return eval(text, self.namespace, self.names())

    def place(self, line: int | None = None) -> str:
        path, line = self.file, line or self.line()
        with suppress(OSError):  # the current folder may be gone
            path = path.removeprefix(os.path.join(os.getcwd(), ""))
        path = path if len(path) <= PATH_WIDTH else "..." + path[-PATH_WIDTH:]
        return path if line is None else f"{path}:{line}"

    def describe(self) -> str:
        return f"{self.owner.__name__} ({self.place()})"


class Restated(Source):
    """A statement with another body, which the library has written for it."""

    def __init__(self, statement: Source, body: Value) -> None:
        super().__init__(statement.owner, statement.namespace, statement.file)
        self.statement = statement
        self.term = body

    def line(self) -> int | None:
        return self.statement.line()

    def listing(self, case: Any) -> Any:
        return self.statement.listing(case)

    def body(self) -> Value:
        return self.term

    def local_bodies(self) -> dict[Term, Value]:
        return self.statement.local_bodies()

    def names(self) -> dict[str, Any]:
        return self.statement.names()


def is_in_library(cls: type) -> bool:
    """Whether a class is typelist's own, and not a user's."""
    return cls.__module__.partition(".")[0] == _PACKAGE

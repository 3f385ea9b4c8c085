"""A class assembled from aspects, as in faslib.

An aspect is a map from tags to classes. A later aspect replaces an earlier one's class for the same tag, so
a variant names only what it changes. `inherit` makes one class of what is left.
"""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, assert_type

from typelist import Eval, Template, accumulate, inherit, list_of, map_merge, map_values, pair
from typelist.variables import L

# Tags: the parts that a log has


class front: ...


class layout: ...


class sink: ...


# The classes that can play those parts


class Log(ABC):
    def write(self, message: str) -> None:
        self.emit(self.format(message))

    @abstractmethod
    def format(self, message: str) -> str: ...

    @abstractmethod
    def emit(self, line: str) -> None: ...


class Plain:
    def format(self, message: str) -> str:
        return message


class Numbered:
    count: int = 0

    def format(self, message: str) -> str:
        self.count += 1
        return f"{self.count}. {message}"


class Printed:
    def emit(self, line: str) -> None:
        print(line)


class Kept:
    lines: tuple[str, ...] = ()

    def emit(self, line: str) -> None:
        self.lines += (line,)


# Aspects. `Log` is last, so that the other classes override its abstract methods.


class standard(list_of[pair[layout, Plain], pair[sink, Printed], pair[front, Log]]): ...


class numbering(list_of[pair[layout, Numbered]]): ...


class keeping(list_of[pair[sink, Kept]]): ...


class log_with(Template[L]):
    """The standard log, changed by the list of aspects L."""

    type: inherit[map_values[accumulate[L, standard, map_merge]]]


if TYPE_CHECKING:  # typelist sync: begin (do not edit)

    class ScreenLog(Numbered, Printed, Log):
        pass

else:  # typelist sync: end
    ScreenLog = Eval[log_with[list_of[numbering]]]
if TYPE_CHECKING:  # typelist sync: begin (do not edit)

    class MemoryLog(Numbered, Kept, Log):
        pass

else:  # typelist sync: end
    MemoryLog = Eval[log_with[list_of[numbering, keeping]]]


def greet(log: Log) -> None:
    log.write("hello")
    log.write("goodbye")


def misuse() -> None:
    print(ScreenLog().lines)  # type: ignore  # only `Kept` has lines


if __name__ == "__main__":
    greet(ScreenLog())
    memory = MemoryLog()
    greet(memory)
    print(assert_type(memory.lines, tuple[str, ...]))
    print(*(base.__name__ for base in MemoryLog.__bases__))

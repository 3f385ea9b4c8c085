"""Reading an `.inl` file in any encoding, or the flag that replaces it."""

import json
import os
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any, TypeVar

from .errors import InputError

Value = TypeVar("Value")

MAX_BYTES = 64 * 1024

#: The values that flags give in place of files, by the file's name. `move` and `selfplay` run as they
#: are imported, so they cannot be passed arguments.
overrides: ContextVar[Mapping[str, Any]] = ContextVar("overrides")


def read(path: str, parse: Callable[[str, str], Value]) -> Value | None:
    """The file's override if it has one, or else `parse(text, path)`. None if there is no such file."""
    value: Value | None = overrides.get({}).get(path)
    if value is None and (text := read_text(path)) is not None:
        return parse(text, path)
    return value


def read_text(path: str) -> str | None:
    """The text of a file, or None if there is no such file."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        if os.path.islink(path):
            raise InputError(path, "is a link to a file that does not exist") from None
        return None
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise InputError(path, f"is too large: the limit is {MAX_BYTES // 1024} KiB")
    try:  # a byte that is not UTF-8 is harmless in a comment, and is reported in its place elsewhere
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError as error:
        raise InputError(path, f"is not valid {error.encoding}: {error.reason}") from None

"""Reading an `.inl` file in UTF-8, 16 or 32, or the flag that replaces it."""

import json
import os
from collections.abc import Callable
from typing import Any, TypeVar

from .errors import InputError

Value = TypeVar("Value")

MAX_BYTES = 64 * 1024

#: The flags of the running command. `move` and `selfplay` compute at import, so they take no arguments.
flags: dict[str, Any] = {}


def read(path: str, parse: Callable[[str, str], Value], flag: str = "") -> Value | None:
    """The value of the flag if it was given, or else `parse(text, path)`. None if there is no such file."""
    value: Value | None = flags.get(flag)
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
    return data.decode(json.detect_encoding(data), "replace")

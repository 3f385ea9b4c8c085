"""The error for bad input, which says where the input is wrong."""

#: A line and a column, both counted from 1.
Place = tuple[int, int]

#: What a byte that does not decode is read as.
UNDECODED = "\ufffd"

_LONGEST_QUOTE = 20


class InputError(ValueError):
    """Input that is wrong or ambiguous. `source` names its file, flag or argument."""

    def __init__(self, source: str, cause: str, place: Place | None = None) -> None:
        super().__init__(source, cause, place)
        self.source = source
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        where = f", line {self.place[0]}, column {self.place[1]}" if self.place else ""
        advice = "; the file is in another encoding: save it as UTF-8" if UNDECODED in self.cause else ""
        return f"{self.source}{where}: {self.cause}{advice}"


def quoted(text: str) -> str:
    """The player's text as a message shows it: short, and with no control characters."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - len("...")] + "...")

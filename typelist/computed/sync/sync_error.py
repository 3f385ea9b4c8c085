"""The error that stops one file from being synced."""


class SyncError(Exception):
    """The file is left as it was. The line is 0 when the fault is in no one place.

    Its `__cause__`, if it has one, is reported after the message.
    """

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line

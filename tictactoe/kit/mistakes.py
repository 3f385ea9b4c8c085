"""The message for a mistake in a game's rules."""

import re
from itertools import takewhile

from typelist import TemplateError

#: The modules through which the kit calls a game's templates.
_KITS_CALL = (
    r"tictactoe.rules.(checks|levels|lookahead|matches|solving|turns)\.py:"
    r"|^while evaluating (apply|usual_work)"
)


def mistake_text(error: TemplateError) -> str:
    """The error and its chain of templates, without the kit's templates that called the game's."""
    if not error.chain:  # it was raised while rules were imported, and its traceback ends at their line
        from traceback import extract_tb

        frame = extract_tb(error.__traceback__)[-1]
        return f"{frame.filename}, line {frame.lineno}: {error}"
    chain = takewhile(lambda line: not re.search(_KITS_CALL, line), error.chain)
    return "\n  ".join([error.message.removeprefix("checked: "), *chain])

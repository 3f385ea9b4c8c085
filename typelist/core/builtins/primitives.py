"""The rest of the kernel: identity, reflection, spelling a constant or a list, and failing."""

from ..display import brief
from ..errors import TemplateError
from ..run.kernel import Kernel, integer, truth
from ..terms import FALSE, SHOWN, TRUE, Arguments, Value, is_text, list_of_values

MESSAGE_WIDTH = 400  # the characters of a message from `fail` that are kept


def is_derived(derived: Value, base: Value) -> bool:
    if base == derived:
        return True
    if not isinstance(base, type) or not isinstance(derived, type):
        return False
    if "__ancestors__" in vars(derived):  # the mypy plugin's stand-in for a class
        return base in vars(derived)["__ancestors__"]
    try:
        return issubclass(derived, base)
    except TypeError:  # `issubclass` refuses a TypedDict, and most Protocols
        return base in derived.__mro__


def _fail(parts: Arguments) -> Value:
    text = "".join(part.args[1] if is_text(part) else brief(part) for part in parts[:MESSAGE_WIDTH])
    text = " ".join(text.splitlines())
    raise TemplateError(text if len(text) <= MESSAGE_WIDTH else text[:MESSAGE_WIDTH] + "...")


same_type = Kernel(lambda args: TRUE if args.count(args[0]) == len(args) else FALSE)
super_subclass = Kernel(lambda args: TRUE if is_derived(args[1], args[0]) else FALSE)
list_of = Kernel(list_of_values, is_spelling=True)
fail = Kernel(_fail)
shown = Kernel(SHOWN.value)
int_ = Kernel(lambda args: integer(args[0], "int_"), is_spelling=True)
bool_ = Kernel(lambda args: TRUE if truth(args[0], "bool_") else FALSE, is_spelling=True)

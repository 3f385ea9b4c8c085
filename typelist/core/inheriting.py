"""The kernel operation that makes a class from a list of bases."""

from types import new_class
from weakref import WeakValueDictionary

from .display import application, brief
from .errors import TemplateError, expected, expected_list
from .hints.python_values import as_annotation
from .hints.shapes import GENERIC, stand_in
from .run.kernel import Kernel
from .run.meter import check_budget
from .terms import Arguments, Value, is_list, is_term, items_of

#: Python takes cubic time to order the bases of a class, and no limit can interrupt it.
MOST_BASES = 1000

#: One class for each list of bases, for as long as anyone holds it.
_classes: WeakValueDictionary[Value, type] = WeakValueDictionary()


def inherited_by(value: object) -> Arguments | None:
    """The bases, as values, of a class that `inherit` made. For anything else, None."""
    return vars(value).get("__inherited__") if isinstance(value, type) else None


def _inherit(args: Arguments) -> type:
    (cells,) = args
    if not is_list(cells):
        raise expected_list("inherit", cells)
    made = _classes.get(cells)
    if made is None:
        check_budget()
        bases = tuple(items_of(cells))
        made = _new_class(application("inherit", args), bases)
        made.__inherited__ = bases  # type: ignore[attr-defined]
        _classes[cells] = made
    return made


def _new_class(name: str, bases: Arguments) -> type:
    if len(bases) > MOST_BASES:
        raise expected("inherit", f"at most {MOST_BASES:,} classes", len(bases))
    classes = [_class_of(base) for base in bases]
    ancestors = _ancestors_in_order(classes)
    if any("__ancestors__" in vars(cls) for cls in classes):  # mypy's stand-ins cannot be real bases
        return stand_in(name, "typelist", ancestors)
    written = tuple([as_annotation(base, _refuse) for base in bases])
    try:
        return new_class(name, written, exec_body=lambda body: body.update(__module__="typelist"))
    except TemplateError:
        raise
    except TypeError as error:
        raise TemplateError(
            f"Python refuses these bases: {' '.join(str(error).split())}", "inherit"
        ) from None


def _class_of(base: Value) -> type:
    cls = base.args[0] if is_term(base, GENERIC) else base
    if not isinstance(cls, type):
        raise expected("inherit", "a class", base)
    return cls


def _ancestors_in_order(classes: list[type]) -> set[type]:
    """The classes and their ancestors. It is an error to repeat a class, or to list it after its base."""
    earlier: set[type] = set()
    ancestors: set[type] = set()
    for cls in classes:
        lineage = {cls, *vars(cls).get("__ancestors__", cls.__mro__)}
        if cls in earlier:
            raise TemplateError(f"{brief(cls)} is there twice; as_set[...] drops repeats", "inherit")
        if not lineage.isdisjoint(earlier):
            base = next(base for base in classes if base in lineage)
            problem = f"{brief(cls)} comes after its base {brief(base)}; derived_first[...] orders them"
            raise TemplateError(problem, "inherit")
        earlier.add(cls)
        ancestors |= lineage
    return ancestors


def _refuse(value: Value) -> None:
    raise expected("inherit", "Python's own types as the arguments of a base", value)


inherit = Kernel(_inherit)

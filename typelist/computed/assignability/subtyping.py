"""Whether one type is assignable to another, by the rules of the typing specification."""

from __future__ import annotations

from collections import abc
from collections.abc import Iterable
from itertools import product
from typing import Any, NewType

from ...core.display import brief
from ...core.errors import TemplateError
from ...core.hints.reading import special_form
from ...core.hints.shapes import (
    ELLIPSIS,
    NEVER,
    OPAQUE,
    UNION,
    content_of,
    held_by,
    is_constant,
    is_record,
    members_of,
    qualified,
    unpacked_by,
    unqualified,
)
from ...core.run.meter import count_step
from ...core.run.substitution import parts_in
from ...core.terms import Arguments, Value, is_term
from ..classes import generics
from ..classes.generics import class_and_arguments
from ..classes.standard_generics import UNKNOWN, has_stub
from ..hints.callables import signature_parts
from .calls import paired_parameters
from .declarations import CONSTRUCTORS, GENERIC_METHOD, NARROW_METHOD, OVERLOADED, OWN_VARIABLE, is_special
from .members import filled, member_of
from .structure import (
    LITERAL_STRING,
    all_values,
    as_instance,
    as_types,
    declared,
    inherited_arguments,
    is_function,
    is_typed_dict,
    keys_of,
    metaclass_of,
    normal_form,
    outline,
    sample,
    supertype_of,
)
from .undecided import Undecided, all_of, any_of, raise_if_unknown

_PROMOTIONS = {float: (int,), complex: (int, float)}
_NOT_OPERATORS = (*CONSTRUCTORS, "__replace__", "__annotate_func__", "__slots__", "__match_args__")
_GUARDS = ("TypeGuard", "TypeIs")


def is_assignable(source: Value, target: Value) -> bool:
    try:
        return _Check().holds(source, target)
    except (Undecided, RecursionError) as error:
        cause = getattr(error, "problem", "types that are nested too deeply, or without end")
        problem = f"cannot decide whether {brief(source)} is assignable to {brief(target)}"
        raise TemplateError(f"{problem}: it depends on {cause}", "is_assignable") from None


class _Check:
    def __init__(self) -> None:
        #: The questions that hold, oldest first. One that is being asked counts too, so that recursion ends.
        self.assumed: dict[tuple[Value, Value], None] = {}
        self.inferring: set[tuple[Value, Value]] = set()  # the same, for `_may_change`

    def holds(self, source: Value, target: Value) -> bool:
        question = source, target
        if question in self.assumed:
            return True
        count_step()
        self.assumed[question], verdict = None, False
        try:
            verdict = self._holds(normal_form(source), normal_form(target))
        finally:
            while not verdict and question in self.assumed:  # the answers since may have relied on it
                self.assumed.popitem()
        return verdict

    def all_hold(self, questions: Iterable[tuple[Value, Value]]) -> bool:
        return all_of(self.holds, questions)

    def _holds(self, source: Value, target: Value) -> bool:
        if source is Any or target is Any or target is object or source in members_of(target):
            return True
        if is_term(source, UNION):
            return self.all_hold((member, target) for member in source.args)
        raise_if_unknown(source, target)
        if is_term(target, UNION) and any_of(self.holds, ((source, member) for member in target.args)):
            return True
        if alternatives := _alternatives(source, target):
            return self.all_hold((each, target) for each in alternatives)
        if is_term(target, UNION) or is_constant(target) or is_term(target, OWN_VARIABLE):
            return False
        if target is LITERAL_STRING:
            return type(content_of(source)) is str
        if is_typed_dict(target):
            return is_typed_dict(source) and self._typed_dicts(*keys_of(source), *keys_of(target))
        if _form_of(source) in _GUARDS or _form_of(target) in _GUARDS:
            return self._guards(source, target)
        for side in source, target:
            if (form := _form_of(side)) not in (None, "LiteralString"):
                raise Undecided(f"what {form} means here")
        return self._functions(source, target) if is_function(target) else self._classes(source, target)

    def _guards(self, source: Value, target: Value) -> bool:
        """`TypeGuard` is covariant, and `TypeIs` invariant. Each is a `bool`."""
        if _form_of(source) != _form_of(target):
            return _form_of(target) not in _GUARDS and self.holds(bool, target)
        one, other = source.args[1], target.args[1]
        return self.all_hold([(one, other), *([(other, one)] if _form_of(source) == "TypeIs" else [])])

    # Classes

    def _classes(self, source: Value, target: Value) -> bool:
        base, wanted = generics.generic_and_arguments(target)
        cls, args = class_and_arguments(as_instance(source))
        if not isinstance(base, type):  # a list or other data, as an argument
            return False
        members = outline(base).protocol_members
        if cls is type and args and base is not type and members is None:
            source = cls = metaclass_of(args[0])
        is_promoted = any(inherited_arguments(source, of) is not None for of in _PROMOTIONS.get(base, ()))
        if is_promoted or Any in outline(cls).bases:
            return True
        if is_typed_dict(source) and base in (dict, abc.MutableMapping):
            keys, others = keys_of(source)
            key, value = wanted or (Any, Any)
            is_uniform = self._typed_dicts(keys, others, {}, qualified(value, is_required=False))
            return is_uniform and self.all_hold([(str, key), (key, str)])
        given = None if is_function(source) else inherited_arguments(source, base)
        if given == () and wanted and base not in (cls, type) and not outline(base).variables:
            given = (generics.unknown_argument(cls),) * len(wanted)  # the base is generic only in its stub
        if given is not None and (target is tuple or self._arguments(base, given, wanted)):
            return True
        # A user's protocol may declare less variance than its members allow.
        if members is not None and (given is None or not has_stub(base.__module__)):
            return self._members(source, target, [name for name in members if name not in CONSTRUCTORS])
        return False

    def _arguments(self, cls: type, given: Arguments, wanted: Arguments) -> bool:
        if cls is tuple:
            return self._items(given, wanted)
        if cls is type:
            return self.all_hold(zip(given, wanted, strict=False))
        if outline(cls).variables:
            pairs = zip(as_types(cls, given), as_types(cls, wanted), strict=True)
            return all_of(self._argument, [(cls, index, *pair) for index, pair in enumerate(pairs)])
        if not given or not wanted:
            return True
        if (verdict := self._items(given, wanted)) != self._items(wanted, given):
            raise Undecided(f"the variance of {cls.__name__}, which only its stub has")
        return verdict

    def _argument(self, cls: type, index: int, given: Value, wanted: Value) -> bool:
        if (variance := outline(cls).variances[index]) is not None:
            needed = zip(variance, [(wanted, given), (given, wanted)], strict=True)
            return self.all_hold(question for is_waived, question in needed if not is_waived)
        if self.holds(given, wanted):
            return self.holds(wanted, given) or self._may_change(cls, index, NEVER, object)
        if not self.holds(wanted, given) or self._may_change(cls, index, NEVER, object):
            return False  # a variable that may change both ways counts as covariant
        return self._may_change(cls, index, object, NEVER)

    def _may_change(self, cls: type, index: int, given: Value, wanted: Value) -> bool:
        """For inferred variance: whether the bases and public members let one argument change so."""
        source, target = sample(cls, index, given), sample(cls, index, wanted)
        if (question := (source, target)) in self.inferring:
            return True
        check = _Check()  # its answers assume the variance that is being tried, so they are not kept
        check.inferring = {*self.inferring, question}
        bases = [base for base in outline(cls).bases if base is not Any]
        inherited = [(base, *[inherited_arguments(of, base) for of in question]) for base in bases]
        names = [name for name in declared().own_members(cls) if not name.startswith("_") or is_special(name)]
        public = [name for name in names if name not in _NOT_OPERATORS]
        return all_of(check._arguments, inherited) and check._members(source, target, public)

    def _members(self, source: Value, target: Value, names: Iterable[str]) -> bool:
        """Whether the source has these members of the target."""
        questions = []
        for name in names:
            given, wanted = member_of(source, name, source), member_of(target, name, source)
            if given is None or wanted is None:
                return False
            sharing_matters = wanted.is_shared or wanted.accepts is not None
            is_known = not is_term(given.type, UNKNOWN) and not is_term(wanted.type, UNKNOWN)
            if is_known and sharing_matters and given.is_shared != wanted.is_shared:
                return False
            questions.append((given.type, wanted.type))
            if wanted.accepts is not None:
                questions.append((wanted.accepts, NEVER if given.accepts is None else given.accepts))
        return self.all_hold(questions)

    def _typed_dicts(
        self, given: dict[str, Value], other_given: Value, wanted: dict[str, Value], other_wanted: Value
    ) -> bool:
        pairs = [(given.get(key, other_given), wanted.get(key, other_wanted)) for key in given | wanted]
        return all_of(self._key, [*pairs, (other_given, other_wanted)])

    def _key(self, given: Value, wanted: Value) -> bool:
        (one, is_there, is_fixed), (other, is_needed, stays_fixed) = unqualified(given), unqualified(wanted)
        if is_there or not is_needed:  # an unknown type may be read-only, or not
            raise_if_unknown(other, *([] if stays_fixed else [one]))
        if stays_fixed:
            return (is_there or not is_needed) and self.holds(one, other)
        return not is_fixed and is_there == is_needed and self.all_hold([(one, other), (other, one)])

    def _items(self, given: Arguments, wanted: Arguments) -> bool:
        """Whether a tuple with the `given` arguments is assignable to one with the `wanted` ones."""
        (start, repeated, end), (first, middle, last) = _split(given), _split(wanted)
        if repeated is not None:  # every length must fit, or for `Any` one; longer ones add nothing
            lengths = range(len(wanted) + 2)
            cases = [((*start, *[repeated] * length, *end), wanted) for length in lengths]
            if middle is None or first or last:  # the length matters, and a stub may fix it
                raise_if_unknown(repeated)
            return (any_of if repeated is Any else all_of)(self._items, cases)
        between = [] if middle is None else [middle] * (len(start) - len(first) - len(last))
        each = [*first, *between, *last]
        return len(start) == len(each) and self.all_hold(zip(start, each, strict=True))

    # Functions

    def _functions(self, source: Value, target: Value) -> bool:
        if is_term(target, OVERLOADED):
            return self.all_hold((source, each) for each in target.args)
        if is_term(target, GENERIC_METHOD):  # the source must serve for any values of its variables
            signature, *variables = target.args
            choices = product(*[variable.args[2:] or [variable] for variable in variables])
            return self.all_hold((source, filled(signature, variables, choice)) for choice in choices)
        if is_term(source, OVERLOADED):
            return any_of(self.holds, ((each, target) for each in source.args))
        if is_term(source, GENERIC_METHOD):
            return self._solved(source.args[0], source.args[1:], target)
        if is_term(target, NARROW_METHOD):
            raise Undecided(f"a method whose `self` is annotated as {brief(target.args[2])}")
        if is_term(source, NARROW_METHOD):
            return self.all_hold([source.args[1:], (source.args[0], target)])
        given, wanted = signature_parts(source), signature_parts(target)
        if given is None or wanted is None:
            call = member_of(source, "__call__", source)
            return call is not None and self.holds(call.type, target)
        if not self.holds(given[1], wanted[1]):
            return False
        pairs = paired_parameters(source, target)
        return pairs is not None and self.all_hold(pairs)

    def _solved(self, signature: Value, variables: Arguments, target: Value) -> bool:
        """Whether some values of a method's own variables make it fit. The narrowest values are tried."""
        search = _LowerBounds(variables)
        if not search.holds(signature, target):
            return False

        def fits(*values: Value) -> bool:
            bounds = [(value, variable.args[1]) for value, variable in zip(values, variables, strict=True)]
            return self.all_hold([*bounds, (filled(signature, variables, values), target)])

        candidates = [each.args[2:] or [UNION.value(tuple(search.found[each]))] for each in variables]
        if any_of(fits, product(*candidates)):
            return True
        if search.has_chosen:
            raise Undecided("which types to choose for a method's own type variables")
        return False


class _LowerBounds(_Check):
    """Lets some variables match anything, and notes the types that are assigned to each."""

    def __init__(self, variables: Arguments) -> None:
        super().__init__()
        self.found: dict[Value, list[Value]] = {variable: [] for variable in variables}
        self.has_chosen = False  # between alternatives, another of which might have given other bounds

    def _holds(self, source: Value, target: Value) -> bool:
        if target in self.found:
            self.found[target].append(source)
        if source in self.found or target in self.found:
            return True
        has_alternatives = is_term(target, UNION) and not is_term(source, UNION)
        if has_alternatives or is_term(source, OVERLOADED) or is_term(source, GENERIC_METHOD):
            parts = parts_in(source, is_record) + parts_in(target, is_record)
            self.has_chosen |= any(part in self.found for part in parts)
        return is_term(source, GENERIC_METHOD) or super()._holds(source, target)


def _alternatives(source: Value, target: Value) -> Arguments:
    """Types to ask about in the source's place: a bound, a supertype, or the members of an Enum."""
    if is_term(source, OWN_VARIABLE):
        return tuple(source.args[2:] or source.args[1:2])
    if is_term(source, OPAQUE) and isinstance(held_by(source), NewType):
        return (supertype_of(source),)
    return tuple(all_values(source)) if is_term(target, UNION) or is_constant(target) else ()


def _form_of(of: Value) -> str | None:
    """The name of the special form that it is, or that it subscripts, such as "TypeGuard"."""
    origin = class_and_arguments(of)[0]
    if not is_term(origin, OPAQUE) or isinstance(held_by(origin), NewType):
        return None
    return special_form(held_by(origin)) or brief(origin)


def _split(args: Arguments) -> tuple[list[Value], Value | None, list[Value]]:
    """A tuple's first items, the type of the item that repeats if one does, and the items after that."""
    if args[-1:] == (ELLIPSIS,):
        return [], args[0], []
    for index, arg in enumerate(args):
        if (inner := unpacked_by(arg)) is not None:
            start, repeated, end = _split(inner.args[1:])
            return [*args[:index], *start], repeated, [*end, *args[index + 1 :]]
    return list(args), None, []

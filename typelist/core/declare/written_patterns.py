"""Reading an expression as a pattern: in `Specialization[...]`, in a `match_`, or as a parameter."""

from ..display import brief
from ..errors import TemplateError
from ..hints.shapes import GENERIC, UNION
from ..hints.type_variables import Unbound
from ..jit.evaluator import value_of
from ..recursion import finish
from ..run.definitions import Definition, Metafunction
from ..run.lowering import Lowering
from ..run.patterns import spread_index, union_pattern
from ..run.sources import Source
from ..run.substitution import bind, open_parts, substitute, variables_in
from ..run.text_patterns import parts_of
from ..terms import (
    ITEMS,
    ONE_OF,
    PLACEHOLDER,
    QUOTED,
    SPREAD,
    TEXT,
    VARIABLE,
    Arguments,
    Term,
    Value,
    is_term,
    is_text,
    is_value,
    list_from,
)

BLANK = PLACEHOLDER.term((0,))


class PatternReader:
    """Parts without variables are evaluated; the others must be data, or have a `__pattern__` head."""

    def __init__(self, source: Source | None) -> None:
        self.source = source

    def blank(self) -> Term:
        """A variable of its own, which no body can name."""
        return VARIABLE.term((object(),))

    def computed(self, term: Term) -> Value:
        """The pattern for a part that cannot be taken apart."""
        if variables_in((term,)):
            raise self.not_a_pattern(term)
        return value_of(term)

    def read(self, term: Value) -> Value:
        if is_term(term, GENERIC) and hasattr(term.args[0], "__pattern__"):
            if (kind := term.args[0].__pattern__) is None:
                raise self.error(f"{brief(term)} declares a parameter, and is not a pattern")
            return kind.term(self.read_all(term.args[1:2]))  # `Integer[N]` or `TypeList[L]`
        if term is BLANK or term is Unbound:  # a step that is left out fits anything
            return self.blank()
        if is_value(term) or term.head is VARIABLE or term.head is SPREAD:
            return term
        head = term.head
        if head is QUOTED:
            return self.read(term.args[0].term(self.source))
        if head.is_data:
            if isinstance(head, Definition):
                return head.term(self.read_arguments(head, term.args))
            parts = self.read_all(term.args)
            return union_pattern(head, parts) if head.is_unordered else head.term(parts)
        if isinstance(head, Metafunction) and "__alias__" in vars(head.owner):  # a `type` statement
            body = head.source.body()
            if is_value(body) or body.head.is_data or _pattern_head(body):
                bindings = bind(variables_in(head.signature.pattern), term.args, term)
                return self.read(substitute(body, bindings))
        if (kind := _pattern_head(term)) in (ONE_OF, TEXT):
            if spread_index(term.args) is not None:
                raise self.error(f"{brief(term)} is not a pattern, since it has a pack")
            pattern = kind.term(self.read_all(term.args))
            return self.text(pattern) if kind is TEXT else pattern
        if kind is ITEMS and isinstance(head, Definition):
            items = self.read_arguments(head, term.args)
            if (pack := spread_index(items)) is not None:
                return list_from(items[:pack], ITEMS.term(items[pack:]))
            if not all(map(is_value, items)):
                return list_from(items)
        return self.computed(term)

    def read_all(self, terms: Arguments) -> Arguments:
        return tuple([self.read(term) for term in terms])

    def read_arguments(self, definition: Definition, args: Arguments) -> Arguments:
        """A function without variables stands for itself."""
        if sum(is_term(arg, SPREAD) for arg in args) > 1:
            raise self.error("a pattern takes at most one *Ts at each level")
        patterns = []
        for index, arg in enumerate(args):
            is_function = definition.signature.takes_function(index, len(args))
            is_pattern = arg is BLANK or _pattern_head(arg) is ONE_OF
            if is_function and not is_pattern and not variables_in((arg,)):
                patterns.append(value_of(finish(Lowering(self.source).function(arg))))
            else:
                patterns.append(self.read(arg))
        return tuple(patterns)

    def text(self, part: Value) -> Value:
        """A part of a `str_concat` pattern. There, a union of strings fits any of its members."""
        if is_text(part) or is_term(part, VARIABLE):
            return part
        if is_term(part, TEXT):
            return TEXT.term(tuple([piece for arg in part.args for piece in parts_of(self.text(arg))]))
        if is_term(part, ONE_OF) or is_term(part, UNION):
            return ONE_OF.term(tuple(map(self.text, part.args)))
        expected = "a string, a variable or one_of[...]"
        raise self.error(f"expected {expected} in a str_concat pattern, got {brief(part)}")

    def check_alternatives(self, pattern: Arguments) -> None:
        """Refuse a variable that only some alternatives of a `one_of` give a value."""
        always = _always_bound(pattern)
        for variable in variables_in(pattern):
            if variable not in always and brief(variable) != "_":
                problem = "each alternative of a one_of must bind the same variables"
                raise self.error(f"{problem}, but only some have {brief(variable)}")

    def not_a_pattern(self, term: Term) -> TemplateError:
        return self.error(
            f"{brief(term)} is not a pattern: only data such as type_list and pair can be taken apart"
        )

    def error(self, problem: str) -> TemplateError:
        return TemplateError(problem, self.source.owner.__name__ if self.source else "match_")


def _pattern_head(term: Value) -> Value:
    """The head of the pattern that this spells, as `one_of[...]` and `list_of[...]` do."""
    is_call = type(term) is Term and isinstance(term.head, Definition)
    return vars(term.head.owner).get("__pattern__") if is_call else None


def _always_bound(parts: Arguments) -> set[Term]:
    found = open_parts(parts, lambda part: () if part.head is ONE_OF else part.args)
    always = {part for part in found if part.head is VARIABLE}
    for choice in [part for part in found if part.head is ONE_OF]:
        always |= set.intersection(*[_always_bound((alternative,)) for alternative in choice.args])
    return always

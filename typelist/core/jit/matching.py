"""Compiled code for patterns, and for the declarations of parameters."""

from ..run.definitions import Definition, Metafunction
from ..run.patterns import items_to_match, spread_index
from ..run.signatures import INTEGER, LIST
from ..terms import CELL, ITEMS, SPREAD, VARIABLE, Arguments, Term, Value, is_value
from .operands import Operand, Subjects, as_tuple, literal, refined
from .writer import Writer


def checked(out: Writer, definition: Definition, args: Subjects) -> Subjects:
    """The arguments, checked against their declarations unless they are known to keep them."""
    check = f"{out.constant(definition)}.check({as_tuple(args)})"
    if isinstance(args, str):
        if definition.signature.checks:
            out.line(check)
        return args
    for index, kind in definition.signature.checks:
        text = args[index].text
        if kind in (LIST, INTEGER) and refined(out, args[index]).kind != kind:
            not_a_list = f"{text} is not empty_list and (type({text}) is not Term or {text}.size < 0)"
            out.line(f"if {not_a_list if kind == LIST else f'type({text}) is not int'}: {check}")
            out.known["kind", text] = kind
    args = [refined(out, arg) for arg in args]
    if definition.signature.has_patterns:
        header = Matcher(out, definition.signature.pattern, args)
        if out.learn(header.test):
            out.line(f"if not ({header.test}): {check}")
    return args


class Matcher:
    """Turns a pattern into tests, and into the places where its variables are found."""

    def __init__(self, out: Writer, pattern: Arguments, subjects: Subjects) -> None:
        self.out = out
        self.tests: list[str] = []
        self.bindings: dict[Term, Operand] = {}
        self.records: list[tuple[Term, Operand]] = []  # data of a fixed length, taken apart at the top
        if isinstance(subjects, str):
            self.sequence(pattern, subjects)
        else:
            for part, subject in zip(pattern, subjects, strict=True):
                self.part(part, subject)
                if _is_record(part):
                    self.records.append((part, subject))

    @property
    def test(self) -> str:
        return " and ".join(self.tests) or "True"

    def matched(self) -> list[Operand]:
        """Call it where the tests have passed. Gives the slots of the case's body."""
        out = self.out
        for part, subject in self.records:
            places = [f"{subject.text}.args[{index}]" for index in range(len(part.args))]
            if places and places[0] not in out.known:
                names = tuple(out.variable() for _ in places)
                out.line(f"{', '.join(names)}, = {subject.text}.args")
                out.known.update(zip(places, names, strict=True))
                out.known[part.head, names] = subject  # a body that builds it again gets this one
        return list(self.bindings.values())

    def part(self, part: Value, subject: Operand) -> None:
        text = subject.text
        if is_value(part):
            self.tests.append(f"{text} {'==' if type(part) is int else 'is'} {literal(self.out, part).boxed}")
        elif part.head is VARIABLE:
            if self.bindings.setdefault(part, subject) is not subject:
                self.tests.append(f"{text} == {self.bindings[part].text}")
        elif part.head is CELL and subject.kind == LIST:
            self.tests.append(f"{text} is not empty_list")
            self.part(part.args[0], Operand(f"{text}.args[0]"))
            self.part(part.args[1], Operand(f"{text}.args[1]", LIST))
        elif part.head is ITEMS:
            items = self.out.lasting_variable()
            self.tests.append(f"({items} := {self.out.constant(items_to_match)}({text})) is not None")
            self.sequence(part.args, items)
        else:
            self.tests.append(f"type({text}) is Term and {text}.head is {self.out.constant(part.head)}")
            self.sequence(part.args, f"{text}.args", has_length=_is_record(part))

    def sequence(self, parts: Arguments, text: str, *, has_length: bool = False) -> None:
        pack = spread_index(parts)
        if not has_length:
            self.tests.append(
                f"len({text}) " + (f"== {len(parts)}" if pack is None else f">= {len(parts) - 1}")
            )
        for index, part in enumerate(parts):
            if type(part) is Term and part.head is SPREAD:
                self.part(part.args[0], Operand(f"{text}[{index}:{index + 1 - len(parts) or ''}]"))
            else:
                self.part(
                    part, Operand(f"{text}[{index if pack is None or index < pack else index - len(parts)}]")
                )


def matches_by_position(definition: Metafunction) -> bool:
    """Whether a `Matcher` can test all of its patterns. The members of a union have no positions."""
    parts = [*definition.signature.pattern, *[part for case in definition.cases for part in case.pattern]]
    for part in parts:  # the list grows as it is read
        if not is_value(part):
            if part.head.is_unordered:
                return False
            parts += part.args
    return True


def _is_record(part: Value) -> bool:
    """Whether the pattern takes apart data that always has as many arguments as it does."""
    if is_value(part) or spread_index(part.args) is not None:
        return False
    return part.head is CELL or (isinstance(part.head, Definition) and part.head.arity is not None)

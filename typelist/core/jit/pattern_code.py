"""Compiled code for patterns, and for the declarations of parameters."""

from collections.abc import Callable, Sequence

from ..run.definitions import Definition
from ..run.parameter_lists import INTEGER, LIST
from ..run.patterns import bound_values, items_to_match, spread_index
from ..run.substitution import parts_in, variables_in
from ..terms import (
    CELL,
    INTEGER_OF,
    ITEMS,
    LIST_OF,
    ONE_OF,
    SPREAD,
    TEXT,
    VARIABLE,
    Arguments,
    Head,
    Term,
    Value,
    is_term,
    is_value,
)
from .function_source import Writer
from .operands import Operand, Subjects, as_tuple, literal, named, note_samples, refined, sample_of


def checked(out: Writer, definition: Definition, args: Subjects) -> Subjects:
    """The arguments, checked against their declarations unless they are known to keep them."""
    if isinstance(args, str):
        if definition.signature.checks:
            out.line(f"{out.constant(definition)}.check({args})")
        return args
    for index, kind in definition.signature.checks:
        text = args[index].boxed
        if kind in (LIST, INTEGER) and refined(out, args[index]).kind != kind:
            out.line(f"if {lacks_kind(text, kind)}: raise Misfit")
            out.known["kind", text] = kind
    args = [refined(out, arg) for arg in args]
    if definition.signature.has_patterns:
        Matcher(out, definition.signature.pattern, args).require()
    return args


def lacks_kind(text: str, kind: int) -> str:
    if kind == INTEGER:
        return f"type({text}) is not int"
    return f"{text} is not empty_list and (type({text}) is not Term or {text}.size < 0)"


class Matcher:
    """Turns a pattern into tests, and into the places where its variables are found."""

    def __init__(self, out: Writer, pattern: Arguments, subjects: Subjects) -> None:
        self.out = out
        self.tests: list[str] = []
        self.tests_for_terms: set[str] = set()  # among those, the ones that come before reading a head
        self.bindings: dict[Term, Operand] = {}
        self.records: list[tuple[Term, str]] = []  # the data of a fixed length in it, outermost first
        self.chosen: set[Term] = set()  # the variables that a `one_of` has bound
        self.needs_search = False  # tests by position cannot decide it
        if isinstance(subjects, str):
            self.sequence(pattern, subjects)
        else:
            for part, subject in zip(pattern, subjects, strict=True):
                self.part(part, subject)
        if self.needs_search:
            self.search(pattern, subjects)

    @property
    def test(self) -> str:
        return "False" if "False" in self.tests else " and ".join(self.tests) or "True"

    def require(self) -> None:
        """Write the tests for values that have to fit. Reading the head of a non-term is a misfit already."""
        if tests := [test for test in self.tests if test not in self.tests_for_terms]:
            self.out.line(f"if not ({' and '.join(tests)}): raise Misfit")
            self.out.learn(*tests)

    def matched(self) -> list[Operand]:
        """Call it where the tests have passed. Gives the slots of the case's body."""
        out = self.out
        out.learn(*self.tests)
        for part, place in self.records:
            record = out.assign(place)
            if part.args and ("fields", record) not in out.known:
                fields = [Operand(out.variable()) for _ in part.args]
                out.line(f"{as_tuple(fields)} = {record}.args")
                note_record(out, part.head, Operand(record), fields)
                if (sample := sample_of(out, Operand(record))) and is_term(sample, part.head):
                    note_samples(out, fields, sample.args)
            for index, field in enumerate(out.known.get(("fields", record), ())):
                out.known[f"{place}.args[{index}]"] = out.assign(field.boxed)
        return list(self.bindings.values())

    def part(self, part: Value, subject: Operand) -> None:
        text = subject.boxed
        if is_value(part):
            # A function with named parameters also fits a plain `Callable[...]`.
            self.needs_search |= Callable in parts_in(part, lambda term: not term.head.is_python_type)
            if subject.value is not None:
                self.tests += [] if subject.value == part else ["False"]
            else:
                self.add_test(f"{text} {'==' if type(part) is int else 'is'} {literal(self.out, part).boxed}")
        elif part.head is VARIABLE:
            self.needs_search |= part in self.chosen
            if part in self.bindings:
                self.add_test(f"{text} == {self.bindings[part].boxed}")
            self.bindings.setdefault(part, subject)
        elif part.head is ITEMS:
            items = self.out.lasting_variable()
            self.add_test(f"({items} := {self.out.constant(items_to_match)}({text})) is not None")
            self.sequence(part.args, items)
        elif part.head is ONE_OF:
            self.one_of(part, subject)
        elif part.head is INTEGER_OF or part.head is LIST_OF:
            kind = INTEGER if part.head is INTEGER_OF else LIST
            if subject.kind != kind:
                self.add_test(f"not ({lacks_kind(text, kind)})")
            self.part(part.args[0], subject if subject.kind == kind else Operand(text, kind))
        elif part.head is TEXT or part.head.is_unordered:
            self.needs_search = True
        elif not is_record(part):
            self.test_head(text, part.head)
            self.sequence(part.args, f"{text}.args")
        else:
            self.record(part, subject)

    def one_of(self, part: Term, subject: Operand) -> None:
        tests, bindings, records, alternatives = self.tests, self.bindings, self.records, []
        names = {each: self.out.lasting_variable() for each in variables_in((part,)) if each not in bindings}
        for alternative in part.args:
            self.tests, self.bindings, self.records = [], dict(bindings), []
            self.part(alternative, subject)
            found = [each for each in names if each in self.bindings]
            self.tests += [f"({names[each]} := {self.bindings[each].boxed}) is not None" for each in found]
            alternatives.append(self.test)
        self.tests, self.records = [*tests, f"({' or '.join(alternatives)})"], records
        self.bindings = bindings | {each: Operand(name) for each, name in names.items()}
        self.chosen.update(names)

    def search(self, pattern: Arguments, subjects: Subjects) -> None:
        """Leave the whole pattern to the interpreter's matcher."""
        out, variables, found = self.out, variables_in(pattern), self.out.lasting_variable()
        arguments = f"{out.constant(pattern)}, {out.constant(variables)}, {as_tuple(subjects)}"
        self.tests, self.records = [f"({found} := {out.constant(bound_values)}({arguments})) is not None"], []
        self.bindings = {variable: Operand(f"{found}[{index}]") for index, variable in enumerate(variables)}

    def record(self, part: Term, subject: Operand) -> None:
        out, text = self.out, subject.boxed
        is_list = part.head is CELL and subject.kind == LIST
        if out.knows(has_head(out, text, part.head)) and ("fields", text) in out.known:
            fields = [refined(out, field) for field in out.known["fields", text]]
        elif subject.value is not None and is_term(subject.value, part.head):
            fields = [named(out, literal(out, field)) for field in subject.value.args]
        else:
            if is_list:
                self.add_test(f"{text} is not empty_list")
            else:
                self.test_head(text, part.head)
            self.records.append((part, text))
            fields = [Operand(f"{text}.args[{index}]") for index in range(len(part.args))]
        if is_list:
            fields[1] = Operand(fields[1].text, LIST, fields[1].value)
        for inner, field in zip(part.args, fields, strict=True):
            self.part(inner, field)

    def sequence(self, parts: Arguments, text: str) -> None:
        pack = spread_index(parts)
        self.add_test(f"len({text}) " + (f"== {len(parts)}" if pack is None else f">= {len(parts) - 1}"))
        for index, part in enumerate(parts):
            if is_term(part, SPREAD):
                self.part(part.args[0], Operand(f"{text}[{index}:{index + 1 - len(parts) or ''}]"))
            else:
                place = index if pack is None or index < pack else index - len(parts)
                self.part(part, Operand(f"{text}[{place}]"))

    def test_head(self, text: str, head: Head) -> None:
        if not self.out.knows(test := has_head(self.out, text, head)):
            self.tests += [f"type({text}) is Term", test]
            self.tests_for_terms.add(f"type({text}) is Term")

    def add_test(self, test: str) -> None:
        if not self.out.knows(test):
            self.tests.append(test)


def has_head(out: Writer, text: str, head: Head) -> str:
    return f"{text}.head is {out.constant(head)}"


def note_record(out: Writer, head: Head, record: Operand, fields: Sequence[Operand]) -> None:
    """From here on, taking the record apart gives these fields, and building it again gives this one."""
    out.learn(has_head(out, record.text, head))
    out.known["fields", record.text] = fields
    out.known[head, tuple(field.text for field in fields)] = record


def has_fixed_length(head: Head) -> bool:
    return head is CELL or (type(head) is Definition and head.arity is not None)


def is_record(part: Value) -> bool:
    """Whether this pattern, or code, is for data that always has as many arguments as it does."""
    is_data = not is_value(part) and part.head.is_data
    return is_data and has_fixed_length(part.head) and spread_index(part.args) is None

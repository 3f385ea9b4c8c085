"""The fields of a `Data` record by name. An accessor is a template whose one parameter is a pattern."""

from ..display import brief
from ..errors import TemplateError, expected
from ..run.definitions import Case, Definition, Metafunction, definition_of
from ..run.kernel import Kernel
from ..run.parameter_lists import PATTERN, Parameter, Signature
from ..run.sources import Restated
from ..terms import VARIABLE, Arguments, Value, is_term


class _Field(Restated):
    """The source of an accessor's body, which is one of its record's variables."""

    index: int


def define_accessor(accessor: Metafunction, record: Definition) -> None:
    """Give an accessor the body that reads its field of `record`."""
    variables = record.signature.pattern
    names = [_folded(brief(variable)) if is_term(variable, VARIABLE) else None for variable in variables]
    name = _folded(accessor.owner.__name__)
    accessor.name = f"{record.name}.{accessor.owner.__name__}"
    if names.count(name) != 1:
        problem = f"expected the name of one of the fields {', '.join(map(brief, variables))}"
        raise TemplateError(problem, accessor.name)
    index, pack = names.index(name), record.signature.pack
    from_end = pack is not None and index > pack
    accessor.signature = Signature([Parameter(record.term(variables), PATTERN)])
    field = _Field(accessor.source, variables[index])
    field.index = index - len(variables) if from_end else index
    accessor.set_cases([Case(field, accessor.signature.pattern)])


def _folded(name: str) -> str:
    """The name without case or underscores, so that `to_move` equals `ToMove`."""
    return name.replace("_", "").lower()


def _with_field(args: Arguments) -> Value:
    record, accessor, value = args
    definition = definition_of(accessor)
    field = definition.cases[0].source if isinstance(definition, Metafunction) and definition.cases else None
    if definition is None or not isinstance(field, _Field):
        raise expected("with_field", "an Accessor, such as point.x", accessor)
    (pattern,) = definition.signature.pattern
    if not is_term(record, pattern.head):
        raise expected("with_field", brief(pattern), record)
    fields = list(record.args)
    fields[field.index] = value
    return record.head.value(tuple(fields))


with_field = Kernel(_with_field)

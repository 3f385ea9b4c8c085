"""Placing an instantiation that failed at its case: a specialization, or a `case_` of its `match_`.

Nothing is recorded while all goes well, so the choice of the case is made again here.
"""

from ..errors import TemplateError
from ..recursion import finish
from ..terms import BRANCH, FITS, TRUE, Arguments, Value, ends_match, is_term
from .definitions import Definition, Metafunction
from .interpreter import Frame, Interpreter
from .sources import Source, is_in_library

#: The subject of a `match_` may be what failed, or be costly. After this many calls, it is given up.
MOST_CALLS = 1000


class _Retracing(Interpreter):
    calls = 0

    def invoke(self, definition: Definition, args: Arguments, room: int) -> Value:
        self.calls += 1
        if self.calls > MOST_CALLS:
            raise TemplateError("too many calls to retrace")
        return super().invoke(definition, args, room)


def place_of(definition: Metafunction, args: Arguments) -> str:
    source, line = definition.source, None
    try:
        case, slots = definition.choose(args)
        source = case.source
        if not is_in_library(source.owner) and (index := _case_taken(case.body, slots)) is not None:
            line = _line_of_case(source, index)
    except TemplateError:  # no case was chosen
        pass
    return source.place(line)


def _case_taken(code: Value, slots: Arguments) -> int | None:
    """If this body is a `match_`, the position of the case that fits."""
    interpreter, frame, index = _Retracing(), Frame(slots, (), 0), 0
    while is_term(code, BRANCH) and is_term(code.args[0], FITS):
        if finish(interpreter.compute(code.args[0], frame)) is TRUE:
            return index
        code, index = code.args[2], index + 1
    return index if index and not ends_match(code) else None


def _line_of_case(source: Source, index: int) -> int | None:
    import ast  # only a message needs these two
    import linecache

    try:
        tree = ast.parse("".join(linecache.getlines(source.file)))
    except SyntaxError:  # the file has changed, or is for a newer Python
        return None
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    for statement in [each for node in classes if node.lineno == source.line() for each in node.body]:
        match statement:
            case ast.AnnAssign(ast.Name("type"), ast.Subscript(name, ast.Tuple([_, *cases]))) if cases:
                # A `match_` in the `default_` continues the same chain of branches.
                return cases[min(index, len(cases) - 1)].lineno if "match_" in ast.unparse(name) else None
    return None

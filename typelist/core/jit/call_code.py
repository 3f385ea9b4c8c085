"""Compiled code for one operation whose arguments are ready: a call, some data, or the kernel."""

from contextlib import suppress
from functools import partial
from typing import Any

from ..builtins import arithmetic, intrinsics, primitives
from ..builtins.arithmetic import CHEAP_BITS, Arithmetic, Comparison
from ..errors import TemplateError
from ..run.definitions import Definition, Metafunction
from ..run.interpreter import Interpreter
from ..run.kernel import Control, Kernel
from ..run.parameter_lists import ANY, INTEGER, LIST
from ..terms import APPLY, CELL, DELAYED_LOCAL, Head, Value, empty_list
from .function_source import Writer
from .inlining import is_operator
from .operands import (
    BOOLEAN,
    UNBUILT,
    UNPACKED,
    Operand,
    as_tuple,
    integer_of,
    kept,
    kept_tuple,
    literal,
    named,
    refined,
)
from .pattern_code import has_fixed_length, note_record


def application(out: Writer, head: Any, args: list[Operand]) -> Operand:
    args = [named(out, arg) if arg.kind == UNBUILT else arg for arg in args]
    if head.is_data:
        return _data(out, head, args)
    if isinstance(head, Metafunction):
        return _template(out, head, args)
    if isinstance(head, Definition) and head.kernel is not None and type(head.kernel) is not Control:
        return _kernel(out, head.kernel, args)
    if head is APPLY and not out.is_deep:
        return _apply(out, args)
    call = _through_evaluator(out, head, kept_tuple(out, args))
    if head is DELAYED_LOCAL:
        return Operand(_unless_remembered(out, head, args[1:], call))
    return Operand(out.assign(call))


def folded(head: Any, args: list[Operand]) -> Value | None:
    """The result of an operation on constants, if it can be had at once."""
    values = tuple([arg.value for arg in args])
    if None in values:
        return None
    if head.is_data:
        return head.value(values)
    if isinstance(head, Metafunction):
        return head.recall(values)
    if is_operator(head) and all(type(value) is not int or _is_cheap_constant(value) for value in values):
        with suppress(TemplateError):  # it fails if and when this code runs
            return head.kernel.run(values)
    return None


def _is_cheap_constant(value: Value) -> bool:
    return type(value) is int and value.bit_length() <= CHEAP_BITS


def _through_evaluator(out: Writer, head: Head, args: str) -> str:
    if not out.is_deep:
        return f"evaluator.interpret(Interpreter.operate, {out.constant(head)}, {args}, room)"
    method = "invoke" if isinstance(head, Definition) else "operate"
    return f"(yield evaluator.{method}({out.constant(head)}, {args}, room))"


def _template(out: Writer, definition: Metafunction, args: list[Operand]) -> Operand:
    if definition.intrinsic is intrinsics.length:
        definition.is_used = definition.has_lost_results = True
        return _length(out, named(out, args[0]))
    key = _key(out, args) if definition.is_memoised and definition.arity != 1 else kept_tuple(out, args)
    if not out.is_deep:
        otherwise = partial(out.namespace["evaluator"].interpret, Interpreter.operate, definition)
        function = f"room > 0 and {out.constant(definition.code)}.run or {out.constant(otherwise)}"
        call = f"({function})({key}, room - 1)"
    elif definition is out.template:
        call = f"(yield instantiate({key}, room))"
    else:
        call = _through_evaluator(out, definition, key)
    if definition.is_memoised:
        return Operand(_unless_remembered(out, definition, args, call))
    return Operand(out.assign(call))


def _length(out: Writer, cells: Operand) -> Operand:
    text = cells.text
    if refined(out, cells).kind == LIST:
        return Operand(out.assign(f"0 if {text} is empty_list else {text}.size"), INTEGER)
    size = out.assign(f"{text}.size if type({text}) is Term else 0 if {text} is empty_list else -1")
    out.line(f"if {size} < 0: raise Misfit")
    out.known["kind", text] = LIST
    return Operand(size, INTEGER)


def _key(out: Writer, args: list[Operand]) -> str:
    """The key to add to a table, after a lookup has left it in `k`. Only a new key need be charged."""
    key = kept_tuple(out, args)
    return "k" if key == as_tuple(args) else key


def _unless_remembered(out: Writer, head: Head, args: list[Operand], call: str) -> str:
    result, key = out.variable(), args[0].boxed if head.arity == 1 else f"k := {as_tuple(args)}"
    out.line(f"{result} = {out.constant(head.memo.get)}({key})")
    out.line(f"if {result} is None: {result} = {call}")
    return result


def _data(out: Writer, head: Head, args: list[Operand]) -> Operand:
    is_record = has_fixed_length(head) and all(arg.kind != UNPACKED for arg in args)
    args = [named(out, arg) for arg in args] if is_record else args
    is_list = head is CELL and args[1].kind == LIST
    table, key = out.constant(head), _key(out, args)
    make = f"{table}.add({key}, True)" if type(head).value is Head.value else f"{table}.value({key})"
    text = f"({out.constant(head.terms.get)}(k := {as_tuple(args)}) or {make})"
    is_built = head is CELL or not is_record
    result = Operand(out.assign(text), LIST if is_list else ANY) if is_built else Operand(text, UNBUILT)
    if is_record:
        note_record(out, head, result, args)
    return result


def _apply(out: Writer, args: list[Operand]) -> Operand:
    function, rest, result = (
        out.assign(kept(out, args[0]).boxed),
        out.assign(kept_tuple(out, args[1:])),
        out.variable(),
    )
    count = str(len(args) - 1)
    if any(arg.kind == UNPACKED for arg in args):
        count = out.assign(f"len(spread({rest}))")
    closure = f"type({function}) is Term and {function}.head is CLOSURE and (f := {function}.args[0].run)"
    bare = f"(f := getattr({function}, '__definition__', None)) and (f := f.as_function.get({count}))"
    keyword, keep = "if", ""
    if out.before_loop is not None and count.isdigit():  # a loop mostly calls one function again and again
        last, code, captures = (out.lasting_variable() for _ in range(3))
        out.fill(out.before_loop, f"{last} = None", also=True)
        out.line(f"if {function} is {last}: {result} = {code}({captures}, {rest}, room - 1)")
        keyword, keep = "elif", f"{last}, {code}, {captures} = {function}, f, k; "
    call = f"{keep}{result} = f(k, {rest}, room - 1)"
    out.line(f"{keyword} {closure} and room > 0: k = {function}.args; {call}")
    out.line(f"elif {bare} and (f := f.run) and room > 0: k = None; {call}")
    out.line(f"else: {result} = {_through_evaluator(out, APPLY, f'({function}, *{rest})')}")
    return Operand(result)


def _kernel(out: Writer, kernel: Kernel, args: list[Operand]) -> Operand:
    if isinstance(kernel, Arithmetic):
        return _arithmetic(out, kernel, [integer_of(out, arg) for arg in args])
    if isinstance(kernel, Comparison):
        return _comparison(out, kernel, args)
    if kernel is primitives.list_of and len(args) == 1 and args[0].kind != UNPACKED:
        return _data(out, CELL, [args[0], literal(out, empty_list)])
    if kernel is primitives.same_type:
        return Operand(f"({' == '.join(arg.boxed for arg in args)})", BOOLEAN)
    result = out.assign(f"{out.constant(kernel.run)}({kept_tuple(out, args)})")
    return Operand(result, LIST if kernel is primitives.list_of else ANY)


def _arithmetic(out: Writer, kernel: Arithmetic, args: list[Operand]) -> Operand:
    name, texts = out.constant(kernel), [arg.text for arg in args]
    source = kernel.source.format(*texts)
    guards = [guard.format(*texts) for guard in kernel.guards if not _always_holds(guard, args)]
    if guards:
        source += f" if {' and '.join(guards)} else {name}.run({as_tuple(args)})"
    result = Operand(out.assign(source), INTEGER)
    if kernel is arithmetic.bit_count or kernel is arithmetic.bit_length:
        return result
    out.known["uncharged", result.text] = True
    # Most results are charged only if they are kept. But a few products in a row can pass any limit,
    # and on a deep stack any variable may be kept, by a call that waits.
    is_product = kernel is arithmetic.times and not any(_is_cheap_constant(arg.value) for arg in args)
    return named(out, kept(out, result)) if is_product or out.is_deep else result


def _always_holds(guard: str, args: list[Operand]) -> bool:
    """Whether a guard is about constants only, and they pass it."""
    values = [arg.value for arg in args]
    is_about_constants = all(
        type(value) is int or f"{{{index}}}" not in guard for index, value in enumerate(values)
    )
    return is_about_constants and eval(guard.format("values[0]", "values[1]"), {"values": values})


def _comparison(out: Writer, kernel: Comparison, args: list[Operand]) -> Operand:
    if any(arg.kind == INTEGER or f"+{arg.text}" in out.known for arg in args):  # so not strings
        left, right = (integer_of(out, arg).text for arg in args)
        return Operand(f"({left} {kernel.symbol} {right})", BOOLEAN)
    left, right = (named(out, arg).text for arg in args)
    otherwise = f"{out.constant(kernel)}.run({as_tuple(args)}) is TRUE"
    source = f"{left} {kernel.symbol} +{right} if type({left}) is int else {otherwise}"
    return Operand(out.assign(source), BOOLEAN)

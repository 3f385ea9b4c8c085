"""Compiled code for one operation whose arguments are ready: a call, some data, or the kernel."""

from contextlib import suppress
from typing import Any

from ..builtins import arithmetic, intrinsics, primitives
from ..builtins.arithmetic import CHEAP_BITS, Arithmetic, Comparison
from ..errors import TemplateError
from ..run.definitions import Definition, Metafunction
from ..run.kernel import Control, Kernel
from ..run.parameter_lists import ANY, INTEGER, LIST
from ..terms import APPLY, CELL, DELAYED_LOCAL, Head, Value, empty_list
from .function_source import Writer
from .inlining import is_operator
from .kinds import result_kind
from .operands import BOOLEAN, MOST_LITERAL_BITS, UNBUILT, UNPACKED, Operand, as_tuple, literal, named
from .pattern_code import checked, has_fixed_length, note_record


def application(out: Writer, head: Any, args: list[Operand], root: Metafunction | None) -> Operand:
    """`root` is the template whose function is being written."""
    args = [named(out, arg) if arg.kind == UNBUILT else arg for arg in args]
    if head.is_data:
        return _data(out, head, args)
    if isinstance(head, Metafunction):
        return _template(out, head, args, root)
    if isinstance(head, Definition) and head.kernel is not None and type(head.kernel) is not Control:
        return _kernel(out, head.kernel, args)
    if head is APPLY and not out.is_deep:
        return _apply(out, args)
    call = _through_evaluator(out, head, as_tuple(args))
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
    if is_operator(head) and all(
        type(value) is not int or value.bit_length() <= CHEAP_BITS for value in values
    ):
        with suppress(TemplateError):  # it fails if and when this code runs
            return head.kernel.run(values)
    return None


def _through_evaluator(out: Writer, head: Head, args: str) -> str:
    if not out.is_deep:
        return f"evaluator.finish_operation({out.constant(head)}, {args}, room)"
    method = "invoke" if isinstance(head, Definition) else "operate"
    return f"(yield evaluator.{method}({out.constant(head)}, {args}, room))"


def _template(
    out: Writer, definition: Metafunction, args: list[Operand], root: Metafunction | None
) -> Operand:
    if definition.intrinsic is intrinsics.length:
        cells = named(out, args[0])
        checked(out, definition, [cells])
        definition.is_used = definition.has_lost_results = True
        return Operand(out.assign(f"0 if {cells.text} is empty_list else {cells.text}.size"), INTEGER)
    call = _through_evaluator(out, definition, "k")
    if definition is root:
        call = (
            "(yield instantiate(k, room))"
            if out.is_deep
            else f"instantiate(k, room - 1) if room > 0 else {call}"
        )
    elif not out.is_deep:
        call = f"f(k, room - 1) if room > 0 and (f := {out.constant(definition.code)}.run) else {call}"
    if definition.is_memoised:
        return Operand(_unless_remembered(out, definition, args, call), result_kind(definition))
    result = out.variable()
    out.line(f"k = {as_tuple(args)}; {result} = {call}")
    return Operand(result, result_kind(definition))


def _unless_remembered(out: Writer, head: Head, args: list[Operand], call: str) -> str:
    result, get = out.variable(), out.constant(head.memo.get)
    if head.arity == 1:
        out.line(f"{result} = {get}({args[0].boxed})")
        out.line(f"if {result} is None: k = {as_tuple(args)}; {result} = {call}")
    else:
        out.line(f"{result} = {get}(k := {as_tuple(args)})")
        out.line(f"if {result} is None: {result} = {call}")
    return result


def _data(out: Writer, head: Head, args: list[Operand]) -> Operand:
    is_record = has_fixed_length(head) and all(arg.kind != UNPACKED for arg in args)
    args = [named(out, arg) for arg in args] if is_record else args
    is_list = head is CELL and args[1].kind == LIST
    table = out.constant(head)
    if is_list:
        make = f"{table}.add(k, True, 1 if {args[1].text} is empty_list else {args[1].text}.size + 1)"
    elif head is CELL:
        is_longer_list = "type(k[1]) is Term and k[1].size > 0"  # the usual case, which saves a call
        make = f"({table}.add(k, True, k[1].size + 1) if {is_longer_list} else {table}.add_cell(k))"
    else:
        make = f"{table}.add(k, True)" if type(head).value is Head.value else f"{table}.value(k)"
    text = f"({out.constant(head.terms.get)}(k := {as_tuple(args)}) or {make})"
    is_built = head is CELL or not is_record
    result = Operand(out.assign(text), LIST if is_list else ANY) if is_built else Operand(text, UNBUILT)
    if is_record:
        note_record(out, head, result, args)
    return result


def _apply(out: Writer, args: list[Operand]) -> Operand:
    function, rest, result = out.assign(args[0].boxed), out.assign(as_tuple(args[1:])), out.variable()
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
        return _arithmetic(out, kernel, [_integer(out, kernel, arg) for arg in args])
    if isinstance(kernel, Comparison):
        return _comparison(out, kernel, args)
    if kernel is primitives.list_of and len(args) == 1 and args[0].kind != UNPACKED:
        return _data(out, CELL, [args[0], literal(out, empty_list)])
    if kernel is primitives.same_type:
        return Operand(f"({' == '.join(arg.boxed for arg in args)})", BOOLEAN)
    result = out.assign(f"{out.constant(kernel.run)}({as_tuple(args)})")
    return Operand(result, LIST if kernel is primitives.list_of else ANY)


def _integer(out: Writer, kernel: Arithmetic | Comparison, operand: Operand) -> Operand:
    if operand.kind == INTEGER:
        return operand
    if operand.kind == BOOLEAN:
        return Operand(out.assign(f"1 if {operand.text} else 0"), INTEGER)
    text = out.assign(operand.boxed)
    if ("integer", text) not in out.known:
        convert = f"{text} if type({text}) is int else {out.constant(kernel)}.integer({text})"
        out.known["integer", text] = out.assign(convert)
    return Operand(out.known["integer", text], INTEGER)


def _arithmetic(out: Writer, kernel: Arithmetic, args: list[Operand]) -> Operand:
    name, texts = out.constant(kernel), [arg.text for arg in args]
    source = kernel.source.format(*texts)
    guards = [guard.format(*texts) for guard in kernel.guards if not _always_holds(guard, args)]
    if guards:
        source += f" if {' and '.join(guards)} else {name}.run({as_tuple(args)})"
    result = out.assign(source)
    if kernel.grows and not _stays_cheap(kernel, args):
        out.line(f"if {result}.bit_length() > {CHEAP_BITS}: {name}.large({result})")
    return Operand(result, INTEGER)


def _stays_cheap(kernel: Arithmetic, args: list[Operand]) -> bool:
    """Whether a small constant keeps the result from growing much, even in a long loop."""
    is_small = [type(arg.value) is int and arg.value.bit_length() < MOST_LITERAL_BITS for arg in args]
    if kernel is arithmetic.shift_left:  # its guard bounds the count
        return is_small[0]
    return kernel is not arithmetic.times and any(is_small)


def _always_holds(guard: str, args: list[Operand]) -> bool:
    """Whether a guard is about constants only, and they pass it."""
    values = [arg.value for arg in args]
    is_about_constants = all(
        type(value) is int or f"{{{index}}}" not in guard for index, value in enumerate(values)
    )
    return is_about_constants and eval(guard.format("values[0]", "values[1]"), {"values": values})


def _comparison(out: Writer, kernel: Comparison, args: list[Operand]) -> Operand:
    if any(arg.kind == INTEGER or ("integer", arg.text) in out.known for arg in args):  # so not strings
        left, right = (_integer(out, kernel, arg).text for arg in args)
        return Operand(f"({left} {kernel.symbol} {right})", BOOLEAN)
    left, right = (arg.boxed for arg in args)
    otherwise = f"{out.constant(kernel)}.run({as_tuple(args)}) is TRUE"
    source = (
        f"{left} {kernel.symbol} {right} if type({left}) is int and type({right}) is int else {otherwise}"
    )
    return Operand(out.assign(source), BOOLEAN)

"""Compiled code for one operation whose arguments are ready: a call, some data, or the kernel."""

from contextlib import suppress
from typing import Any

from ..builtins import intrinsics, primitives
from ..builtins.arithmetic import CHEAP_BITS, Arithmetic, Comparison
from ..errors import TemplateError
from ..run.definitions import Definition, Metafunction
from ..run.kernel import Control, Kernel
from ..run.signatures import ANY, INTEGER, LIST
from ..terms import APPLY, CELL, DELAYED_LOCAL, Head, Value
from .inlining import is_operator
from .kinds import result_kind
from .matching import checked, has_fixed_length, note_record
from .operands import BOOLEAN, UNPACKED, Operand, as_tuple, named
from .writer import Writer


def application(out: Writer, head: Any, args: list[Operand], root: Metafunction | None) -> Operand:
    """`root` is the template whose function is being written."""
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
        return Operand(_unless_remembered(out, head, as_tuple(args[1:]), call))
    return Operand(out.assign(call))


def folded(head: Any, args: list[Operand]) -> Value | None:
    """The result of an operation on constants, if it can be had at once."""
    values = tuple([arg.value for arg in args])
    if None in values:
        return None
    if head.is_data:
        return head.value(values)
    if isinstance(head, Metafunction):
        return head.memo.get(values)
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
        definition.is_used = definition.is_inlined = True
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
        return Operand(_unless_remembered(out, definition, as_tuple(args), call), result_kind(definition))
    result = out.variable()
    out.line(f"k = {as_tuple(args)}; {result} = {call}")
    return Operand(result, result_kind(definition))


def _unless_remembered(out: Writer, head: Head, key: str, call: str) -> str:
    result = out.variable()
    out.line(f"{result} = {out.constant(head.memo)}.get(k := {key})")
    out.line(f"if {result} is None: {result} = {call}")
    return result


def _data(out: Writer, head: Head, args: list[Operand]) -> Operand:
    is_list = head is CELL and args[1].kind == LIST
    if is_list:
        make = f"add(k, True, 1 if {args[1].text} is empty_list else {args[1].text}.size + 1)"
    else:
        make = "add(k, True)" if type(head).value is Head.value else "value(k)"
    result = Operand(out.variable(), LIST if is_list else ANY)
    out.line(f"{result.text} = {out.constant(head.terms)}.get(k := {as_tuple(args)})")
    out.line(f"if {result.text} is None: {result.text} = {out.constant(head)}.{make}")
    if has_fixed_length(head) and all(arg.kind != UNPACKED for arg in args):
        note_record(out, head, result, [named(out, arg) for arg in args])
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
    if kernel is primitives.same_type:
        return Operand(f"({' == '.join(arg.boxed for arg in args)})", BOOLEAN)
    return Operand(out.assign(f"{out.constant(kernel.run)}({as_tuple(args)})"))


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
    if kernel.grows:
        out.line(f"if {result}.bit_length() > {CHEAP_BITS}: {name}.large({result})")
    return Operand(result, INTEGER)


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

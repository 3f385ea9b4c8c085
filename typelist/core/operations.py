"""Compiled code for one operation whose arguments are ready: a call, some data, or the kernel."""

from __future__ import annotations

from typing import Any

from . import intrinsics, primitives
from .arithmetic import CHEAP_BITS, Arithmetic, Comparison
from .definitions import Definition
from .operands import BOOLEAN, UNPACKED, Operand, as_tuple, checked, named
from .signatures import INTEGER
from .terms import APPLY, CHECKED_CALL, Head
from .writer import Writer


def application(out: Writer, head: Any, args: list[Operand]) -> Operand:
    if head is APPLY:
        return _apply(out, args)
    if head is CHECKED_CALL:
        call = f"interpreter.call_checked({args[0].text}.__definition__, spread({as_tuple(args[1:])}))"
        return Operand(out.assign(call))
    if head.is_data:
        return _data(out, head, args)
    if head.kernel is not None:
        return _kernel(out, head, args)
    if head.intrinsic is intrinsics.length:
        cells = named(out, args[0])
        checked(out, head, [cells])
        return Operand(out.assign(f"0 if {cells.text} is empty_list else {cells.text}.size"), INTEGER)
    result = out.variable()
    call = f"f = {out.constant(head)}.run; {result} = f"  # quicker than a method call
    if head.is_memoised:  # looking first saves the call whenever the result is known
        out.line(f"{result} = {out.constant(head.memo)}.get(k := {as_tuple(args)})")
        out.line(f"if {result} is None: {call}(k)")
    else:
        out.line(f"{call}({as_tuple(args)})")
    return Operand(result)


def _data(out: Writer, head: Head, args: list[Operand]) -> Operand:
    result = out.variable()
    out.line(f"{result} = {out.constant(head.terms)}.get(k := {as_tuple(args)})")
    out.line(f"if {result} is None: {result} = {out.constant(head.value)}(k)")
    return Operand(result)


def _apply(out: Writer, args: list[Operand]) -> Operand:
    if any(arg.kind == UNPACKED for arg in args):
        return Operand(out.assign(f"interpreter.call((k := spread({as_tuple(args)}))[0], k[1:])"))
    function, rest = out.assign(args[0].boxed), out.assign(as_tuple(args[1:]))
    result, is_closure = out.variable(), f"type({function}) is Term and {function}.head is CLOSURE"
    is_template = f"(d := getattr({function}, '__definition__', None)) and d.arity == {len(args) - 1}"
    out.line(f"if {is_closure} and (f := {function}.args[0].run): {result} = f({function}.args, {rest})")
    out.line(f"elif {is_template}: f = d.run; {result} = f({rest})")
    out.line(f"else: {result} = interpreter.call({function}, {rest})")
    return Operand(result)


def _kernel(out: Writer, definition: Definition, args: list[Operand]) -> Operand:
    kernel = definition.kernel
    if isinstance(kernel, Arithmetic):
        return _arithmetic(out, kernel, [_integer(out, kernel, arg) for arg in args])
    if isinstance(kernel, Comparison):
        return _comparison(out, kernel, args)
    if kernel is primitives.same_type:
        return Operand(f"({args[0].boxed} == {args[1].boxed})", BOOLEAN)
    return Operand(out.assign(f"{out.constant(definition.run)}({as_tuple(args)})"))


def _integer(out: Writer, kernel: Arithmetic | Comparison, operand: Operand) -> Operand:
    if operand.kind == INTEGER:
        return operand
    text = out.assign(operand.boxed)
    if ("integer", text) not in out.known:
        convert = f"{text} if type({text}) is int else {out.constant(kernel)}.integer({text})"
        out.known["integer", text] = out.assign(convert)
    return Operand(out.known["integer", text], INTEGER)


def _arithmetic(out: Writer, kernel: Arithmetic, args: list[Operand]) -> Operand:
    name, texts = out.constant(kernel), [arg.text for arg in args]
    source = kernel.source.format(*texts)
    if kernel.guard:
        source += f" if {kernel.guard.format(*texts)} else {name}.run({as_tuple(args)})"
    result = out.assign(source)
    if kernel.grows:
        out.line(f"if {result}.bit_length() > {CHEAP_BITS}: {name}.large({result})")
    return Operand(result, INTEGER)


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

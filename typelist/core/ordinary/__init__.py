"""Python's own types as terms. Nothing here is loaded until a program uses one.

shapes      the terms, and how to build them without any `typing` object
matching    union patterns, which match in any order
reading     a `typing` object becomes a term
literals    `Literal[_1]` becomes an operation
aliases     a `type` statement becomes a template
writing     a term becomes a `typing` object
records     the fields of a TypedDict, dataclass or NamedTuple
evaluating  what `Eval[...]` gives
operations  the kernel operations of `typelist.interop`
"""

"""Python's own objects as terms, and back.

variables   `TypeVar` with a default, on every supported Python
shapes      the terms for Python's own types, and how to build them without any `typing` object
reading     what is written in a subscript becomes a term; a `type` statement becomes a template (`aliases`)
writing     a term becomes a `typing` object, or a plain Python value
records     the fields of a TypedDict, dataclass or NamedTuple
inheriting  the kernel of `inherit`, which makes a class
operations  the kernel operations of `typelist.interop`
"""

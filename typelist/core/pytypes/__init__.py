"""Python's own objects as terms, and back.

`import typelist` loads these, so they import nothing heavy:

variables    `TypeVar` with a default, on every supported Python
shapes       the terms for Python's own types, and how to build them without any `typing` object
reading      what is written in a subscript becomes a term; a `type` statement becomes a template (`aliases`)
writing      a term becomes a `typing` object (`writer`), or a plain Python value
inheriting   the kernel of `inherit`, which makes a class

The rest serve `typelist.interop`:

operations   its kernel operations; `origins` finds the records that a list of fields came from
callables    the terms for functions
records      the fields of any record; `deriving` makes one from others, and `record_terms` holds it
subtyping    whether one type is assignable to another, going by the `structure` of each
facts        what those ask about a class, which a checker can answer too
reflection   the facts of a real class, from its annotations (`hints`), its bases (`generics`,
             `standard_generics`), and what its library keeps (`libraries`, `field_info`, `options`)
remembering  the cache for those
classes      the classes that computed types become; `later` puts off a type whose name is not defined yet,
             and `defaulting` shows pydantic their defaults
"""

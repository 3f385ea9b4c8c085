"""The terms for Python's types that only computed types need. They build on `core.hints`.

field_hints   the annotation of a field or a parameter becomes a term
callables     the terms for functions; `functions` reads a real one
record_terms  the term for a computed TypedDict
"""

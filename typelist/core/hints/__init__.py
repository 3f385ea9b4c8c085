"""Python's own objects as terms, and back. `import typelist` loads these, so they import nothing heavy.

shapes          the terms for Python's own types; `union_order` sorts a union, and `shape_text` prints a type
reading         what is written in a subscript becomes a term; `aliases` has `type` statements
filling         the arguments of a generic alias; `type_variables` gives variables their defaults
typing_objects  a term becomes a `typing` object; `python_values` makes plain lists and tuples
"""

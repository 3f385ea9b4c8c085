"""Whether one type is assignable to another. Python and mypy's plugin share these rules.

subtyping             the rules of the typing specification
structure             a type's class, arguments and keys
members               its attributes and methods
calls                 which parameters of two functions meet
undecided             the error for a question that the facts at hand cannot answer
declarations          what the rules ask about a class
runtime_declarations  Python's answers, by reflection; `runtime_members` has those on attributes and methods
"""

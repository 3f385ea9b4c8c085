"""Whether one type is assignable to another.

subtyping  the rules of the typing specification
structure  a type's class, arguments and keys; `members` has its attributes and methods
variance   how a class varies with its arguments
calls      which parameters of two functions meet
undecided  the error for a question that Python lacks the facts to answer
"""

"""Computing Python's own types.

In the notation:

records          the fields of a class, and the TypedDicts that are made from them
unions           tuples, unions and literals
reflection       assignability, type arguments, metadata and an Enum's members
signatures       the types of functions

For annotations and class statements:

evaluating       `Eval`, which makes an annotation of an expression
call_parameters  `Constant` and `Keywords`, for the parameters of a generic function
with_fields      `WithFields`, which makes a real class of a record; `unset` has `UNSET`

What those rest on:

kernel_operations  the operations in plain Python; those that load late are in the next two
class_operations   questions about a class or a function
deriving           making a record that keeps what its sources declared; `field_origins` finds them
derived_records    all that `WithFields` needs of a record; `declaring` writes that into the class
hints/, classes/   annotations as terms; the fields and bases of a class
libraries/         what pydantic, attrs and the others declare beyond types
assignability/, sync/
"""

"""What Python's syntax becomes: a class statement a definition, and a subscript an expression.

expressions    `Expression`, which a subscript gives, and the classes that are derived from one (`pickling`)
statements     `Template`, `Data`, `Specialization` and `Accessor` (`accessors`)
parameters     what stands in the brackets of `Template[...]`
where          local names
patterns       an expression that is meant as a pattern
specializing   adding a case to a template
slips          warnings about what Python accepts, but a beginner does not mean (`operators`, `warning`)
sources        finding a class statement's place, body and names
"""

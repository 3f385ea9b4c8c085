"""What Python's syntax becomes: a class statement a definition, and a subscript an expression.

expressions    `Expression`, which a subscript gives, and the classes that are derived from one (`pickling`)
statements     `Template`, `Data`, `Specialization` and `Accessor` (`accessors`)
parameters     what stands in the brackets of `Template[...]`
where          local names, and `steps` for those that are type parameters with defaults
match_cases    `match_`, whose patterns, like all others, `written_patterns` reads
specializing   adding a case to a template, which `library_specializations` undoes
slips          errors for what Python accepts, but a beginner does not mean (`operators`)
class_sources  finding a class statement's place, body and names; `listings` has its text
"""

"""`python -m typelist sync`: computed types written out, for the type checkers that take no plugins.

command       the paths, the diff, and replacing a file
sites         the aliases and classes of a file whose types are computed
loading       importing the file, which computes them
forms         what is written for each site; `models` has the fields of a `WithFields` class
spelling      a `typing` object as source text, with the `names` that the file has or must import
declarations  a computed TypedDict or Protocol as a class statement
document      the file with the forms in place, each in one of the marked `blocks`
"""

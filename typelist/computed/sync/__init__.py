"""Computed types written out as source, for the checkers that take no plugins. `tools.sync_command` runs it.

computed_sites   the aliases and classes of a file whose types are computed
loading          importing the file, which computes them
written_forms    what is written for each site; `models` has the fields of a `WithFields` class
annotation_text  a type as source text, with the `imported_names` that the file has or needs
checker_names    names that mean one thing to checkers, and another at run time
written_classes  a computed TypedDict or Protocol as a class statement
document         the file with the forms in place, each in one of the marked `blocks`
"""

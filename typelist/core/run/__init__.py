"""Running a metaprogram.

definitions    a template: its parameters (`signatures`), its cases, and where they stand (`sources`)
patterns       which case fits some arguments
substitution   filling in the variables of an alias or a default
lowering       a body is translated, once, into the few forms that the evaluator knows (`local_names`)
interpreter    runs those forms, and calls the operations of the `kernel`
session        one evaluation: its turn among threads (`turns`), its `limits`, and its errors' `chains`
units          frees terms and results; `memory` measures them, and `call_graph` says which may go early
"""

"""Running a metaprogram.

definitions    a template: its parameters (`parameter_lists`), its cases, and where they stand (`sources`)
patterns       whether values fit a pattern (`text_patterns`), and which of two is narrower (`specificity`)
substitution   walking over a term, and filling in the variables of an alias or a default
lowering       a body is translated, once, into the few forms that the evaluator knows
interpreter    runs those forms, calls the operations of the `kernel`, and counts steps on the `meter`
session        one evaluation, and the `chains` of its errors, which point to the `failed_cases`
resources/     its turn among threads, its limits, and freeing what it made
"""

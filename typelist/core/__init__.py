"""The evaluator: ordinary Python, and private. Import what you need from `typelist` itself.

An expression passes through these modules in order:

    expressions   a subscript becomes an interned term (`terms`)
    notation      a class statement becomes a template (`definitions`, `patterns`)
    lowering      a body is translated, once, into the few forms that the evaluator knows
    interpreter   runs a translated body for its first few uses
    compiler      turns a body that is used often into a Python function
    evaluation    `evaluate` and `to_python`, under a `budget`, one thread at a time (`turns`)

`arithmetic`, `forms` and `kernel` hold the operations that cannot be written in the notation.
`ordinary` makes terms of Python's own types, and back.
"""

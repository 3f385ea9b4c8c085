"""The evaluator: ordinary Python, and private. Import what you need from `typelist` itself.

An expression passes through these modules in order:

    expressions   a subscript becomes an interned term (`terms`)
    notation      a class statement becomes a template (`definitions`, `parameters`, `signatures`,
                  `sources`), or one more case of it (`specializing`, `patterns`)
    lowering      a body is translated, once, into the few forms that the evaluator knows
    interpreter   runs a translated body for its first few uses
    compiler      turns a body that is used often into a Python function (`operations`, `operands`, `writer`)
    evaluation    `evaluate` and `to_python`: one `session`, under a `budget`, one thread at a time (`turns`)

Around them:

    kernel        the shape of an operation that the notation cannot say; the operations are in
                  `arithmetic`, `forms`, `primitives` and `attempts`
    intrinsics    plain Python that stands in for a few list templates (with `indexes`)
    ordinary      makes terms of Python's own types, and back
    errors        what goes wrong, and the instantiations that led to it (`chains`)
    protocols     how a term behaves as a Python object (`display`, `pickling`)
    units         frees what was instantiated
"""

from . import protocols as protocols  # however a term is reached, it must have its methods

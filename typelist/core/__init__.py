"""The evaluator: ordinary Python, and private. Import what you need from `typelist` itself.

Each part imports only those below it in this list:

    evaluation   `evaluate` and `to_python`
    declare/     class statements become definitions, and subscripts become expressions
    inheriting   the classes that `inherit` makes
    hints/       `typing` objects become terms, and back
    jit/         bodies that run often become Python functions
    builtins/    the operations that the notation cannot say
    run/         lowering, patterns, the interpreter, limits and units
    errors, display, recursion, terms, locks
"""

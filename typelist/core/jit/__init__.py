"""Turning the bodies that run often into Python functions.

evaluator   the interpreter that counts uses, and hands hot bodies to the compiler
compiler    lays out one function: cases, branches, locals and loops
inlining    which templates are written out where they are used
calls       the code for one operation
matching    the code for a pattern
operands    what is known of a value in compiled code, and `kinds` of a template's result
writer      the lines of the function
"""

"""Turning the bodies that run often into Python functions.

evaluator   the interpreter that counts uses, and hands hot bodies to the compiler
compiler    the function of a template, which may be a loop, or of a placeholder expression
bodies      the code inside it: cases, branches and locals
inlining    which templates are written out where they are used
calls       the code for one operation
matching    the code for a pattern
operands    what is known of a value in compiled code, and `kinds` of a template's result
writer      the lines of the function
"""

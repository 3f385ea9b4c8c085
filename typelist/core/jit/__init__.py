"""Turning the bodies that run often into Python functions.

evaluator         the interpreter that counts uses, and hands hot bodies to the compiler
compiler          the function of a template, which may be a loop, or of a placeholder expression
body_code         the code inside it: cases, branches and locals
inlining          which templates are written out where they are used
rewriting         `apply` of a known function, and `and_` in a condition, as simpler code
call_code         the code for one operation
pattern_code      the code for a pattern
operands          what is known of a value in compiled code
function_source   the lines of the function
"""

"""The operations that the notation cannot say, and plain Python for a few that it says too slowly.

arithmetic    integers, and comparisons
text          strings
forms         `if_` and its kin, which evaluate only what they need; `apply`, `compose` and `outer`
attempts      `is_valid` and `in_unit`
primitives    identity, reflection on classes, and `fail`
intrinsics    stand-ins for a few list templates (with `indexes`)
"""

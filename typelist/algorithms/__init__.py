"""Algorithms on type lists. Most take a function, which is a placeholder scope of its own.

Read them in this order: loops, transforming, filtering, searching, sorting, shuffling, uniqueness,
combinations, inheritance.
"""

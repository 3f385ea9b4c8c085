"""Algorithms on type lists. Most take a function, which is a placeholder scope of its own."""

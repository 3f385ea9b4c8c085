"""Saving what mypy would lose, and an `Eval` may need."""

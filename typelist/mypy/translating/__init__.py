"""mypy's types and classes as terms, and results as mypy's types."""

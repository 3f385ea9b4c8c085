"""Finding things in mypy's tree, adding to it, and reporting errors at a place in it."""

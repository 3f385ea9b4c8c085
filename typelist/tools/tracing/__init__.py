"""`trace` and `profile`, and drawing their results."""

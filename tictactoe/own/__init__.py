"""A game in one file of rules: loading it, and its drawing, prompts, explanation and routes."""

"""The prompt and notebooks: entering text, defining names, and help."""

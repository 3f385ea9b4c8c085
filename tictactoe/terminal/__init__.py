"""What the games share at the terminal: commands and flags, the play loop, prompts and reports."""

"""Each game's answers, as data for JSON. They run in the workers, and leave every decision to the rules."""

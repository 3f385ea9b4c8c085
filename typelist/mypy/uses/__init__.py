"""Each place where an `Eval[...]` can stand, and computing it there."""

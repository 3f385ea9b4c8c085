"""Games whose every decision is made by `typelist`, while their modules are imported."""

"""Games whose every decision is made by `typelist`, while their modules are imported."""

__all__ = ["__version__"]

__version__ = "0.1.0"

"""The Python that runs in the browser's worker. It also runs natively, where the quick tests call it."""

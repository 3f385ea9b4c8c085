"""Measurements, run by `python -m benchmarks [NAME...]`.

Each module here that has a `run()` is a benchmark, known by the module's name. Helpers start with `_`.
One that sets `SLOW` runs only when it is named.
"""

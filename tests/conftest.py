"""Settings for every test: Hypothesis is seeded, quick, and never judges by the clock."""

import pytest
from hypothesis import HealthCheck, settings

from typelist import evaluate, inc
from typelist.core.run.meter import meter

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def forget_large_integers():
    """Once a process has seen a large integer, it counts memory more often. That would slow later tests."""
    evaluate(inc[0])  # notices those that were written while the tests were collected
    meter.widest_integer = 0

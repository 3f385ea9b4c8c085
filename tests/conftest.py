"""Settings for every test: Hypothesis is seeded, quick, and never judges by the clock."""

import signal

from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

# A shell starts a background job with Ctrl-C ignored. The tests that press it would fail there.
signal.signal(signal.SIGINT, signal.default_int_handler)

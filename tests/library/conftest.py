import gc

import pytest

from tests.library.support import tier


@pytest.fixture(params=["interpreted", "compiled"])
def each_tier(request):
    with tier(request.param):
        yield


@pytest.fixture(autouse=True)
def rare_collections():
    """These tests make terms by the million, which the collector would walk again and again."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    yield
    gc.set_threshold(*usual)

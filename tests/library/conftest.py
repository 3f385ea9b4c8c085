import pytest

from tests.library.support import tier


@pytest.fixture(params=["interpreted", "compiled"])
def each_tier(request):
    with tier(request.param):
        yield

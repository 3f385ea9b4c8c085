import pytest

from benchmarks._serving import serving


@pytest.fixture(scope="session")
def server():
    with serving("--workers", "2") as running:
        yield running


@pytest.fixture(scope="module")
def client(server):
    with server.client() as connection:
        yield connection

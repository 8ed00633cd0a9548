import pytest

from tests.deploy.compose import read_compose


@pytest.fixture(scope="session")
def services():
    return read_compose()["services"]

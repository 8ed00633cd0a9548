import pytest

from tests.support.servers import Server
from tests.support.tables import Party


@pytest.fixture(scope="session")
def hasty_server(tmp_path_factory):
    """Waits half a second for a player or a host."""
    with Server(tmp_path_factory.mktemp("hasty"), patience={"player": 0.5, "host": 0.5}) as running:
        yield running


@pytest.fixture
async def party(server):
    async with Party(server) as party:
        yield party

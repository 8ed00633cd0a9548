import pytest

from harness.servers import Server
from rebelote.server.ids import new_table_id
from rebelote.server.stores.redis.store import RedisStore
from rebelote.server.stores.sqlite.file import prepare
from rebelote.server.stores.sqlite.store import SqliteStore
from tests.support.tables import Party


@pytest.fixture(scope="session")
def hasty_server(tmp_path_factory):
    """Waits half a second for a player or a host."""
    with Server(tmp_path_factory.mktemp("hasty"), patience={"player": 0.5, "host": 0.5}) as running:
        yield running


@pytest.fixture(scope="session")
def impatient_server(tmp_path_factory):
    """Soon gives up on a request that does not come, and on a page that does not answer."""
    constants = {
        "web.bounded_http._HEAD_SECONDS": 2,
        "web.requests._BODY_SECONDS": 1,
        "web.wire._PAGE_PING_SECONDS": 0.5,
        "web.wire._PAGE_PONG_SECONDS": 2,
    }
    with Server(tmp_path_factory.mktemp("impatient"), constants=constants) as running:
        yield running


@pytest.fixture
async def party(server):
    async with Party(server) as party:
        yield party


@pytest.fixture(params=["sqlite", "redis", "cluster"])
async def store(request, tmp_path):
    if request.param == "sqlite":
        prepare(tmp_path)
        store = SqliteStore(tmp_path, "w")
    else:
        name = "redis_server" if request.param == "redis" else "redis_cluster"
        store = RedisStore(request.getfixturevalue(name).url, new_table_id(), "w")
    yield store
    await store.close()

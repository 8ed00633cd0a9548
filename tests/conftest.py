import pytest
from hypothesis import HealthCheck, settings

from tests.support.redis_cluster import RedisCluster
from tests.support.servers import Redis, Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server on SQLite that tests share: make your own to kill it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server on SQLite for one test alone."""
    with Server(tmp_path / "server") as running:
        yield running


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    """A Redis that tests share: make your own to kill it."""
    with Redis(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="session")
def redis_cluster(tmp_path_factory):
    """Three primaries with a replica each, which tests share: `heal` it if you harm it."""
    with RedisCluster(tmp_path_factory.mktemp("redis-cluster")) as running:
        yield running

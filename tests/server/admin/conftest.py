import pytest

from tests.support.admin import Club


@pytest.fixture(scope="package")
def clubs(tmp_path_factory, redis_server):
    """A running server on each store."""
    folder = tmp_path_factory.mktemp("clubs")
    with Club(folder / "a") as on_sqlite, Club(folder / "b", redis_server.url) as on_redis:
        yield {"sqlite": on_sqlite, "redis": on_redis}


@pytest.fixture(params=["sqlite", "redis"])
def club(request, clubs):
    return clubs[request.param]


@pytest.fixture(params=["sqlite", "redis"])
def new_club(request, tmp_path, redis_server):
    """A store that does not exist yet, and a server that has not been started."""
    club = Club(tmp_path / "new", redis_server.url if request.param == "redis" else None)
    yield club
    club.close()

import pytest

from tests.formats.released import COMMITS, check_out


@pytest.fixture(scope="session", params=COMMITS)
def source(request, tmp_path_factory):
    return check_out(request.param, tmp_path_factory.mktemp("release"))

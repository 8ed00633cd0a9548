"""How one server is set up."""

from pathlib import Path

from msgspec import Struct

from .limits import Limits
from .stores.interface import USUAL_LIVES, Lives
from .table.moment import Patience


class Settings(Struct, frozen=True, kw_only=True):
    """What `rebelote serve` was told, and the limits and patience that go with it."""

    data_dir: Path
    host: str = "127.0.0.1"
    port: int = 8000
    lan: bool = False
    """Share this machine's network address, even from inside a container."""
    public_url: str | None = None
    lan_url: str | None = None
    """This machine's address on its network, if the server listens there."""
    redis_url: str | None = None
    redis_prefix: str = "rebelote"
    workers: int = 1
    trusted_proxies: str | None = None
    lives: Lives = USUAL_LIVES
    limits: Limits = Limits()
    patience: Patience = Patience()

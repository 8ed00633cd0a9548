"""Running the application on uvicorn, in one process or several."""

import logging
import os
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

import uvicorn
from msgspec.structs import replace
from uvicorn.supervisors import Multiprocess

from . import logs, startup
from .limits import MAX_BYTES, NO_RATE_LIMITS
from .metrics import SHARED_FOLDER_VARIABLE
from .settings import Settings
from .web.app import create_app
from .web.heads import BoundedHeads
from .web.wire import UnmeteredWire, Wire

log = logging.getLogger(__name__)


def serve(settings: Settings, announce: Callable[[Settings], None]) -> None:
    """Serve until a signal comes. `announce` is called once the port is open.

    Raises `StartupError`.
    """
    if settings.workers > 1 and not settings.redis_url:
        raise startup.StartupError(
            f"{settings.workers} workers (--workers or WEB_CONCURRENCY) need --redis-url: "
            "without Redis they cannot share tables"
        )
    with ExitStack() as stack:
        listener = stack.enter_context(startup.listen(settings.host, settings.port))
        settings = _with_addresses(settings, listener)
        config = _config(settings)
        if settings.redis_url:
            for warning in startup.check_redis(settings.redis_url):
                log.warning(warning)
        else:
            stack.enter_context(startup.data_folder(settings.data_dir))
        _allow_many_sockets()
        announce(settings)
        if settings.workers == 1:
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])
        else:
            # Each worker writes its metrics there, so that any of them can report for all.
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="rebelote-metrics-"))
            os.environ[SHARED_FOLDER_VARIABLE] = folder
            Multiprocess(config, [listener]).run()


def _with_addresses(settings: Settings, listener: socket.socket) -> Settings:
    host, port = listener.getsockname()[:2]
    address = startup.lan_address() if host in ("0.0.0.0", "::") else None
    return replace(settings, port=port, lan_url=f"http://{address}:{port}" if address else None)


def _allow_many_sockets() -> None:
    limit = startup.raise_open_file_limit()
    # Someone at a terminal is hosting friends, not thousands of tables.
    if limit and limit < (1000 if sys.stderr.isatty() else 21_000):
        log.warning(
            "the open-file limit is low: raise `ulimit -Hn` to hold more tables",
            extra={"open_files": limit, "tables_per_worker": max(0, limit - 50) // 4},
        )


def _config(settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        partial(create_app, settings),
        factory=True,
        workers=settings.workers,
        lifespan="on",
        backlog=startup.BACKLOG,
        http=BoundedHeads,
        ws=UnmeteredWire if settings.limits.frames == NO_RATE_LIMITS.frames else Wire,
        ws_max_size=MAX_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=20,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=3,
        # A worker may be starting beside a busy machine's others; 5 s would kill it.
        timeout_worker_healthcheck=20,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        server_header=False,
        access_log=False,
        log_config=logs.CONFIG,
    )

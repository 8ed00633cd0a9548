"""What must be in hand before serving. Each lack is one line that says how to mend it."""

import errno
import socket
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout

from .stores import sqlite

BACKLOG: Final = 4096


class StartupError(Exception):
    """The server cannot start."""


def listen(host: str, port: int) -> socket.socket:
    """The listening socket, which all workers share."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartupError(f"port {port} is in use; choose another with --port") from None
        cause = str(error.strerror).partition(" (")[0]
        raise StartupError(f"cannot listen on {host} port {port}: {cause}") from None


@contextmanager
def data_folder(folder: Path) -> Iterator[None]:
    """Hold the folder, with a database in it, against any other server."""
    lock = FileLock(folder / "server.lock", timeout=0)
    try:
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            lock.acquire()
            sqlite.prepare(folder)
        except Timeout:
            raise StartupError(
                f"another server is using the data folder {folder}; "
                "choose another with --data-dir, or share tables with --redis-url"
            ) from None
        except (OSError, sqlite3.Error, sqlite.NewerSchemaError) as error:
            cause = getattr(error, "strerror", None) or error
            raise StartupError(
                f"cannot use the data folder {folder}: {cause}; choose another with --data-dir"
            ) from None
        yield
    finally:
        lock.release()


def check_redis(url: str) -> list[str]:
    """Reach Redis once, and return warnings about its settings. The URL is never shown."""
    import redis  # Slow to load, and most servers never need it.

    try:
        with redis.Redis.from_url(url, socket_timeout=5, protocol=2) as client:
            client.ping()
            try:
                info = client.info()
            except redis.ResponseError:  # A managed Redis may keep this to itself.
                return []
    except (ValueError, TypeError):
        raise StartupError(
            "--redis-url must look like redis://:PASSWORD@HOST:6379/0, or rediss:// for TLS, "
            "with any special character in the password percent-encoded"
        ) from None
    except redis.AuthenticationError:
        raise StartupError("Redis refused the password in --redis-url") from None
    except (redis.RedisError, OSError) as error:
        raise StartupError(f"cannot reach Redis: {error}") from None
    warnings = []
    if not info.get("aof_enabled"):
        warnings.append("Redis has appendonly off: if it restarts, recent moves are lost")
    if info.get("maxmemory_policy", "noeviction") != "noeviction":
        warnings.append("Redis may evict tables: set maxmemory-policy to noeviction")
    return warnings


def raise_open_file_limit() -> int | None:
    """Allow as many sockets as the system will, and say how many that is where it is known."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, yet refuses a high one.
    for wanted in (10_240, 2**20 if hard == resource.RLIM_INFINITY else hard):
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def lan_address() -> str | None:
    """This machine's address on the network of its default route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # For UDP this only chooses a route: nothing is sent. The address is a reserved one.
            probe.connect(("198.51.100.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])

"""One look at Redis before serving: what would stop every table, and what might lose one."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

import redis

from .startup import StartupError

COMMANDS: Final = (
    # EXPIRE comes before any write, since it is also what clears them away.
    *("PING", "TIME", "EXPIRE {log} 0", "EXISTS {log}", "TTL {log}"),
    *("SCRIPT LOAD return", "EVALSHA {no_script} 0"),
    *("RPUSH {log} x", "LLEN {log}", "LINDEX {log} 0", "LRANGE {log} 0 0"),
    *("HSET {table} x 0", "HINCRBY {table} x 1", "HGET {table} x", "HMGET {table} x"),
    *("HEXISTS {table} x", "SET {listing} x EX 1", "GET {listing}"),
    *("ZADD {index} XX 0 x", "ZREM {index} x", "ZSCORE {index} x", "ZCOUNT {index} 0 0"),
    *("ZRANGEBYSCORE {index} 0 0", "ZREVRANGEBYSCORE {index} 0 0", "ZREMRANGEBYRANK {index} 1 0"),
    *("PUBLISH {log} x", "SUBSCRIBE {log}", "UNSUBSCRIBE {log}"),
)
"""Each command that the store or its scripts use, in a form that touches no real table."""


def check_redis(url: str, prefix: str) -> list[str]:
    """Return warnings about its settings, or raise `StartupError`. The URL is never shown."""
    try:
        with redis.Redis.from_url(url, socket_timeout=5, protocol=2) as client:
            _try_commands(client, prefix)
            return list(_warnings(client))
    except (ValueError, TypeError):
        raise StartupError(
            "--redis-url must look like redis://:PASSWORD@HOST:6379/0, or rediss:// for TLS, "
            "with any special character in the password percent-encoded"
        ) from None
    except redis.AuthenticationError:
        raise StartupError("Redis refused the password in --redis-url") from None
    except (redis.RedisError, OSError) as error:
        raise StartupError(f"cannot reach Redis: {error}") from None


def _try_commands(client: redis.Redis, prefix: str) -> None:
    table = f"{prefix}:{{check-{secrets.token_hex(8)}}}"
    keys = {part: f"{table}:{part}" for part in ("log", "table", "listing")}
    names = keys | {"index": f"{prefix}:tables", "no_script": "0" * 40}
    connection = client.connection_pool.get_connection()
    try:
        for command in COMMANDS:
            words = command.format_map(names).split()
            try:
                connection.send_command(*words)  # type: ignore[no-untyped-call]
                connection.read_response()
            except redis.exceptions.NoPermissionError as error:
                raise StartupError(
                    f"the Redis user may not run {words[0]} ({error}); "
                    f"give it ~{prefix}:* &{prefix}:* +@all with ACL SETUSER"
                ) from None
            except redis.ResponseError as error:
                if "unknown command" in str(error):
                    raise StartupError(f"this Redis lacks {words[0]}, which tables need") from None
                # A refusal of any other command, as by a full Redis, may pass while we serve.
                if command == "PING":
                    raise
    finally:
        for key in keys.values():
            with suppress(redis.ResponseError):
                client.expire(key, 0)


def _warnings(client: redis.Redis) -> Iterator[str]:
    # A managed Redis may keep either of these to itself.
    with suppress(redis.ResponseError):
        info = client.info()
        if not info.get("aof_enabled"):
            yield "Redis has appendonly off: if it restarts, recent moves are lost"
        if info.get("maxmemory_policy", "noeviction") != "noeviction":
            yield "Redis may evict tables: set maxmemory-policy to noeviction"
    with suppress(redis.ResponseError):
        config = client.config_get("save") | client.config_get("stop-writes-on-bgsave-error")
        if config.get("save") and config.get("stop-writes-on-bgsave-error") == "yes":
            yield (
                "one failed Redis snapshot would block every move: "
                'with appendonly on, set save to "", or else stop-writes-on-bgsave-error to no'
            )

"""One look at Redis before serving: what would stop every table, and what might lose one."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

import redis

from .startup import StartupError
from .stores.redis.url import node_urls

COMMANDS: Final = (
    # EXPIRE comes before any write, since it is also what clears them away.
    *("PING", "TIME", "EXPIRE {log} 0", "EXISTS {log}", "TTL {log}"),
    *("RPUSH {log} x", "LLEN {log}", "LINDEX {log} 0", "LRANGE {log} 0 0"),
    *("LSET {log} 0 x", "HSCAN {table} 0 COUNT 1"),
    *("HSET {table} x 0", "HINCRBY {table} x 1", "HGET {table} x", "HMGET {table} x"),
    *("HEXISTS {table} x", "HGETALL {table}", "ZSCAN {index} 0 COUNT 1"),
    *("SET {listing} x EX 1", "GET {listing}"),
    *("ZADD {index} XX 0 x", "ZREM {index} x", "ZSCORE {index} x", "ZCOUNT {index} 0 0"),
    *("ZRANGEBYSCORE {index} 0 0", "ZREVRANGEBYSCORE {index} 0 0", "ZREMRANGEBYRANK {index} 1 0"),
)
"""Each command that the store or its scripts use, in a form that touches no real table."""
PLAIN_COMMANDS: Final = (
    *COMMANDS,
    *("SCRIPT LOAD return", "EVALSHA {no_script} 0"),
    *("PUBLISH {log} x", "SUBSCRIBE {log}", "UNSUBSCRIBE {log}"),
)
CLUSTER_COMMANDS: Final = (
    *COMMANDS,
    *("CLUSTER SLOTS", "COMMAND", "ASKING", "EVAL return 0"),
    *("SPUBLISH {log} x", "SSUBSCRIBE {log}", "SUNSUBSCRIBE {log}"),
)
_SLOTS: Final = 16384
_OUT_OF_REACH: Final = (redis.ConnectionError, redis.TimeoutError)


def check_redis(url: str, prefix: str) -> list[str]:
    """Return warnings about its settings, or raise `StartupError`. The URL is never shown."""
    try:
        *others, last = node_urls(url)
        for other in others:
            try:
                return _check(other, prefix, is_one_of_several=True)
            except redis.AuthenticationError:
                raise
            except _OUT_OF_REACH:
                continue
        return _check(last, prefix, is_one_of_several=bool(others))
    except (ValueError, TypeError):
        raise StartupError(
            "--redis-url must look like redis://:PASSWORD@HOST:6379/0, or rediss:// for TLS, "
            "with any special character in the password percent-encoded"
        ) from None
    except redis.AuthenticationError:
        raise StartupError("Redis refused the password in --redis-url") from None
    except (redis.RedisError, OSError) as error:
        raise StartupError(f"cannot reach Redis: {error}") from None


def _check(url: str, prefix: str, *, is_one_of_several: bool) -> list[str]:
    with _client(url) as client:
        if _is_a_cluster(client):
            return _check_cluster(client, url, prefix)
        if is_one_of_several:
            raise StartupError("--redis-url names several nodes, but this Redis is no cluster")
        _try_commands(client, prefix, PLAIN_COMMANDS)
        return list(_warnings(client))


def _client(url: str, **changes: object) -> redis.Redis:
    client = redis.Redis.from_url(url, socket_timeout=5, protocol=2)
    client.connection_pool.connection_kwargs.update(changes)
    return client


def _is_a_cluster(client: redis.Redis) -> bool:
    try:
        hello = client.execute_command("HELLO", 2)  # type: ignore[no-untyped-call]
    except redis.ResponseError as error:  # Redis 5 has no such command.
        if "cluster mode" in str(error):
            raise StartupError("a Redis Cluster has only database 0: mend --redis-url") from None
        return False
    return b"cluster" in hello


def _check_cluster(named: redis.Redis, url: str, prefix: str) -> list[str]:
    """Replicas are checked too, since any of them may be a primary tomorrow."""
    _try_commands(named, prefix, CLUSTER_COMMANDS)
    ranges = named.execute_command("CLUSTER", "SLOTS")  # type: ignore[no-untyped-call]
    if sum(last - first + 1 for first, last, *_ in ranges) < _SLOTS:
        raise StartupError(
            "some of the Redis Cluster's slots have no node: see redis-cli --cluster"
        )
    own_host = named.get_connection_kwargs().get("host")
    nodes = {(n[0].decode() if n[0] else own_host, n[1]) for each in ranges for n in each[2:]}
    warnings, silent = [], []
    for host, port in sorted(nodes):
        name = f"node {host}:{port}"
        try:
            with _client(url, host=host, port=port) as client:
                _try_commands(client, prefix, CLUSTER_COMMANDS)
                warnings += [f"{name}: {each}" for each in _warnings(client)]
        except (StartupError, redis.AuthenticationError) as error:
            raise StartupError(f"{name}: {error}") from None
        except _OUT_OF_REACH as error:
            silent.append(f"{name}: {error}")
    if len(silent) == len(nodes):
        raise StartupError(f"cannot reach the Redis Cluster where it says that it is: {silent[0]}")
    return warnings + silent


def _try_commands(client: redis.Redis, prefix: str, commands: tuple[str, ...]) -> None:
    table = f"{prefix}:{{check-{secrets.token_hex(8)}}}"
    keys = {part: f"{table}:{part}" for part in ("log", "table", "listing")}
    names = keys | {"index": f"{prefix}:tables", "no_script": "0" * 40}
    connection = client.connection_pool.get_connection()
    try:
        for command in commands:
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
                    mend = ": a cluster needs Redis 7 or later" if words[0] == "SPUBLISH" else ""
                    raise StartupError(
                        f"this Redis lacks {words[0]}, which tables need{mend}"
                    ) from None
                # A refusal of any other command, as by a full Redis, may pass while we serve.
                # A node says that a key is another's only once it has allowed the command.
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
        is_primary = info.get("cluster_enabled") and info.get("role") == "master"
        if is_primary and not info.get("connected_slaves"):
            yield "this primary has no replica: while it is down, so are its tables"
    with suppress(redis.ResponseError):
        config = client.config_get("save") | client.config_get("stop-writes-on-bgsave-error")
        if config.get("save") and config.get("stop-writes-on-bgsave-error") == "yes":
            yield (
                "one failed Redis snapshot would block every move: "
                'with appendonly on, set save to "", or else stop-writes-on-bgsave-error to no'
            )

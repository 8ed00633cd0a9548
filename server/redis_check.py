"""One look at Redis before serving: what would stop every table, and what might lose one."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final

import redis

from .startup import StartupError
from .stores.redis.url import node_urls

COMMANDS: Final = (
    # EXPIRE comes before any write, since it is also what clears them away.
    *("PING", "TIME", "EXPIRE {log} 0", "EXISTS {log}", "TTL {log}"),
    *("RPUSH {log} x", "LLEN {log}", "LINDEX {log} 0", "LRANGE {log} 0 0"),
    *("LSET {log} 0 x", "HSCAN {table} 0 COUNT 1"),
    *("HSET {table} x 0", "HINCRBY {table} x 1", "HGET {table} x", "HMGET {table} x"),
    *("HDEL {table} y", "HEXISTS {table} x", "HGETALL {table}", "ZSCAN {index} 0 COUNT 1"),
    *("SET {listing} x EX 1", "GET {listing}", "PERSIST {log}"),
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
KEEPING_COMMANDS: Final = ("INFO", "WAIT 0 1", "EVAL return 0", "PTTL {log}", "PEXPIRE {log} 0")
"""Those that show whether Redis keeps its data, and that wait for its replica."""
CLUSTER_KEEPING_COMMANDS: Final = (*KEEPING_COMMANDS, "CLUSTER NODES")
_OR_ELSE: Final = "or accept the risk with --redis-may-lose-tables"
_SLOTS: Final = 16384
_OUT_OF_REACH: Final = (redis.ConnectionError, redis.TimeoutError)


def check_redis(url: str, prefix: str, *, may_lose: bool = False) -> list[str]:
    """Return warnings about its settings, or raise `StartupError`. The URL is never shown."""
    try:
        *others, last = node_urls(url)
        for other in others:
            try:
                return _check(other, prefix, may_lose=may_lose, is_one_of_several=True)
            except redis.AuthenticationError:
                raise
            except _OUT_OF_REACH:
                continue
        return _check(last, prefix, may_lose=may_lose, is_one_of_several=bool(others))
    except (ValueError, TypeError):
        raise StartupError(
            "--redis-url must look like redis://:PASSWORD@HOST:6379/0, or rediss:// for TLS, "
            "with any special character in the password percent-encoded"
        ) from None
    except redis.AuthenticationError:
        raise StartupError("Redis refused the password in --redis-url") from None
    except (redis.RedisError, OSError) as error:
        raise StartupError(f"cannot reach Redis: {error}") from None


def _check(url: str, prefix: str, *, may_lose: bool, is_one_of_several: bool) -> list[str]:
    with _client(url) as client:
        if _is_a_cluster(client):
            return _check_cluster(client, url, prefix, may_lose=may_lose)
        if is_one_of_several:
            raise StartupError("--redis-url names several nodes, but this Redis is no cluster")
        _try_commands(client, prefix, PLAIN_COMMANDS)
        if not may_lose:
            _check_keeping(client, prefix, KEEPING_COMMANDS)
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


def _check_cluster(named: redis.Redis, url: str, prefix: str, *, may_lose: bool) -> list[str]:
    """Replicas are checked too, since any of them may be a primary tomorrow."""
    _try_commands(named, prefix, CLUSTER_COMMANDS)
    ranges = named.execute_command("CLUSTER", "SLOTS")  # type: ignore[no-untyped-call]
    if sum(last - first + 1 for first, last, *_ in ranges) < _SLOTS:
        raise StartupError(
            "some of the Redis Cluster's slots have no node: see redis-cli --cluster"
        )
    own_host = named.get_connection_kwargs().get("host")
    is_primary = {
        (node[0].decode() if node[0] else own_host, node[1]): rank == 0
        for each in ranges
        for rank, node in enumerate(each[2:])
    }
    warnings, silent, unknown = [], [], []
    for host, port in sorted(is_primary):
        name = f"node {host}:{port}"
        try:
            with _client(url, host=host, port=port) as client:
                _try_commands(client, prefix, CLUSTER_COMMANDS)
                if not may_lose:
                    _check_keeping(client, prefix, CLUSTER_KEEPING_COMMANDS)
                warnings += [f"{name}: {each}" for each in _warnings(client)]
        except (StartupError, redis.AuthenticationError) as error:
            raise StartupError(f"{name}: {error}") from None
        except _OUT_OF_REACH as error:
            silent.append(f"{name}: {error}")
            unknown += [name] * is_primary[host, port]
    if len(silent) == len(is_primary):
        raise StartupError(f"cannot reach the Redis Cluster where it says that it is: {silent[0]}")
    if unknown and not may_lose:
        raise StartupError(
            f"{unknown[0]}: this primary does not answer, so it is not known to keep its data: "
            f"start it or wait for its replica to take over, {_OR_ELSE}"
        )
    return warnings + silent


def _check_keeping(client: redis.Redis, prefix: str, commands: tuple[str, ...]) -> None:
    try:
        _try_commands(client, prefix, commands)
        info: dict[str, Any] = client.info()
    except (StartupError, redis.ResponseError) as error:
        raise StartupError(f"cannot tell that Redis keeps its data: {error}, {_OR_ELSE}") from None
    risks = {}
    is_copied = _has_replica(info) or (info.get("cluster_enabled") and info.get("role") == "slave")
    if not info.get("aof_enabled") and not is_copied:
        risks["appendonly yes"] = "forget tables when it stops"
    if info.get("maxmemory_policy") != "noeviction":
        risks["maxmemory-policy noeviction"] = "evict tables when it is full"
    if risks:
        raise StartupError(
            f"Redis may {', and '.join(risks.values())}: set {' and '.join(risks)} "
            f"(on a running Redis, by CONFIG SET and then CONFIG REWRITE), {_OR_ELSE}"
        )


def _has_replica(info: dict[str, Any]) -> bool:
    replicas = (info.get(f"slave{n}", {}) for n in range(info.get("connected_slaves", 0)))
    return any(each.get("state") == "online" for each in replicas)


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
        if not info.get("aof_enabled") and _has_replica(info):
            yield "with appendonly off, a primary that restarts at once also empties its replica"
        is_primary = info.get("cluster_enabled") and info.get("role") == "master"
        if is_primary and not _has_replica(info):
            yield "this primary has no replica that is up: while it is down, so are its tables"
    with suppress(redis.ResponseError):
        config = client.config_get("save") | client.config_get("stop-writes-on-bgsave-error")
        if config.get("save") and config.get("stop-writes-on-bgsave-error") == "yes":
            yield (
                "one failed Redis snapshot would block every move: "
                'with appendonly on, set save to "", or else stop-writes-on-bgsave-error to no'
            )

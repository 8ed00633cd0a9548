"""Setting a store's clock, by shifting every time that it holds the other way."""

import redis

from rebelote.server.stores.interface import DAY_SECONDS


def redis_of(url):
    """A client for a plain Redis or a cluster."""
    first = url.partition(",")[0]
    with redis.Redis.from_url(first, protocol=2) as plain:
        is_a_cluster = plain.info("cluster")["cluster_enabled"]
    return (redis.RedisCluster if is_a_cluster else redis.Redis).from_url(first, protocol=2)


def pass_days(club, days, *only):
    """For all logs or these, none of which is in use any more."""
    seconds = round(days * DAY_SECONDS)
    if not club.redis_url:
        with club.database() as db:
            for each in only or [id_ for (id_,) in db.execute("SELECT id FROM tables")]:
                db.execute("UPDATE tables SET used_at = used_at - ? WHERE id = ?", [seconds, each])
        return
    with redis_of(club.redis_url) as client:
        index = f"{club.prefix}:tables"
        for each, score in client.zrange(index, 0, -1, withscores=True):
            if not only or each.decode() in only:
                key = f"{club.prefix}:{{{each.decode()}}}:table"
                client.hincrby(key, "used", -seconds)
                client.hdel(key, "held")
                if score >= 0:
                    client.zadd(index, {each: max(0, score - seconds)})

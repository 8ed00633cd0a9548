"""A real Redis Cluster on loopback, whose primaries a test can kill and whose slots it can move."""

import signal
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import combinations

import redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS as SLOTS
from redis.crc import key_slot

from harness.servers import Process, Redis

PASSWORD = "w0rd"
HASTY_MILLISECONDS = 1000
# Unless a test wants a failover, a busy machine must not cause one.
_PATIENT_MILLISECONDS = 60_000


class Node(Redis):
    """Its bus has a port of its own, rather than the usual one that nobody has kept for it."""

    def __init__(self, folder, *flags):
        self.bus = Process(folder)
        settings = {
            "cluster-enabled": "yes",
            "cluster-port": self.bus.port,
            "cluster-node-timeout": HASTY_MILLISECONDS,
            "cluster-replica-validity-factor": 0,
            "cluster-allow-replica-migration": "no",
            "repl-diskless-sync-delay": 0,
            "repl-ping-replica-period": 1,
            "appendfsync": "no",
            "requirepass": PASSWORD,
            "masterauth": PASSWORD,
        }
        own = [word for name, value in settings.items() for word in (f"--{name}", str(value))]
        super().__init__(folder, *own, *flags)
        self.address = f"127.0.0.1:{self.port}"
        self.url = f"redis://:{PASSWORD}@{self.address}"

    @property
    def id(self):
        return self.ask("CLUSTER", "MYID")

    def close(self):
        super().close()
        self.bus.close()


class RedisCluster(ExitStack):
    """`url` names its first node alone."""

    def __init__(self, folder, primaries=3, replicas=3, node=Node):
        super().__init__()
        self.nodes = [node(folder / f"node{n}") for n in range(primaries + replicas)]
        self.url = self.nodes[0].url
        self._shards = primaries
        self._frozen = set()

    def __enter__(self):
        try:
            for node in self.nodes:
                self.enter_context(node)
            self._form(self.nodes[: self._shards], self.nodes[self._shards :])
        except BaseException:
            self.close()
            raise
        return self

    @property
    def primaries(self):
        return [node for node in self._running if node.ask("ROLE")[0] == b"master"]

    def client(self):
        return redis.RedisCluster.from_url(self._running[0].url, protocol=2)

    def primary_of(self, key):
        slot = key_slot(key.encode())
        ranges = self._running[0].ask("CLUSTER", "SLOTS")
        (port,) = (each[2][1] for each in ranges if each[0] <= slot <= each[1])
        return next(node for node in self.nodes if node.port == port)

    def replica_of(self, primary):
        (replica,) = (n for n in self._running if n.ask("ROLE")[2:3] == [primary.port])
        return replica

    def stored_log(self, table_id):
        key = f"rebelote:{{{table_id}}}:log"
        return self.primary_of(key).ask("LRANGE", key, 0, -1)

    def configure(self, name, value):
        for node in self._running:
            node.ask("CONFIG", "SET", name, value)

    def be_hasty(self, milliseconds=HASTY_MILLISECONDS):
        """Until `heal`, a primary that is silent for so long is replaced."""
        self.configure("cluster-node-timeout", milliseconds)

    def freeze(self, node):
        """Until `heal`, it holds its connections and answers nothing."""
        node.signal(signal.SIGSTOP)
        self._frozen.add(node)

    def cut_off_replica(self, primary):
        """Until `heal`, it gets nothing from its primary, though the cluster thinks it well."""
        self.replica_of(primary).ask("CONFIG", "SET", "masterauth", "wrong")
        primary.ask("CLIENT", "KILL", "TYPE", "replica")

    def until_replicated(self, primary):
        written, replica = primary.ask("ROLE")[1], self.replica_of(primary)
        _until(lambda: replica.ask("ROLE")[4] >= written, "the replica to catch up")

    def until_promoted(self, replica):
        _until(lambda: replica in self.primaries, "the replica to take over")

    @contextmanager
    def moving(self, key, to):
        """Move the key's slot as redis-cli does. In the block, `carry(*keys)` takes some early."""
        slot, source = key_slot(key.encode()), self.primary_of(key)

        def carry(*keys):
            where = "127.0.0.1", to.port, "", 0, 30_000, "AUTH", PASSWORD
            source.ask("MIGRATE", *where, "KEYS", *keys)

        to.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
        source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", to.id)
        try:
            yield carry
        finally:
            while keys := source.ask("CLUSTER", "GETKEYSINSLOT", slot, 100):
                carry(*keys)
            for node in (to, source, *self.primaries):
                node.ask("CLUSTER", "SETSLOT", slot, "NODE", to.id)

    def heal(self):
        """Bring back every node, and wait until all agree on who has which slots."""
        for node in self.nodes:
            if node.process:
                node.signal(signal.SIGCONT)
            else:
                node.start()
        self._frozen.clear()
        self.configure("masterauth", PASSWORD)
        self.configure("cluster-require-full-coverage", "no")
        self.be_hasty()  # Which also makes them gossip sooner.
        _until(self._is_whole, "the cluster to be whole")
        self.configure("cluster-node-timeout", _PATIENT_MILLISECONDS)

    @property
    def _running(self):
        return [node for node in self.nodes if node.process and node not in self._frozen]

    def _form(self, primaries, replicas):
        for n, node in enumerate(primaries):
            first, beyond = (SLOTS * each // len(primaries) for each in (n, n + 1))
            node.ask("CLUSTER", "ADDSLOTSRANGE", first, beyond - 1)
            node.ask("CLUSTER", "SET-CONFIG-EPOCH", n + 1)
        for one, other in combinations(self.nodes, 2):
            one.ask("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus.port)
        for replica, primary in zip(replicas, primaries, strict=False):
            _until(lambda r=replica, p=primary: r.ask("CLUSTER", "REPLICATE", p.id), "a meeting")
        self.heal()

    def _is_whole(self):
        layouts = [node.ask("CLUSTER", "SLOTS") for node in self.nodes]
        roles = [node.ask("ROLE") for node in self.nodes]
        return (
            all(layout == layouts[0] for layout in layouts)
            and len({node[2] for each in layouts[0] for node in each[2:]}) == len(self.nodes)
            and all(role[0] == b"master" or role[3] == b"connected" for role in roles)
            and all(b"cluster_state:ok" in node.ask("CLUSTER", "INFO") for node in self.nodes)
            and not any(b"fail" in node.ask("CLUSTER", "NODES") for node in self.nodes)
        )


def _until(test, what):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with suppress(redis.ResponseError, redis.BusyLoadingError):
            if test():
                return
        time.sleep(0.05)
    raise TimeoutError(f"waited a minute for {what}")

"""One Redis and several servers, each of which reaches it through a proxy of its own."""

import asyncio
import json
import shutil
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, contextmanager

from harness.proxy import Proxy
from harness.servers import Redis, Server
from harness.waiting import eventually


class Worker(Server):
    """A server of one process, so that a test can choose who connects to which."""

    def __init__(self, folder, redis_port, **changes):
        self.proxy = Proxy(redis_port)
        super().__init__(folder, "--redis-url", self.proxy.url, "--no-rate-limits", **changes)

    def is_ready(self):
        return _get(f"{self.url}/readyz")[0] == 200

    async def until_ready(self):
        await eventually(lambda: asyncio.to_thread(self.is_ready), "/readyz")

    def close(self):
        super().close()
        self.proxy.close()


class Cluster:
    """Made by `running_cluster`."""

    def __init__(self, store, workers):
        self.redis = store
        self.workers = workers
        self._data = store.folder / "data"
        self._backup = store.folder / "backup"

    def stored_log(self, table_id):
        with self.redis.client() as client:
            return client.lrange(f"rebelote:{{{table_id}}}:log", 0, -1)

    def back_up(self):
        """Copy Redis's files as they are now."""
        shutil.rmtree(self._backup, ignore_errors=True)
        shutil.copytree(self._data, self._backup)

    @asynccontextmanager
    async def losing_data(self, *, from_backup):
        """Cut the workers off, so that the block sees the last of the data; then lose it."""
        for worker in self.workers:
            worker.proxy.cut()
        with self.redis.client() as client:  # So that no append is still on its way.
            client.client_kill_filter(_type="normal", skipme=True)
        yield
        self.redis.kill()
        shutil.rmtree(self._data)
        if from_backup:
            self._backup.rename(self._data)
        self._data.mkdir(exist_ok=True)
        await asyncio.to_thread(self.redis.start)
        for worker in self.workers:
            worker.proxy.mend()


@contextmanager
def running_cluster(folder, count, **changes):
    """On leaving, a traceback in any worker's log is a failure."""
    (folder / "redis" / "data").mkdir(parents=True)
    # With no rewrite under way, a plain copy of the files is a sound backup.
    no_rewrites = "--auto-aof-rewrite-percentage", "0", "--rename-command", "BGREWRITEAOF", ""
    store = Redis(folder / "redis", "--dir", "data", *no_rewrites)
    with ExitStack() as stack:
        stack.enter_context(store)
        workers = [Worker(folder / f"worker{n}", store.port, **changes) for n in range(count)]
        for worker in workers:
            stack.push(worker)
        with ThreadPoolExecutor() as threads:
            list(threads.map(Worker.start, workers))
        yield Cluster(store, workers)


async def fetch(url, token=None):
    """The status and body of a GET."""
    return await asyncio.to_thread(_get, url, token)


async def get_json(url, token=None):
    """The body of a GET that must succeed."""
    status, body = await fetch(url, token)
    assert status == 200, body
    return json.loads(body)


def _get(url, token=None):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    try:
        with urllib.request.urlopen(
            urllib.request.Request(url, None, headers), timeout=30
        ) as response:
            return response.status, response.read()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read()

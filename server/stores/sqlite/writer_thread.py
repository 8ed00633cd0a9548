"""One thread for blocking calls. Unlike `run_in_executor`, it adds little to the cost of each."""

import asyncio
import threading
from collections.abc import Callable
from queue import SimpleQueue


class WriterThread:
    """Runs calls in the order given. A call goes ahead even if its caller is cancelled."""

    def __init__(self, name: str) -> None:
        self._loop = asyncio.get_running_loop()
        self._calls: SimpleQueue[tuple[Callable[[], object], asyncio.Future[None]] | None]
        self._calls = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def run(self, call: Callable[[], object]) -> asyncio.Future[None]:
        """Done when the call is, with its error if it raised one."""
        done = self._loop.create_future()
        self._calls.put((call, done))
        return done

    def close(self) -> None:
        """Wait for the calls given so far."""
        self._calls.put(None)
        self._thread.join()

    def _work(self) -> None:
        for call, done in iter(self._calls.get, None):
            try:
                call()
            except Exception as error:
                self._loop.call_soon_threadsafe(_settle, done, error)
            else:
                self._loop.call_soon_threadsafe(_settle, done, None)


def _settle(done: asyncio.Future[None], error: Exception | None) -> None:
    if done.cancelled():
        return
    if error:
        done.set_exception(error)
    else:
        done.set_result(None)

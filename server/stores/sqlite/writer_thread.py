"""One thread for blocking calls. Unlike `run_in_executor`, it adds little to the cost of each."""

import asyncio
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

_Result = TypeVar("_Result")


class WriterThread:
    """Runs calls in the order given. A call goes ahead even if its caller is cancelled."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._calls: SimpleQueue[tuple[Callable[[], object], asyncio.Future[Any]] | None]
        self._calls = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    def run(self, call: Callable[[], _Result]) -> asyncio.Future[_Result]:
        """Done when the call is, with its result or its error."""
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
                result = call()
            except Exception as error:
                self._loop.call_soon_threadsafe(_settle, done, None, error)
            else:
                self._loop.call_soon_threadsafe(_settle, done, result, None)


def _settle(done: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if done.cancelled():
        return
    if error:
        done.set_exception(error)
    else:
        done.set_result(result)

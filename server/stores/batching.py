"""Group commit: requests that arrive close together share one trip to the store."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Final, Generic, TypeVar

from rebelote.server import metrics
from rebelote.server.refusals import Unavailable

Request = TypeVar("Request")

_MOST: Final = 500


class Batcher(Generic[Request]):
    """Runs one batch at a time. An answer that is an exception is raised to its own caller."""

    def __init__(
        self,
        run: Callable[[list[Request]], Awaitable[Sequence[object]]],
        gather_seconds: float = 0.012,
    ) -> None:
        self._run = run
        self._gather_seconds = gather_seconds
        self._waiting: list[tuple[Request, asyncio.Future[Any]]] = []
        self._task: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()

    def submit(self, request: Request) -> asyncio.Future[Any]:
        """The request's answer, once its batch is done."""
        answer = self._loop.create_future()
        self._waiting.append((request, answer))
        if self._task is None:
            self._task = self._loop.create_task(self._work())
        return answer

    async def drain(self) -> None:
        """Wait for what was submitted."""
        if self._task:
            await self._task

    async def _work(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:_MOST], self._waiting[_MOST:]
                started = time.monotonic()
                crowded = await self._answer(batch)
                spent = time.monotonic() - started
                metrics.store_seconds.observe(spent)
                # A trip costs far more than a request, so a busy worker lets some gather.
                # One table alone never waits.
                if crowded and len(self._waiting) < _MOST and spent < self._gather_seconds:
                    await asyncio.sleep(self._gather_seconds - spent)
        finally:
            self._task = None

    async def _answer(self, batch: list[tuple[Request, asyncio.Future[Any]]]) -> bool:
        try:
            answers = await self._run([request for request, _ in batch])
        except Exception as error:
            answers = [error] * len(batch)
        for (_, future), answer in zip(batch, answers, strict=True):
            if future.done():
                continue
            if isinstance(answer, Unavailable):
                # A shared exception would gather every caller's traceback.
                future.set_exception(Unavailable(answer.cause))
            elif isinstance(answer, Exception):
                future.set_exception(answer)
            else:
                future.set_result(answer)
        answers = answer = ()  # An error's traceback holds this frame, which would make a cycle.
        return len(batch) + len(self._waiting) > 1

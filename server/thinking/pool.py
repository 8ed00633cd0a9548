"""A bounded queue of questions, and the child processes that answer them."""

import asyncio
import json
import logging
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from itertools import count
from typing import Any, Final, NamedTuple

from rebelote.server import metrics

log = logging.getLogger(__name__)

CHILD: Final = (sys.executable, "-P", "-m", "rebelote.server.thinking.child")

_MOST_WAITING: Final = 100
_COMFORTABLE_QUEUE: Final = 4
_LEAST_EFFORT: Final = 0.1
_RESTART_SECONDS: Final = 2


class NoAnswerError(Exception):
    """The pool was full, or the child failed or overran. The message says which."""


class FaultError(NoAnswerError):
    """The question made the child raise, so asking again at once is of no use."""


class Reply(NamedTuple):
    """What was thought, and with what share of the usual work."""

    value: Any
    effort: float


class _Question(NamedTuple):
    rank: int
    number: int
    fields: dict[str, Any]
    answer: asyncio.Future[Reply]


class ProcessPool:
    """Starts its children when first needed, and replaces any that fails."""

    def __init__(
        self, children: int, niceness: int, overrun_seconds: float, command: tuple[str, ...] = CHILD
    ) -> None:
        self._overrun_seconds = overrun_seconds
        self._children = children
        self._command = (*command, str(niceness))
        self._queue: asyncio.PriorityQueue[_Question] = asyncio.PriorityQueue()
        self._numbers = count()
        self._tasks: list[asyncio.Task[None]] = []
        self.has_been_ready = False

    def start(self) -> None:
        """Have the children load, ahead of the first question."""
        while len(self._tasks) < self._children:
            self._tasks.append(asyncio.create_task(self._keep_a_child()))

    async def ask(self, fields: dict[str, Any], *, seconds: float, rank: int = 0) -> Reply:
        """The answer within `seconds`, lower ranks first. Raises `NoAnswerError`."""
        self.start()
        if self._queue.qsize() >= _MOST_WAITING * self._children:
            raise NoAnswerError("too many questions are waiting")
        answer: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self._queue.put_nowait(_Question(rank, next(self._numbers), fields, answer))
        metrics.thinking_queue.inc()
        try:
            return await asyncio.wait_for(answer, seconds)
        except TimeoutError:
            raise NoAnswerError(f"no answer within {seconds:g} s") from None
        finally:
            metrics.thinking_queue.dec()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _keep_a_child(self) -> None:
        while True:
            child = None
            try:
                child = await asyncio.create_subprocess_exec(
                    *self._command, stdin=PIPE, stdout=PIPE
                )
                await _hear(child)
                self.has_been_ready = True
                while True:
                    await self._put_to(child, await self._queue.get())
            except (OSError, ValueError) as error:
                log.error("a thinking process is being replaced", extra={"cause": repr(error)})
            finally:
                if child:
                    await _stop(child)
            await asyncio.sleep(_RESTART_SECONDS)

    async def _put_to(self, child: Process, question: _Question) -> None:
        if question.answer.done():
            return
        # Saturated, the bots think less rather than stall.
        backlog = self._queue.qsize() / self._children
        effort = max(_LEAST_EFFORT, min(1, _COMFORTABLE_QUEUE / (1 + backlog)))
        reply: dict[str, Any] = {}
        try:
            assert child.stdin
            if child.returncode is not None:
                raise BrokenPipeError
            child.stdin.write(json.dumps(question.fields | {"effort": effort}).encode() + b"\n")
            async with asyncio.timeout(self._overrun_seconds):
                reply = await _hear(child)
        finally:
            if not question.answer.done():
                if "answer" in reply:
                    question.answer.set_result(Reply(reply["answer"], effort))
                elif "fault" in reply:
                    question.answer.set_exception(FaultError(reply["fault"]))
                else:
                    lost = NoAnswerError("the thinking process died or overran")
                    question.answer.set_exception(lost)


async def _stop(child: Process) -> None:
    """Kill the child and see it gone, even if the pool is closed meanwhile."""
    with suppress(ProcessLookupError):
        child.kill()
    gone = asyncio.ensure_future(child.communicate())
    try:
        await asyncio.shield(gone)
    finally:
        await gone


async def _hear(child: Process) -> dict[str, Any]:
    assert child.stdout
    if not (line := await child.stdout.readline()):
        raise BrokenPipeError
    reply: dict[str, Any] = json.loads(line)
    return reply

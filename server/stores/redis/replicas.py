"""Where a primary has a replica, no reply is believed until the replica has all that led to it.

That holds for reads too, or one worker would show what another is still waiting for.
"""

import logging
import math
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Final, NamedTuple, TypeAlias

from redis.exceptions import AskError, RedisError, ResponseError

from .batcher import Command, NoReplicaError
from .scripts import SOURCES

log = logging.getLogger(__name__)

_SURVEY_SECONDS: Final = 1
_WAIT_MILLISECONDS: Final = 1000

Send: TypeAlias = Callable[[list[Command]], Awaitable[list[object]]]
"""Runs commands in order, on one connection to one node. An error that it answers is a reply."""


class Survey(NamedTuple):
    """How to learn whether a primary has a replica, even one that is cut off."""

    command: Command
    says_yes: Callable[[Any], bool]
    to_forget: str
    """What the operator does about a replica that is gone for good."""


def plain_survey(key: str) -> Survey:
    """It keeps its note under this key."""
    return Survey(("EVAL", SOURCES["replicated"], 1, key), bool, f"run DEL {key}")


def _is_in_a_pair(cluster_nodes: bytes) -> bool:
    """A replica that is marked as failed counts, since it may yet wake and be promoted."""
    nodes = [line.split() for line in cluster_nodes.splitlines()]
    own_id, _, _, own_primary, *_ = next(node for node in nodes if b"myself" in node[2])
    return own_primary != b"-" or any(node[3] == own_id for node in nodes)


CLUSTER_SURVEY: Final = Survey(
    ("CLUSTER", "NODES"), _is_in_a_pair, "run CLUSTER FORGET with its id on every node"
)


class ReplicaWait:
    """For one primary. With no survey it never waits."""

    def __init__(self, survey: Survey | None, *, is_expected: bool = False) -> None:
        self.is_on = is_expected
        self._survey = survey
        self._due_at = -math.inf
        self._is_behind = False

    async def exchange(
        self, send: Send, commands: list[Command], keys: Callable[[list[object]], Iterable[str]]
    ) -> list[object]:
        """The replies. `keys` gives those that the node holds, to judge by any replies so far."""
        if not (survey := self._survey):
            return await send(commands)
        try:
            if self._is_behind:  # So that what is refused does not land later.
                self._note(survey, *await send([survey.command]))
                if self.is_on:
                    await self._confirm(survey, send, keys([]))
                self._is_behind = False
            if time.monotonic() < self._due_at:
                replies = await send(commands)
            else:
                answer, *replies = await send([survey.command, *commands])
                self._note(survey, answer)
            is_in_doubt = self.is_on and (held := [*keys(replies)])
            if is_in_doubt and not await self._confirm(survey, send, held):
                raise RedisError("a slot moved before the replica could be asked")
        except BaseException:
            self._due_at = -math.inf  # The next connection may be to another Redis.
            raise
        return replies

    def _note(self, survey: Survey, answer: object) -> None:
        self._due_at = time.monotonic() + _SURVEY_SECONDS
        if isinstance(answer, ResponseError):  # Only a command's user may be forbidden to ask.
            return
        was_on, self.is_on = self.is_on, survey.says_yes(answer)
        if was_on and not self.is_on:
            log.warning("a Redis primary has no replica now, so its moves wait for none")

    async def _confirm(self, survey: Survey, send: Send, keys: Iterable[str]) -> bool:
        """False if every one of these keys has left the node."""
        for key in keys:
            barrier = "EVAL", SOURCES["barrier"], 1, key
            written, replicas = await send([barrier, ("WAIT", 1, _WAIT_MILLISECONDS)])
            if isinstance(written, AskError):
                continue
            for reply in (written, replicas):
                if isinstance(reply, Exception):
                    raise reply
            if not replicas:
                self._is_behind = True
                raise NoReplicaError(f"bring it back; if it is gone for good, {survey.to_forget}")
            return True
        return False

"""A table's spectators on all workers, counted outside the log so that they never race players."""

import time
from collections.abc import Container, Iterable
from itertools import chain, islice
from typing import Final

from rebelote.server.table.views import Part

from .audience import Viewer
from .notes import Headcount, Person

MOST_NAMED: Final = 20
_SILENCE_SECONDS: Final = 35


class Crowd:
    """This worker's headcount, and the latest from each of the others."""

    __slots__ = ("_others", "own")

    def __init__(self) -> None:
        self.own = Headcount()
        self._others: dict[str, tuple[float, Headcount]] = {}

    @property
    def has_others(self) -> bool:
        """Whether another worker is thought to hold the table."""
        return bool(self._others)

    def count_own(self, viewers: Iterable[Viewer]) -> bool:
        """Count this worker's spectators, and say whether they have changed."""
        watching = [viewer for viewer in viewers if "seat" not in viewer.you]
        people = tuple(Person(viewer.id, viewer.name) for viewer in watching[:MOST_NAMED])
        before, self.own = self.own, Headcount(len(watching), people)
        return self.own != before

    def expect(self, worker: str) -> None:
        """The log says that the worker holds a member's socket, so it should be heard from."""
        self._others.setdefault(worker, (time.monotonic(), Headcount()))

    def hear(self, worker: str, headcount: Headcount) -> None:
        """Take another worker's headcount."""
        self._others[worker] = time.monotonic(), headcount

    def forget_absent(self, gone: Container[str], steady_for: float) -> set[str]:
        """Drop and return the workers that have died, or have let go of this table."""
        now = time.monotonic()
        absent = {
            worker
            for worker, (heard_at, _) in self._others.items()
            if worker in gone or min(now - heard_at, steady_for) > _SILENCE_SECONDS
        }
        for worker in absent:
            del self._others[worker]
        return absent

    def count_elsewhere(self) -> int:
        """Spectators on other workers."""
        return sum(headcount.count for _, headcount in self._others.values())

    def people(self) -> Iterable[Person]:
        """The spectators whose names are known, each once."""
        lists = (self.own.people, *(headcount.people for _, headcount in self._others.values()))
        return {person.id: person for person in chain(*lists)}.values()

    def view(self) -> Part:
        """The view's `spectators`."""
        named = [{"id": each.id, "name": each.name} for each in islice(self.people(), MOST_NAMED)]
        count = self.own.count + self.count_elsewhere()
        # One person with tabs on two workers is one spectator, where the names can tell.
        return {"count": len(named) if count <= MOST_NAMED else count, "people": named}

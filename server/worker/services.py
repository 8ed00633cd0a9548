"""What the rooms of one worker share."""

import time
from dataclasses import dataclass, field

from rebelote.server.core.moment import Moment
from rebelote.server.settings import Settings
from rebelote.server.stores.interface import Store
from rebelote.server.thinking.thinkers import Thinkers

from .background import Tasks
from .heartbeat import Heartbeat


@dataclass(frozen=True, slots=True)
class Services:
    """Made once, by the hub."""

    settings: Settings
    worker: str
    store: Store
    heartbeat: Heartbeat
    thinkers: Thinkers
    tasks: Tasks
    started_at: float = field(default_factory=time.monotonic)

    def moment(self) -> Moment:
        """Now."""
        steady = min(self.heartbeat.steady_for(), time.monotonic() - self.started_at)
        return Moment(time.time(), steady, self.settings.patience)

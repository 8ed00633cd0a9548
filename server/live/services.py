"""What the rooms of one worker share."""

from dataclasses import dataclass

from rebelote.server.settings import Settings
from rebelote.server.stores.contract import Store
from rebelote.server.thinking.thinkers import Thinkers

from .chores import Tasks
from .pulse import Pulse


@dataclass(frozen=True, slots=True)
class Services:
    """Made once, by the hub."""

    settings: Settings
    worker: str
    store: Store
    pulse: Pulse
    thinkers: Thinkers
    tasks: Tasks

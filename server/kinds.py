"""Which kind of log a key in the store names."""

import re
from typing import Any, Final

from .log.kind import Kind
from .person.live.person_log import PERSON
from .registry.takedown_log import TAKEDOWNS
from .table.live.share_log import SHARE
from .table.live.table_log import TABLE
from .tournament.live.tournament_log import TOURNAMENT

KINDS: Final[tuple[Kind[Any, Any], ...]] = (
    TOURNAMENT,
    SHARE,
    PERSON,
    TAKEDOWNS,
    TABLE,  # Last, since it has no prefix.
)
LOG_ID: Final = re.compile(f"({'|'.join(kind.prefix for kind in KINDS)})[A-Z2-7]{{12}}")


def kind_of(log_id: str) -> Kind[Any, Any]:
    """By its prefix."""
    return next(kind for kind in KINDS if log_id.startswith(kind.prefix))

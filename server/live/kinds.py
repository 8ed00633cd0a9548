"""Which kind of log a key in the store names."""

from typing import Any

from rebelote.server.log.kind import Kind

from .table.table_log import TABLE
from .tournament.tournament_log import KEY_PREFIX, TOURNAMENT


def kind_of(log_id: str) -> Kind[Any, Any]:
    """A tournament's or a table's."""
    return TOURNAMENT if log_id.startswith(KEY_PREFIX) else TABLE

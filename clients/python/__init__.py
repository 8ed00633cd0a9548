"""An async client for the protocol: for tests, load generators and people's own bots."""

from .client import Client, join
from .creating import NewTable, create_table
from .errors import ClosedError, RefusedError

__all__ = ["Client", "ClosedError", "NewTable", "RefusedError", "create_table", "join"]

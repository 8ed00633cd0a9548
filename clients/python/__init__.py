"""An async client for the protocol: for tests, load generators and people's own bots."""

from .client import Client, ClosedError, NewTable, RefusedError, create_table, join

__all__ = ["Client", "ClosedError", "NewTable", "RefusedError", "create_table", "join"]

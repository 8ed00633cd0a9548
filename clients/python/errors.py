"""What the client raises."""

from collections.abc import Mapping
from typing import Any


class RefusedError(Exception):
    """The server said no."""

    def __init__(self, code: str, message: str, reason: str | None = None) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message
        self.reason = reason


def refusal_from(error: Mapping[str, Any]) -> RefusedError:
    """From the server's fields."""
    return RefusedError(error["code"], error["message"], error.get("reason"))


class ClosedError(ConnectionError):
    """The connection is closed, with this WebSocket close code if there was one."""

    def __init__(self, code: int | None) -> None:
        super().__init__(f"the connection closed (code {code})")
        self.code = code

"""What the client raises."""


class RefusedError(Exception):
    """The server said no."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message


class ClosedError(ConnectionError):
    """The connection is closed, with this WebSocket close code if there was one."""

    def __init__(self, code: int | None) -> None:
        super().__init__(f"the connection closed (code {code})")
        self.code = code

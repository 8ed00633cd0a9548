"""The typed "no" that every bad or forbidden request ends in."""

from typing import Literal, TypeAlias

Code: TypeAlias = Literal[
    "bad_message",
    "rate_limited",
    "not_found",
    "locked",
    "full",
    "removed",
    "unavailable",
    "busy",
    "stale",
    "not_your_turn",
    "illegal_move",
    "not_host",
    "not_seated",
    "seat_taken",
    "seats_empty",
    "wrong_phase",
    "seen_cards",
    "not_allowed",
]


class Refusal(Exception):  # noqa: N818
    """A code for programs, and a message that names the cause for people."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Unavailable(Refusal):
    """The store did not answer or could not write. A write may or may not have landed."""

    def __init__(self, cause: str) -> None:
        super().__init__("unavailable", f"{cause}; try again in a moment")
        self.cause = cause


def no_such_table() -> Refusal:
    """For a mistyped link and an expired one alike: the store keeps nothing of either."""
    return Refusal(
        "not_found",
        "there is no table at this link: it is mistyped, or the table expired "
        "30 days after its last use",
    )

"""When a decision is made, and how long a table waits for those who are away."""

from msgspec import Struct


class Patience(Struct, frozen=True):
    """Seconds of absence before each thing may happen."""

    player: float = 60
    """A bot stands in."""
    host: float = 15
    """The role is lent."""
    takeover: float = 20
    """Their seat may be taken over, and a vote on that or on a take-back goes on without them."""
    deserted: float = 60
    """Of every seated person: a takeover needs no voter."""
    link: float = 5
    """From a tournament's pages: their place goes to another device that has their link."""
    owner: float = 600
    """Whoever was lent their role may free their seat."""
    proposal: float = 40
    """Not of absence, but with no answer: a proposal lapses."""
    deal: float = 20
    """Nor this: at a tournament's table, a hand is dealt although someone is not ready."""
    orphan: float = 3600
    """Nor this: a played table that its tournament does not have is hidden."""
    lock: float = 6 * 24 * 3600
    """Of everyone, if none has a cookie yet: a knock opens a locked table, or Safari, which
    forgets a stored token after a week, would shut them all out."""


class Moment(Struct, frozen=True):
    """The time, as a worker tells it to the pure logic."""

    now: float
    """Seconds since 1970."""
    steady: float
    """For how long this worker has been running and in touch with the store."""
    patience: Patience

    def since(self, then: float) -> float:
        """Seconds gone by. A clock that was set back must not make anyone wait it out."""
        return abs(self.now - then)

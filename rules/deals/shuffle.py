"""A shuffle that anyone can check: the deck follows from a seed and the players' cuts."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count

from msgspec import Struct

from rebelote.rules.cards import DECK, Cards
from rebelote.rules.errors import RecordError


class Proof(Struct, frozen=True):
    """The hash that was shown before the deal, the seed behind it, and each seat's cut."""

    hash: str
    seed: str
    cuts: tuple[str, str, str, str]

    def check(self, deck: Cards) -> None:
        """Raise `RecordError` unless this proves `deck`."""
        if seed_hash(self.seed) != self.hash:
            raise RecordError("proof: the seed does not match the hash shown before the deal")
        if shuffled(self.seed, self.cuts) != deck:
            raise RecordError("proof: the deck does not follow from the seed and the cuts")


def seed_hash(seed: str) -> str:
    """What the server shows ahead of a hand, so that it cannot change the seed."""
    return sha256(seed.encode()).hexdigest()


def shuffled(seed: str, cuts: Sequence[str] = ("", "", "", "")) -> Cards:
    """A Fisher-Yates shuffle of the deck, drawing from SHA-256 in counter mode."""
    deck = list(DECK)
    stream = _bytes(":".join((seed, *cuts)))
    for last in range(len(deck) - 1, 0, -1):
        choices = last + 1
        # Bytes past the last whole multiple would favour the low places.
        pick = next(byte for byte in stream if byte < 256 - 256 % choices) % choices
        deck[last], deck[pick] = deck[pick], deck[last]
    return tuple(deck)


def _bytes(key: str) -> Iterator[int]:
    for block in count():
        yield from sha256(f"{key}:{block}".encode()).digest()

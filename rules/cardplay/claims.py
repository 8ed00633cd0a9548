"""When the seat on lead is sure of every trick left, and the cards that then end the hand."""

from collections.abc import Iterator

from rebelote.rules.cards import SUITS, Card
from rebelote.rules.hand import Hand, Playing
from rebelote.rules.moves import legal_moves, play

from .trumps import TRUMPS, points, strength


def can_claim(hand: Playing) -> bool:
    """Judged from the leader's own cards and those played, so that the answer betrays nothing."""
    if hand.trick:
        return False
    held, trump = hand.held[hand.leader], hand.contract.trump
    # All that the leader has not seen, wherever it lies.
    unseen = [card for cards in hand.held if cards is not held for card in cards]
    rank = TRUMPS[trump].strength
    for suit in SUITS:
        own = sorted([rank[card] for card in held if card[1] == suit], reverse=True)
        out = [rank[card] for card in unseen if card[1] == suit]
        # At worst one opponent has all that is out, and keeps the best of it until last.
        if out and own and min(own[: len(out)]) < max(out):
            return False
        if suit == trump and len(own) < min(len(out), len(held)):
            return False
    return True


def play_out(hand: Playing) -> Iterator[Card]:
    """The rest of a claimed hand: trumps first, each suit from the top, the others playing low."""
    trump = hand.contract.trump
    after: Hand = hand
    while isinstance(now := after, Playing):
        if now.trick:
            card = min(legal_moves(now), key=lambda card: points(card, trump))
        else:
            card = max(legal_moves(now), key=lambda card: strength(card, trump))
        yield card
        after = play(now, card)

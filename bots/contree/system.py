"""The club system: the one call that a hand makes at each point of an auction.

A call depends on the seat's cards, the calls before it and the house rules, and on nothing else.
So the hands that fit an auction are those for which `system_call` gives each call that was made.
"""

from collections.abc import Collection

from rebelote.rules import House
from rebelote.rules.calls import PASS, Bid, Calls
from rebelote.rules.cards import SUITS, Card, TrumpName
from rebelote.rules.contree.bidding import DOUBLE, Offer, highest_bid, last_offer
from rebelote.rules.seats import Seat, team_of
from rebelote.rules.trumps import TRUMPS

from .counting import defence, opening, support


def system_call(cards: Collection[Card], seat: Seat, calls: Calls, house: House) -> Bid:
    """What `standard` says."""
    last = last_offer(calls)
    if last and last.multiplier > 1:
        return PASS
    if last and team_of(last.seat) != team_of(seat) and doubles(cards, last):
        return DOUBLE
    worth = limits(cards, seat, calls, house)
    trump = max(worth, key=worth.__getitem__)
    points = min(worth[trump], highest_bid(house))
    return f"{points}{trump}" if points > (last.points if last else 0) else PASS


def doubles(cards: Collection[Card], offer: Offer) -> bool:
    """Whether the hand expects to beat an opponent's bid."""
    return defence(cards, offer.trump) >= (4 if offer.points < 120 else 3)


def limits(cards: Collection[Card], seat: Seat, calls: Calls, house: House) -> dict[TrumpName, int]:
    """How high the hand goes in each trump; 0 where it has nothing more to say."""
    ours = [offer for offer in offers(calls) if team_of(offer.seat) == team_of(seat)]

    def limit(trump: TrumpName) -> int:
        named = [offer for offer in ours if offer.trump == trump]
        if any(offer.seat == seat for offer in named):
            return 0
        if named:
            return named[-1].points + support(cards, trump, house)
        return opening(cards, trump, house)

    return {trump: limit(trump) for trump in (TRUMPS if house.special_trumps else SUITS)}


def offers(calls: Calls) -> list[Offer]:
    """The bids among the calls, in order."""
    return [offer for call in calls if (offer := last_offer((call,)))]

"""An auction: rising bids of points and a trump, which an opponent may double."""

from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from rebelote.rules.calls import PASS, Bid, Call, Calls
from rebelote.rules.cardplay.trumps import TRUMPS
from rebelote.rules.cards import SUITS, TrumpName
from rebelote.rules.contract import make_contract
from rebelote.rules.deals.deal import Deal
from rebelote.rules.errors import IllegalMoveError
from rebelote.rules.events import BiddingEvent, Called, Passed, Took
from rebelote.rules.house import House
from rebelote.rules.results import passed_result
from rebelote.rules.seats import Seat, seat_after, team_of

from .deal import DEALING

DOUBLE: Final = "double"
REDOUBLE: Final = "redouble"
CAPOT_BID: Final = 250

_OFFERS: Final = {
    f"{points}{trump}": (points, trump)
    for points in range(80, CAPOT_BID + 1, 10)
    for trump in TRUMPS
}
BIDS: Final = (PASS, *_OFFERS, DOUBLE, REDOUBLE)
BIDS_IN_WORDS: Final = '"pass", a bid in tens from 80 to 250 like 80H, "double", "redouble"'


class Offer(NamedTuple):
    """The last bid, which is the contract once the auction ends."""

    seat: Seat
    points: int
    trump: TrumpName
    multiplier: int = 1


def last_offer(calls: Calls) -> Offer | None:
    """None until someone bids."""
    multiplier = 1
    for call in reversed(calls):
        if call.bid in _OFFERS:
            return Offer(call.seat, *_OFFERS[call.bid], multiplier)
        multiplier *= 1 if call.bid == PASS else 2
    return None


def highest_bid(house: House) -> int:
    """Short of capot."""
    return 240 if house.declarations and not house.cards_only else 160


def turn(deal: Deal, calls: Calls) -> Seat:
    """After a double only the takers speak, so the doubler's partner is skipped."""
    if not calls:
        return deal.first_seat
    return seat_after(calls[-1].seat, 2 if len(calls) > 1 and calls[-2].bid == DOUBLE else 1)


def legal_bids(deal: Deal, calls: Calls) -> list[Bid]:
    """A pass, the bids from the lowest up, and then any double."""
    offer, seat = last_offer(calls), turn(deal, calls)
    return [bid for bid in BIDS if not _fault(deal.house, offer, seat, bid)]


def decide(deal: Deal, calls: Calls, bid: Bid) -> BiddingEvent:
    """The auction ends at three passes after a bid, two after a double, or a redouble."""
    seat = turn(deal, calls)
    if fault := _fault(deal.house, last_offer(calls), seat, bid):
        raise IllegalMoveError(fault)
    calls = (*calls, Call(seat, bid))
    offer = last_offer(calls)
    if offer is None:
        return Passed(passed_result(deal) if len(calls) == 4 else None)
    to_end = {1: 3, 2: 2, 4: 0}[offer.multiplier]
    if any(call.bid != PASS for call in calls[len(calls) - to_end :]) or len(calls) <= to_end:
        return Passed() if bid == PASS else Called(bid)
    hands = DEALING.full_hands(deal.deck, deal.first_seat, offer.seat)
    passes = sum(call.bid == PASS for call in calls)
    contract = make_contract(deal, hands, offer.seat, offer.trump, passes)
    return Took(replace(contract, bid=offer.points, multiplier=offer.multiplier), bid)


def view(calls: Calls) -> dict[str, Any]:
    """Who made each call, and the last bid."""
    shown: dict[str, Any] = {"bidders": [call.seat for call in calls]} if calls else {}
    offer = last_offer(calls)
    return shown | {"contract": offer._asdict()} if offer else shown


def _fault(house: House, offer: Offer | None, seat: Seat, bid: Bid) -> str | None:
    if bid == PASS:
        return None
    if offer and offer.multiplier > 1:
        return None if bid == REDOUBLE else "after a double the takers can only pass or redouble"
    if bid == REDOUBLE:
        return "there is no double to redouble"
    if bid == DOUBLE:
        is_theirs = offer and team_of(offer.seat) != team_of(seat)
        return None if is_theirs else "only an opponent's bid can be doubled"
    points, trump = _OFFERS[bid]
    if trump not in SUITS and not house.special_trumps:
        return "sans atout and tout atout are not played here (`special_trumps` is off)"
    if offer and points <= offer.points:
        return f"a bid must be above the last, which is {offer.points}"
    if highest_bid(house) < points < CAPOT_BID:
        return f"bids go up to {highest_bid(house)}, and above that there is only capot, 250"
    return None

"""What a hint can truly say of a call, whether or not the club system would make it."""

from collections.abc import Collection

from rebelote.bots.vocabulary import Reason
from rebelote.rules import House
from rebelote.rules.calls import Call, Calls
from rebelote.rules.cards import Card
from rebelote.rules.contree.bidding import CAPOT_BID, DOUBLE, REDOUBLE, last_offer
from rebelote.rules.seats import team_of

from .system import limits, offers, system_call


def call_reason(cards: Collection[Card], call: Call, calls: Calls, house: House) -> Reason:
    """The system's reason for the call that follows `calls`, where the system has one."""
    last, team = last_offer(calls), team_of(call.seat)
    is_ours = last is not None and team_of(last.seat) == team
    bid = last_offer((call,))
    if bid and bid.points < CAPOT_BID:
        count = limits(cards, call.seat, calls, house)[bid.trump]
        if bid.points <= count:
            named = {each.trump for each in offers(calls) if team_of(each.seat) == team}
            return "raise_partner" if bid.trump in named else "open_trump"
        if last and not is_ours and count == last.points == bid.points - 10:
            return "outbid"
    elif call.bid == system_call(cards, call.seat, calls, house):
        if call.bid == DOUBLE:
            return "double_tricks"
        if call.bid == REDOUBLE:
            return "redouble_spare"
        return "pass_ours" if is_ours else "pass_short"
    return "best_on_average"

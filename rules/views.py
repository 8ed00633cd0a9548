"""What one viewer may know of a hand, as plain JSON values.

A view is built up from what may be known, never made by erasing from the full state.
A key with no value is absent.
"""

from collections.abc import Iterable
from typing import Any, TypedDict

from msgspec import json

from .cards import Card, Suit
from .contract import Contract, belote_cards
from .declarations import Declaration, Kind
from .hand import Bidding, Hand, Over, Playing, cards_of
from .house import CLASSIC, House
from .match import Match
from .moves import PASS, Move, legal_moves
from .scoring import Result
from .seats import Seat, Team
from .tricks import Obligation, Trick, barred_cards


class TrickView(TypedDict):
    """A finished trick."""

    leader: Seat
    cards: list[Card]
    winner: Seat


class DeclarationView(TypedDict):
    """A sequence or a carré."""

    seat: Seat
    kind: Kind
    value: int
    cards: list[Card]


class BeloteView(TypedDict):
    """`calls` is 1 after "Belote" and 2 after "Rebelote"."""

    seat: Seat
    calls: int


class View(TypedDict, total=False):
    """Each key is described in the protocol's reference."""

    phase: str
    dealer: Seat
    turn: Seat
    turned: Card
    carry: int
    house: dict[str, bool]
    bids: list[Move]
    taker: Seat
    trump: Suit
    leader: Seat
    trick: list[Card]
    tricks: dict[str, TrickView]
    belote: BeloteView
    declarations: list[DeclarationView]
    beaten: list[DeclarationView]
    # The match.
    target: int
    score: list[int]
    result: dict[str, Any]
    winner: Team
    # The viewer's own.
    cards: list[Card]
    legal: list[Move]
    barred: dict[Obligation, list[Card]]
    declared: list[DeclarationView]


def view(game: Hand | Match, seat: Seat | None = None) -> View:
    """All that `seat` may know of a hand or a match; with no seat, what a spectator may."""
    hand = game.hand if isinstance(game, Match) else game
    known = public_view(hand)
    if isinstance(game, Match):
        known |= score_view(game)
    elif isinstance(hand, Over):
        known["result"] = result_view(hand.result)
    return known if seat is None else known | private_view(hand, seat)


def public_view(hand: Hand) -> View:
    """What everyone can see of the hand."""
    deal = hand.deal
    known: View = {"dealer": deal.dealer, "turned": deal.turned}
    if carry := hand.result.carry if isinstance(hand, Over) else deal.carry:
        known["carry"] = carry
    if deal.house != CLASSIC:
        known["house"] = house_view(deal.house)

    if isinstance(hand, Bidding):
        known["phase"], known["turn"] = "bidding", hand.turn
        if hand.passes:
            known["bids"] = [PASS] * hand.passes
        return known
    if isinstance(hand, Playing):
        known["phase"], known["turn"], known["leader"] = "play", hand.turn, hand.leader
        if hand.trick:
            known["trick"] = list(hand.trick)
    else:
        known["phase"] = "hand_over"
    if hand.contract is None:
        known["bids"] = [PASS] * 8
    else:
        _show_contract(known, hand, hand.contract)
    return known


def score_view(match: Match) -> View:
    """Where the match stands. It changes only when a hand ends."""
    known: View = {"target": match.target, "score": list(match.score)}
    if match.results:
        known["result"] = result_view(match.results[-1])
    if match.winner is not None:
        known["phase"], known["winner"] = "match_over", match.winner
    return known


def private_view(hand: Hand, seat: Seat) -> View:
    """What only this seat can see."""
    if isinstance(hand, Over):
        return {}
    if isinstance(hand, Bidding):
        five: View = {"cards": list(hand.deal.first_five(seat))}
        return five | {"legal": legal_moves(hand)} if seat == hand.turn else five
    cards, contract = hand.held[seat], hand.contract
    known: View = {"cards": list(cards)} if cards else {}
    if seat == hand.turn:
        barred = barred_cards(cards, hand.trick, contract.trump, hand.deal.house)
        known["legal"] = [card for card in cards if card not in barred]
        if barred:
            by_obligation = known["barred"] = {}
            for card, obligation in barred.items():
                by_obligation.setdefault(obligation, []).append(card)
    if not hand.tricks and contract.declarations:
        everyones = contract.declarations + contract.beaten
        if declared := declarations_view(each for each in everyones if each.seat == seat):
            known["declared"] = declared
    return known


def house_view(house: House) -> dict[str, bool]:
    """The house rules that are shown. A new one is not, until it is listed here."""
    return {
        "declarations": house.declarations,
        "undertrump": house.undertrump,
        "rounding": house.rounding,
    }


def result_view(result: Result) -> dict[str, Any]:
    """A result as plain JSON values."""
    plain: dict[str, Any] = json.decode(json.encode(result))
    return plain


def trick_view(trick: Trick) -> TrickView:
    """A finished trick as plain JSON values."""
    return {"leader": trick.leader, "cards": list(trick.cards), "winner": trick.winner}


def belote_view(hand: Hand, contract: Contract) -> BeloteView | None:
    """Nothing until the first of the two cards is played."""
    if contract.belote is None:
        return None
    held = cards_of(hand, contract.belote)
    calls = sum(card not in held for card in belote_cards(contract.trump))
    return {"seat": contract.belote, "calls": calls} if calls else None


def _show_contract(known: View, hand: Playing | Over, contract: Contract) -> None:
    known["bids"] = [PASS] * contract.passes + [contract.trump]
    known["taker"], known["trump"] = contract.taker, contract.trump
    if hand.tricks:
        # Keyed by number, so that a diff holds only the newest trick.
        known["tricks"] = {
            str(number): trick_view(trick) for number, trick in enumerate(hand.tricks, 1)
        }
        if contract.declarations:
            known["declarations"] = declarations_view(contract.declarations)
    if contract.beaten and isinstance(hand, Over):
        known["beaten"] = declarations_view(contract.beaten)
    if belote := belote_view(hand, contract):
        known["belote"] = belote


def declarations_view(declarations: Iterable[Declaration]) -> list[DeclarationView]:
    """Declarations as they are shown."""
    return [
        {"seat": each.seat, "kind": each.kind, "value": each.value, "cards": list(each.cards)}
        for each in declarations
    ]

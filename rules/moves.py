"""Which moves are legal, and what each one brings about."""

from typing import Final, TypeAlias

from .cards import DECK, SUIT_NAMES, SUITS
from .contract import make_contract
from .errors import IllegalMoveError
from .hand import Bidding, Hand, HandEvent, Over, Passed, Played, Playing, Took, apply
from .scoring import passed_result, score_hand
from .seats import seat_after
from .tricks import OBLIGATIONS, Trick, barred_cards, legal_cards, winning_place

Move: TypeAlias = str
"""``"pass"``, a suit letter to take, or a card."""

PASS: Final = "pass"
MOVES: Final = frozenset((PASS, *SUITS, *DECK))


def legal_moves(hand: Hand) -> list[Move]:
    """What the seat whose turn it is may do; nothing once the hand is over."""
    if isinstance(hand, Playing):
        return legal_cards(hand.held[hand.turn], hand.trick, hand.contract.trump, hand.deal.house)
    if isinstance(hand, Over):
        return []
    turned = hand.deal.turned[1]
    return [PASS, turned] if hand.passes < 4 else [PASS, *(s for s in SUITS if s != turned)]


def decide(hand: Hand, move: Move) -> HandEvent:
    """The event that the move causes. Raises `IllegalMoveError`."""
    if move not in MOVES:
        raise IllegalMoveError('a move is "pass", a suit letter (S, H, D, C) or a card like TH')
    if isinstance(hand, Over):
        raise IllegalMoveError("the hand is over")
    return _bid(hand, move) if isinstance(hand, Bidding) else _play_card(hand, move)


def play(hand: Hand, move: Move) -> Hand:
    """The hand after a move. Raises `IllegalMoveError`."""
    return apply(hand, decide(hand, move))


def moves_made(hand: Hand) -> list[Move]:
    """Every bid and card so far, in order."""
    if isinstance(hand, Bidding):
        return [PASS] * hand.passes
    if hand.contract is None:
        return [PASS] * 8
    cards = [card for trick in hand.tricks for card in trick.cards]
    unfinished = hand.trick if isinstance(hand, Playing) else ()
    return [*[PASS] * hand.contract.passes, hand.contract.trump, *cards, *unfinished]


def _bid(hand: Bidding, move: Move) -> Passed | Took:
    if move == PASS:
        return Passed(passed_result(hand.deal) if hand.passes == 7 else None)
    if move in legal_moves(hand):
        return Took(make_contract(hand.deal, hand.turn, move, hand.passes))
    turned = SUIT_NAMES[hand.deal.turned[1]]
    if move not in SUITS:
        raise IllegalMoveError("no card can be played until someone has taken")
    if hand.passes < 4:
        raise IllegalMoveError(f"only the turned suit, {turned}, can be taken in the first round")
    raise IllegalMoveError(f"the turned suit, {turned}, cannot be taken in the second round")


def _play_card(hand: Playing, card: Move) -> Played:
    held, trump = hand.held[hand.turn], hand.contract.trump
    if card not in held:
        is_bid = card not in DECK
        raise IllegalMoveError(
            "the bidding is over" if is_bid else f"seat {hand.turn} does not hold {card}"
        )
    if obligation := barred_cards(held, hand.trick, trump, hand.deal.house).get(card):
        raise IllegalMoveError(OBLIGATIONS[obligation])
    if len(hand.trick) < 3:
        return Played(card)
    cards = (*hand.trick, card)
    winner = seat_after(hand.leader, winning_place(cards, trump))
    if len(hand.tricks) < 7:
        return Played(card, winner)
    tricks = (*hand.tricks, Trick(hand.leader, cards, winner))
    return Played(card, winner, score_hand(hand.deal, hand.contract, tricks))

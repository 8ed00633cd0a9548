"""Which moves are legal, and what each one brings about."""

from .calls import Move
from .cardplay.tricks import OBLIGATIONS, Trick, barred_cards, legal_cards, winning_place
from .cards import DECK
from .errors import IllegalMoveError
from .events import HandEvent, Played
from .hand import Bidding, Hand, Over, Playing, apply
from .seats import seat_after
from .variants import variant_of


def legal_moves(hand: Hand) -> list[Move]:
    """What the seat whose turn it is may do; nothing once the hand is over."""
    if isinstance(hand, Playing):
        return legal_cards(hand.held[hand.turn], hand.trick, hand.contract.trump, hand.deal.house)
    if isinstance(hand, Over):
        return []
    return variant_of(hand.deal).auction.legal_bids(hand.deal, hand.calls)


def decide(hand: Hand, move: Move) -> HandEvent:
    """The event that the move causes. Raises `IllegalMoveError`."""
    if isinstance(hand, Playing) and move in hand.held[hand.turn]:
        return _play_card(hand, move)
    auction, is_card = variant_of(hand.deal).auction, move in DECK
    if not is_card and move not in auction.BIDS:
        raise IllegalMoveError(f"a move is {auction.BIDS_IN_WORDS} or a card like TH")
    if isinstance(hand, Over):
        raise IllegalMoveError("the hand is over")
    if isinstance(hand, Playing):
        lack = f"seat {hand.turn} does not hold {move}"
        raise IllegalMoveError(lack if is_card else "the bidding is over")
    if is_card:
        raise IllegalMoveError("no card can be played until someone has taken")
    return auction.decide(hand.deal, hand.calls, move)


def play(hand: Hand, move: Move) -> Hand:
    """The hand after a move. Raises `IllegalMoveError`."""
    return apply(hand, decide(hand, move))


def moves_made(hand: Hand) -> list[Move]:
    """Every bid and card so far, in order."""
    bids = [call.bid for call in hand.calls]
    if isinstance(hand, Bidding):
        return bids
    cards = [card for trick in hand.tricks for card in trick.cards]
    return [*bids, *cards, *(hand.trick if isinstance(hand, Playing) else ())]


def _play_card(hand: Playing, card: Move) -> Played:
    held, trump = hand.held[hand.turn], hand.contract.trump
    if obligation := barred_cards(held, hand.trick, trump, hand.deal.house).get(card):
        raise IllegalMoveError(OBLIGATIONS[obligation])
    if len(hand.trick) < 3:
        return Played(card)
    cards = (*hand.trick, card)
    winner = seat_after(hand.leader, winning_place(cards, trump))
    if len(hand.tricks) < 7:
        return Played(card, winner)
    tricks = (*hand.tricks, Trick(hand.leader, cards, winner))
    return Played(card, winner, variant_of(hand.deal).score(hand.deal, hand.contract, tricks))

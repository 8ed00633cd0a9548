"""A short cut for the commonest change: what one card does to the views, without building them."""

from typing import Any

from rebelote.rules.hand import Hand, Playing
from rebelote.rules.seats import Seat

from .hand_view import trick_view


def card_step(old: Hand, new: Hand) -> tuple[dict[str, Any], tuple[Seat, Seat]] | None:
    """The public patch for one move, and the only seats whose private views it changes.

    None unless the move is a card in mid-hand. Ending the first trick is left out too,
    since that shows the declarations, and so is a card of a belote.
    """
    if type(old) is not Playing or type(new) is not Playing:
        return None
    mover, turn = old.turn, new.turn
    patch: dict[str, Any]
    if new.trick:
        card = new.trick[-1]
        patch = {"trick": list(new.trick)}
    elif old.tricks:
        last = new.tricks[-1]
        card = last.cards[-1]
        patch = {"trick": None, "tricks": {str(len(new.tricks)): trick_view(last)}}
        if new.leader != old.leader:
            patch["leader"] = new.leader
    else:
        return None
    if turn != mover:
        patch["turn"] = turn
    is_belote = card[0] in "KQ" and any(card in pair for _, pair in new.contract.belotes)
    return None if is_belote else (patch, (mover, turn))

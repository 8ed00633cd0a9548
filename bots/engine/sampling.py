"""From a view to the worlds that agree with it."""

from dataclasses import dataclass

import numpy as np

from rebelote.bots.knowledge import Knowledge, house_of
from rebelote.rules import House, Playing, View
from rebelote.rules.seats import SEATS, seat_after, team_of

from .bitboards import bits_of, index_of, to_deck_order
from .jit import Floats, new_record
from .network import Network
from .position import POSITION, Positions, play, start
from .stakes import STAKES, Stakes
from .worlds import EVIDENCE, Evidence, catch_up, deal_worlds, weigh_hands


@dataclass(frozen=True, slots=True)
class Sample:
    """Distinct worlds at the present ply, and the probability of each."""

    worlds: Positions
    weights: Floats

    def thin(self, size: int, random: np.random.Generator) -> "Sample":
        """At most `size` of the worlds, in random order, standing fairly for them all."""
        if len(self.worlds) <= size:
            kept, weights = np.arange(len(self.worlds)), self.weights
        else:
            marks = (random.random() + np.arange(size)) / size
            drawn = np.searchsorted(self.weights.cumsum()[:-1], marks)
            kept, times = np.unique(drawn, return_counts=True)
            weights = times / size
        order = random.permutation(len(kept))
        return Sample(self.worlds[kept[order]], weights[order])


def sample(
    view: View, known: Knowledge, size: int, random: np.random.Generator, network: Network = None
) -> Sample:
    """Draw `size` worlds. With a network, weigh them by how well they explain the moves so far."""
    evidence = _evidence(view, known)
    worlds = blank_positions(size, house_of(view))
    # If no world was found, the last one drawn is wrong about the declarations alone.
    worlds = worlds[: deal_worlds(evidence, _seed(random), worlds) or 1]
    hands = worlds["hands"]
    keys = hands[:, known.partner] << 32 | hands[:, known.opponents[0]]
    _, firsts, times = np.unique(keys, return_index=True, return_counts=True)
    worlds, weights = worlds[firsts], times.astype(float)
    if network is not None:
        for seat in (*known.opponents, known.partner):
            # A seat's moves depend on its own hand alone, so each hand is weighed once.
            _, firsts, which = np.unique(
                worlds["hands"][:, seat], return_index=True, return_inverse=True
            )
            chances = np.zeros(len(firsts))
            weigh_hands(evidence, seat, _seed(random), worlds[firsts], network, chances)
            weights *= chances[which]
    catch_up(evidence, worlds)
    return Sample(worlds, weights / weights.sum())


def true_world(hand: Playing) -> Positions:
    """The hand as it really is, in an array of one."""
    deal, taker, trump = hand.deal, hand.contract.taker, hand.contract.trump
    worlds = blank_positions(1, deal.house)
    worlds["hands"][0] = [bits_of(cards, trump) for cards in deal.full_hands(taker)]
    start(worlds[0], deal.first_seat, taker, index_of(deal.turned, trump))
    for cards in (*(trick.cards for trick in hand.tricks), hand.trick):
        for card in cards:
            play(worlds[0], index_of(card, trump))
    return worlds


def blank_positions(size: int, house: House) -> Positions:
    """Positions with the house rules in place, and no cards."""
    positions = np.zeros(size, POSITION)
    positions["has_declarations"], positions["undertrump"] = house.declarations, house.undertrump
    return positions


def stakes_of(view: View, *, for_match: bool) -> Stakes:
    """What the seat to move is playing for: the hand, or the match where the view has one."""
    stakes = new_record(STAKES)
    stakes.team = team = team_of(view["turn"])
    stakes.carry, stakes.rounding = view.get("carry", 0), house_of(view).rounding
    if for_match and "target" in view and "score" in view:
        stakes.target = view["target"]
        stakes.ours, stakes.theirs = view["score"][team], view["score"][1 - team]
    return stakes


def _evidence(view: View, known: Knowledge) -> Evidence:
    trump = known.trump
    evidence = new_record(EVIDENCE)
    evidence.seat, evidence.taker = known.seat, known.taker
    evidence.first, evidence.passes = seat_after(view["dealer"]), len(view["bids"]) - 1
    evidence.turned, evidence.ply = index_of(view["turned"], trump), len(known.plays)
    evidence.cards[: len(known.plays)] = [index_of(card, trump) for _, card in known.plays]
    evidence.played[:] = [
        bits_of((c for s, c in known.plays if s == seat), trump) for seat in SEATS
    ]
    evidence.may_hold[:] = [bits_of(cards, trump) for cards in known.may_hold]
    for shown in view.get("declarations", []):
        evidence.declared[shown["seat"]] |= to_deck_order(bits_of(shown["cards"], trump))
    return evidence


def _seed(random: np.random.Generator) -> int:
    return int(random.integers(2**32))

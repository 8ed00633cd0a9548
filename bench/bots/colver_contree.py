"""colver at its own game, Contrée, auction included. It loads no model and opens no socket."""

from dataclasses import dataclass
from typing import Any, Final, Literal

from rebelote import rules
from rebelote.rules import Bidding, Deal, Playing
from rebelote.rules.calls import PASS, Move
from rebelote.rules.cards import SUITS
from rebelote.rules.contree.bidding import CAPOT_BID, DOUBLE, REDOUBLE
from rebelote.rules.hand import hands_dealt
from rebelote.rules.moves import moves_made

from .peers import COLVER_CARDS, best_legal_card, colver_agent, colver_deal

_BIDS: Final = [f"{points}{suit}" for points in (*range(80, 170, 10), CAPOT_BID) for suit in SUITS]
_CALLS: Final = [PASS, *_BIDS, DOUBLE, REDOUBLE]


class ColverTable:
    """One hand in colver's engine, in our notation. An `agent` of colver's watches every move."""

    def __init__(self, deal: Deal, agent: Any = None) -> None:
        self.env = colver_deal(deal.dealer, hands_dealt(deal))
        self._agent, self._is_doubled = agent, False
        if agent:
            agent.init_deal(self.env)

    def legal_moves(self) -> list[Move]:
        """What colver allows now."""
        return [self._names()[action] for action in self.env.legal_actions()]

    def play(self, move: Move) -> None:
        """Make a move. colver asks the doubler's partner, who can only pass; we skip that seat."""
        self._step(self._names().index(move))
        self._is_doubled |= move == DOUBLE
        if self._is_doubled and not self.env.phase() and self.legal_moves() == [PASS]:
            self._step(_CALLS.index(PASS))

    def _names(self) -> list[Move]:
        return COLVER_CARDS if self.env.phase() else _CALLS

    def _step(self, action: int) -> None:
        if self._agent:
            self._agent.observe(self.env, action)
        self.env.step(action)


@dataclass(frozen=True)
class ColverContree:
    """A player that bids by colver's `improved_v2`, and plays by `method`."""

    method: Literal["rule", "isdd"]
    worlds: int = 20

    def __call__(self, hand: Bidding | Playing, seed: int) -> Move:
        """Its call or its card."""
        legal = rules.legal_moves(hand)
        if len(legal) == 1:
            return legal[0]
        agent = colver_agent(self.method, self.worlds, hand.turn, seed)
        table = ColverTable(hand.deal, agent)
        for move in moves_made(hand):
            table.play(move)
        if isinstance(hand, Bidding):
            return _CALLS[int(agent.action(table.env))]
        return best_legal_card(hand, agent.decide(table.env))

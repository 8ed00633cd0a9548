"""colver and belote-cli as players in our arena.

Both allow cards that our rules forbid, so each is held to its best card among our legal ones.
Neither loads a model or opens a socket.
"""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Final, Literal

os.environ.setdefault("HF_HUB_OFFLINE", "1")
os.environ.setdefault("RAYON_NUM_THREADS", "1")

import colver
from belote import ai, deck, game

from rebelote import rules
from rebelote.rules import DECK, Bidding, Playing
from rebelote.rules.calls import PASS, Move
from rebelote.rules.cardplay.tricks import legal_cards
from rebelote.rules.cardplay.trumps import points
from rebelote.rules.cards import SUITS, Card
from rebelote.rules.hand import cards_of, hands_dealt
from rebelote.rules.seats import SEATS, Seat, team_of

COLVER_CARDS: Final[list[Card]] = [rank + suit for suit in SUITS for rank in "789JQKTA"]
_TO_CLI: Final[dict[str, Any]] = {
    **dict(zip(SUITS, deck.CARD_SUITS, strict=False)),
    **dict(zip(DECK, deck.make_deck(), strict=True)),
}
_FROM_CLI: Final = {theirs: ours for ours, theirs in _TO_CLI.items()}


@dataclass(frozen=True)
class Colver:
    """colver plays Contrée, so it cannot bid here, nor use the turned card or the declarations."""

    method: Literal["rule", "isdd"]
    worlds: int = 20

    def __call__(self, hand: Bidding | Playing, seed: int) -> Move:
        """Its card."""
        if isinstance(hand, Bidding):
            raise ValueError("colver does not bid")
        legal = rules.legal_moves(hand)
        if len(legal) == 1:
            return legal[0]
        table = colver_table(hand)
        agent = colver_agent(self.method, self.worlds, hand.turn, seed, "card_points")
        agent.init_deal(table)
        for card in map(COLVER_CARDS.index, _cards_played(hand)):
            agent.observe(table, card)
            table.step(card)
        return best_legal_card(hand, agent.decide(table))


def colver_agent(method: str, worlds: int, seat: Seat, seed: int, objective: str = "") -> Any:
    """An agent that sees only its own cards. With no `objective`, it has colver's default."""
    aim = f'objective = "{objective}"\n' if objective else ""
    settings = (
        f'[bid]\nstrategy = "improved_v2"\n[play]\nmethod = "{method}"\ntime_ms = 0\n{aim}'
        f'determinizations = {worlds}\nparallel = false\n[worlds]\nsource = "uniform"\n'
    )
    return colver.Agent(settings, seat, seed)


def best_legal_card(hand: Playing, decision: dict[str, Any]) -> Card:
    """colver's choice, or else the card that it rates highest among our legal ones."""
    legal = rules.legal_moves(hand)
    if (choice := COLVER_CARDS[int(decision["action"])]) in legal:
        return choice
    sign = -1 if team_of(hand.turn) else 1  # Its scores are team 0's.
    scores = {COLVER_CARDS[card]: sign * score for card, score in decision["candidates"]}
    return max(legal, key=lambda c: (scores.get(c, -999), -points(c, hand.contract.trump)))


def colver_deal(dealer: Seat, hands: Iterable[Iterable[Card]]) -> Any:
    """A colver environment, before the first call."""
    return colver.Env.deal_with_hands(dealer, [list(map(COLVER_CARDS.index, h)) for h in hands])


def colver_table(hand: Playing) -> Any:
    """The hand before its first card, as a colver environment."""
    taker = hand.contract.taker
    table = colver_deal(hand.deal.dealer, hands_dealt(hand.deal, hand.contract))
    table.set_contract(SUITS.index(hand.contract.trump), 80, team_of(taker), 0)
    table.set_phase_playing()
    return table


def belote_cli(hand: Bidding | Playing, seed: int) -> Move:
    """belote-cli's hard level as it ships, which reads its partner's hand."""
    player = ai.AIPlayer(game.Seat(hand.turn), ai.Difficulty("hard"), Random(seed))
    return _cli_bid(player, hand) if isinstance(hand, Bidding) else _cli_card(player, hand)


def _cli_bid(player: Any, hand: Bidding) -> Move:
    deal, five = hand.deal, _cli_cards(cards_of(hand, hand.turn))
    turned = rules.view(hand)["turned"]
    state = game.GameState(
        hands=tuple(five if seat == hand.turn else () for seat in SEATS),
        dealer=game.Seat(deal.dealer),
        turn=game.Seat(hand.turn),
        phase=game.Phase.BIDDING,
        up_card=_TO_CLI[turned],
        bidding_round=1 + len(hand.calls) // 4,
        bidder_index=len(hand.calls) % 4,
    )
    if len(hand.calls) < 4:
        bid = player.decide_bid(state)
    else:  # Its own second round would also offer all trumps and no trumps.
        bid = player._suit_bid(five, state, exclude=_TO_CLI[turned[1]])
    return PASS if bid is None else _FROM_CLI[bid]


def _cli_card(player: Any, hand: Playing) -> Move:
    contract, first = hand.contract, game.Seat(hand.deal.first_seat)
    held = tuple(map(_cli_cards, hands_dealt(hand.deal, contract)))
    trump = _TO_CLI[contract.trump]
    state = game.GameState(
        hands=held,
        initial_hands=held,
        trump=trump,
        contract=deck.Contract.NORMAL,
        dealer=game.Seat(hand.deal.dealer),
        taker=game.Seat(contract.taker),
        leader=first,
        turn=first,
        phase=game.Phase.PLAYING,
        belote_holders={} if contract.belote is None else {trump: game.Seat(contract.belote)},
        boss_modifiers=game.BossModifiers(hide_partner_hand=False),
    )

    def decide(state: Any) -> Move:
        player.update_memory(state)
        cards = [_FROM_CLI[card] for card in state.hands[hand.turn]]
        trick = [_FROM_CLI[each.card] for each in state.current_trick]
        return _FROM_CLI[
            player._hard_play(state, _cli_cards(legal_cards(cards, trick, contract.trump)))
        ]

    for card in _cards_played(hand):
        if state.turn.value == hand.turn:
            decide(state)  # It remembers the signals that it has sent.
        state = game.play_card(state, _TO_CLI[card])
    return decide(state)


def _cli_cards(cards: Iterable[Card]) -> tuple[Any, ...]:
    return tuple(_TO_CLI[card] for card in cards)


def _cards_played(hand: Playing) -> list[Card]:
    return [*(card for trick in hand.tricks for card in trick.cards), *hand.trick]

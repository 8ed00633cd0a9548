/** What the views of one hand have shown of who held which card. */

import { belotesCalled, finishedTricks } from "../games/shared/played";
import { SEATS, seatAfter } from "../games/shared/seats";
import type { Card, GameName, Seat, Trick, View } from "../protocol";

/** For each seat, its cards in one text, since a hundred hands are stored anew at every move. */
export type Holdings = string[];

export interface Sighting {
  game?: GameName;
  dealer?: Seat;
  turned?: Card;
  taker?: Seat;
  /** The cards seen with each seat during the bidding, and after it. None is ever forgotten. */
  first?: Holdings;
  later?: Holdings;
  /** Every bid and card in order, once the hand's end was seen. */
  moves?: string;
}

export type Held = [seat: Seat, cards: readonly string[]];

export const cardsIn = (text = "") => (text.match(/../g) ?? []) as Card[];

export const isOver = ({ phase }: View) => phase === "hand_over" || phase === "match_over";

export const playedIn = (tricks: Pick<Trick, "leader" | "cards">[]): Held[] =>
  tricks.flatMap(({ leader, cards }) =>
    cards.map((card, place): Held => [seatAfter(leader, place), [card]]),
  );

export const holdings = (held: Held[], before: Holdings = []): Holdings =>
  SEATS.map((seat) => {
    const cards = held.flatMap(([holder, cards]) => (holder === seat ? cards : []));
    return [...new Set([...cardsIn(before[seat]), ...cards])].join("");
  });

/** Every card that a view puts with a seat. A claim's cards are in its tricks. */
function heldIn(view: View): Held[] {
  const { you, cards = [], hands = [], leader = 0, trick = [] } = view;
  const { declarations = [], declared = [], beaten = [] } = view;
  return [
    [you.seat ?? you.follows ?? 0, cards],
    ...hands.map((cards, seat): Held => [seat as Seat, cards]),
    ...playedIn([...finishedTricks(view), { leader, cards: trick }]),
    ...[...declarations, ...declared, ...beaten].map(({ seat, cards }): Held => [seat, cards]),
    ...belotesCalled(view).map(({ seat, suit }): Held => [seat, [`K${suit}`, `Q${suit}`]]),
  ];
}

/** A sighting with one more view in it. What was shown first stands. */
export function sight(before: Sighting, view: View): Sighting {
  const stage = view.taker === undefined ? "first" : "later";
  const moves = [...(view.bids ?? []), ...finishedTricks(view).flatMap(({ cards }) => cards)];
  return {
    game: before.game ?? view.game,
    dealer: before.dealer ?? view.dealer,
    turned: before.turned ?? view.turned,
    taker: before.taker ?? view.taker,
    [stage]: holdings(heldIn(view), before[stage]),
    moves: before.moves ?? (isOver(view) ? moves.join() : undefined),
  };
}

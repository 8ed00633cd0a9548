/** What a view says of the cards played so far. */
import type { Card, GameView, Seat, Suit, SuitBelote, Trick } from "../protocol";
import { seatAfter } from "./seats";

export const finishedTricks = (view: GameView): Trick[] => Object.values(view.tricks ?? {});

/** Whether the last thing to happen was a take-back. */
export const isJustTakenBack = ({ taken_back, ply }: GameView) =>
  !!taken_back && taken_back.ply === ply;

/** The cards that a seat has played in this hand, in order. */
export function playedBy(view: GameView, seat?: Seat): Card[] {
  const tricks = [...finishedTricks(view), { leader: view.leader ?? 0, cards: view.trick ?? [] }];
  return tricks.flatMap(({ leader, cards }) =>
    cards.filter((_, place) => seatAfter(leader, place) === seat),
  );
}

/** The belotes called so far. Only all trumps can have more than one. */
export function belotesCalled({ belote, belotes = [], trump }: GameView): SuitBelote[] {
  return belote ? [{ ...belote, suit: trump as Suit }] : belotes;
}

/** What a view says of the cards played so far. */
import type { Card, GameView, Seat, Suit, SuitBelote, Trick } from "../../protocol";
import { playsOf } from "./makers";

export const finishedTricks = (view: GameView): Trick[] => Object.values(view.tricks ?? {});

/** Whether the last thing to happen was a take-back. */
export const isJustTakenBack = ({ taken_back, ply }: GameView) =>
  !!taken_back && taken_back.ply === ply;

/** The cards that a seat has played in this hand, in order. */
export function playedBy(view: GameView, seat?: Seat): Card[] {
  return playsOf(view).flatMap((play) => (play.seat === seat ? play.card : []));
}

/** The belotes called so far. Only all trumps can have more than one. */
export function belotesCalled({ belote, belotes = [], trump }: GameView): SuitBelote[] {
  return belote ? [{ ...belote, suit: trump as Suit }] : belotes;
}

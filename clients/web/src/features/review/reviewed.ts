/** What the page works out from a hand's review. */
import { type Play, playerOf } from "../../games/shared/makers";
import type { Card, ReviewedCard, ReviewedHand, Seat } from "../../protocol";

export type ReviewedPlay = ReviewedCard & Play;

const allPlays = (review: ReviewedHand): ReviewedPlay[] =>
  review.cards.map((play) => ({ ...play, by: playerOf(review, play.card) }));

/** The four cards of a trick. Tricks count from 0. */
export function playsOf(review: ReviewedHand, trick: number): ReviewedPlay[] {
  return allPlays(review).slice(4 * trick, 4 * trick + 4);
}

/** What a seat holds as a trick begins. */
export function heldBy(review: ReviewedHand, seat: Seat, trick: number): Card[] {
  const gone = review.cards.slice(0, 4 * trick).map(({ card }) => card);
  return review.hands[seat].filter((card) => !gone.includes(card));
}

/** After a mistake, the card that could have been found from that seat; else the best one. */
export function betterCard(play: ReviewedCard): Card | undefined {
  return play.advice ?? play.best;
}

/** The cards of everyone who played any, in the order of the seats. */
export function cardsByPlayer(review: ReviewedHand): Map<string, ReviewedCard[]> {
  const players = new Map<string, ReviewedCard[]>();
  for (const play of allPlays(review).sort((a, b) => a.seat - b.seat)) {
    players.set(play.by, [...(players.get(play.by) ?? []), play]);
  }
  return players;
}

export const isMistake = (play: ReviewedCard) => play.verdict === "mistake";

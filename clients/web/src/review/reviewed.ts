/** Fetching a hand's review, and what the page works out from it. */
import { type Play, playerOf } from "../game/makers";
import { askAt } from "../history/source";
import { Refused } from "../net/http";
import type { Card, ReviewedCard, ReviewedHand, Seat } from "../protocol";

const RETRY_MS = 1500;
/** Long enough for a server that has only just started to compile its solver. */
const RETRIES = 80;

/** Ask until the server has time to answer, or `wanted` says that nobody is waiting. */
export async function fetchReview(
  root: string,
  hand: number,
  wanted: () => boolean,
): Promise<ReviewedHand> {
  for (let retries = RETRIES; ; retries--) {
    try {
      return await askAt<ReviewedHand>(root, `/hands/${hand}/review`);
    } catch (error) {
      if (!(error instanceof Refused && error.code === "busy" && retries)) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      if (!wanted()) throw error;
    }
  }
}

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

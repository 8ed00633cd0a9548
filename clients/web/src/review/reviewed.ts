/** A hand's review, as docs/protocol.md describes it, and what the page works out from it. */
import { Refused, request } from "../api";
import type { Bid, BySeat, Card, Declaration, House, Result, Seat, Suit, Trick } from "../protocol";

export interface ReviewedCard {
  card: Card;
  seat: Seat;
  loss: number;
  best?: Card;
  verdict?: "mistake" | "hindsight";
  advice?: Card;
}

export interface ReviewedHand {
  dealer: Seat;
  turned: Card;
  bids: Bid[];
  house: House;
  taker?: Seat;
  trump?: Suit;
  hands: BySeat<Card[]>;
  tricks: Trick[];
  declarations: Declaration[];
  result: Result;
  names: BySeat<string>;
  cards: ReviewedCard[];
}

const RETRY_MS = 1500;
/** Long enough for a server that has only just started to compile its solver. */
const RETRIES = 80;

/** Ask until the server has time to answer, or `wanted` says that nobody is waiting. */
export async function fetchReview(path: string, wanted: () => boolean): Promise<ReviewedHand> {
  for (let retries = RETRIES; ; retries--) {
    try {
      return await request<ReviewedHand>(path);
    } catch (error) {
      if (!(error instanceof Refused && error.code === "busy" && retries)) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      if (!wanted()) throw error;
    }
  }
}

/** The four cards of a trick. Tricks count from 0. */
export function playsOf(review: ReviewedHand, trick: number): ReviewedCard[] {
  return review.cards.slice(4 * trick, 4 * trick + 4);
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

export const isMistake = (play: ReviewedCard) => play.verdict === "mistake";

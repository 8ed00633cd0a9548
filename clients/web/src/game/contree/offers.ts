/** Bids of a number and a trump, written like `80H`. */
import type { Bid, Contract, Move, Seat, Trump } from "../../protocol";

export const CAPOT = 250;

export type Offer = Pick<Contract, "points" | "trump">;

/** What a view and a review both tell of an auction. */
export interface Called {
  bids?: Bid[];
  bidders?: Seat[];
}

/** None for a pass, a double or a card. */
export function offerOf(move?: Move): Offer | undefined {
  const [, points, trump] = move?.match(/^(\d+0)(\D)$/) ?? [];
  return points ? { points: Number(points), trump: trump as Trump } : undefined;
}

export const bidOf = ({ points, trump }: Offer) => `${points}${trump}` as Bid;

export const callsOf = ({ bids = [], bidders = [] }: Called) =>
  bids.map((bid, place) => ({ bid, seat: bidders[place] ?? 0 }));

/** This browser's own evidence about each deal: what it was shown, and the cut that it made. */
import type { Card, Seat, View } from "../protocol";
import { SEATS } from "../seats";
import { recall, remember } from "../storage";

const HANDS_KEPT = 100;

export interface Seen {
  /** The seed's hash, as first shown before the deal. */
  hash?: string;
  /** The cut that the server said it held for us, while we were seated. */
  accepted?: string;
  /** The seats that no person held as the hand was dealt, which can have sent no cut. */
  bots?: Seat[];
  /** Where we sat for the hand, and the cards that we held there. */
  seat?: Seat;
  cards?: Card[];
  turned?: Card;
}

type Shelf = "cuts" | "deals";

function entries<T>(shelf: Shelf): Map<string, T> {
  const stored = recall<[string, T][]>(shelf);
  return new Map(Array.isArray(stored) ? stored.filter(Array.isArray) : []);
}

function keep(shelf: Shelf, key: string, value: unknown): void {
  const all = entries(shelf);
  if (JSON.stringify(all.get(key)) === JSON.stringify(value)) return;
  remember(shelf, [...all.set(key, value)].slice(-HANDS_KEPT));
}

/** The cut that this browser made for a hash, if it made one. */
export function cutMade(tableId: string, hash: string): string | undefined {
  return entries<string>("cuts").get(`${tableId}:${hash}`);
}

/** This browser's cut for the deal behind `nextHash`: random, and the same in every tab. */
export function cutFor(tableId: string, nextHash: string): string {
  const digits = (byte: number) => byte.toString(16).padStart(2, "0");
  const cut =
    cutMade(tableId, nextHash) ??
    Array.from(crypto.getRandomValues(new Uint8Array(16)), digits).join("");
  keep("cuts", `${tableId}:${nextHash}`, cut);
  return cut;
}

export function seenOf(tableId: string, hand: number): Seen {
  return entries<Seen>("deals").get(`${tableId}:${hand}`) ?? {};
}

/** Note what a view promises of the next deal and shows of this one. Call it with every view. */
export function witness(tableId: string, view: View): void {
  const { hand = 0, next_hash: hash, you, turned, cards } = view;
  const bots = SEATS.filter((seat) => view.seats[seat].kind !== "human");
  if (hash) {
    // The first hash stands: a server that changed it after seeing a cut could pick the deck.
    const next = seenOf(tableId, hand + 1);
    const accepted = you.seat === undefined ? undefined : you.cut;
    keep("deals", `${tableId}:${hand + 1}`, { hash: next.hash ?? hash, accepted, bots });
  }
  if (turned) {
    const before = seenOf(tableId, hand);
    const seen = { turned, ...before };
    // Someone may have sat down between our last view before the deal and this first one.
    if (!before.turned) seen.bots = before.bots?.filter((seat) => bots.includes(seat));
    if (cards && you.seat !== undefined && (seen.seat ?? you.seat) === you.seat) {
      seen.seat = you.seat;
      seen.cards = [...new Set([...(seen.cards ?? []), ...cards])];
    }
    keep("deals", `${tableId}:${hand}`, seen);
  }
}

/** This browser's own evidence about each deal: what it was shown, and the cut that it made. */

import { SEATS } from "../game/seats";
import type { Card, MemberId, Seat, View } from "../protocol";
import { recall, remember } from "../state/storage";

const HANDS_KEPT = 100;

export interface Seen {
  /** The seed's hash, as first shown before the deal. */
  hash?: string;
  /** Hashes shown for this hand whose seeds the server then said it had to replace. */
  replaced?: string[];
  /** A hash shown for this hand before a break in the link. */
  withdrawn?: string;
  /** The cut that the server said it held for us, while we were seated, and who we were. */
  accepted?: string;
  cutter?: MemberId;
  /** The seats that no person held as the hand was dealt, which can have sent no cut. */
  bots?: Seat[];
  /** Where we sat for the hand, the cards that we held there, and the bids that dealt them. */
  seat?: Seat;
  cards?: Card[];
  bids?: string;
  turned?: Card;
  /** We saw the hand dealt. Earlier releases kept only `turned`, which some games lack. */
  dealt?: boolean;
  /** The link was down at the deal or the seed was new, so what we saw before may not have held. */
  missed?: boolean;
  /** The link was down at a later deal, so this hand may have been lost and played again. */
  lapsed?: boolean;
}

export const sawDeal = ({ dealt, turned }: Seen) => !!(dealt || turned);

type Shelf = "cuts" | "deals" | "plies";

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
function cutMade(tableId: string, hash: string): string | undefined {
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

/** The cut that this browser made for the hand of which it saw this. */
export function cutIn(tableId: string, { withdrawn, hash = withdrawn }: Seen): string | undefined {
  return hash && cutMade(tableId, hash);
}

export function seenOf(tableId: string, hand: number): Seen {
  return entries<Seen>("deals").get(`${tableId}:${hand}`) ?? {};
}

/** The ply last shown here. Only the players can tell a store that it has lost later ones. */
export const plySeen = (tableId: string) => entries<number>("plies").get(tableId);

/** The next hand's evidence, once the promises that the server says it had to break are counted. */
function afterReseeding(next: Seen, { hand = 0, next_hash: hash, reseeded }: View): Seen {
  const { withdrawn, replaced = [] } = next;
  // A tab that lags shows a hash that has been replaced since.
  if (!hash || !reseeded || sawDeal(next) || replaced.includes(hash)) return next;
  const promised = reseeded === hand + 1 ? [withdrawn, next.hash] : next.hash ? [] : [withdrawn];
  const broken = promised.flatMap((each) => (each && each !== hash ? each : []));
  return broken.length ? { replaced: [...new Set([...replaced, ...broken])] } : next;
}

/** Note what a view promises of the next deal and shows of this one. Call it with every view. */
export function witness(tableId: string, view: View): void {
  const { hand = 0, next_hash: hash, you, turned, cards } = view;
  const bots = SEATS.filter((seat) => view.seats[seat].kind !== "human");
  keep("plies", tableId, view.ply);
  const next = afterReseeding(seenOf(tableId, hand + 1), view);
  // A tab that lags must not undo what another has seen of the deal.
  if (hash && !sawDeal(next) && !next.replaced?.includes(hash)) {
    const cut =
      you.seat === undefined ? { accepted: undefined } : { accepted: you.cut, cutter: you.id };
    // The first hash stands: a server that changed it after seeing a cut could pick the deck.
    const promise = { hash: next.hash ?? hash, bots };
    keep("deals", `${tableId}:${hand + 1}`, { ...next, ...promise, ...cut });
  }
  if (view.dealer === undefined) return;
  const before = seenOf(tableId, hand);
  const seen = { ...before, dealt: true, turned: before.turned ?? turned };
  // Someone may have sat down between our last view before the deal and this first one.
  if (!sawDeal(before)) seen.bots = before.bots?.filter((seat) => bots.includes(seat));
  // A new seed and its deal may reach us in one diff.
  if (!sawDeal(before) && view.reseeded === hand) seen.missed = true;
  if (seen.seat === undefined) {
    const isCutter = (seen.cutter ?? you.id) === you.id;
    // A cut counts only while its maker is seated, and another member's seat says nothing of it.
    if (isCutter ? you.seat === undefined : you.seat !== undefined) seen.accepted = undefined;
  }
  if (cards && you.seat !== undefined && (seen.seat ?? you.seat) === you.seat) {
    seen.seat = you.seat;
    seen.cards = [...new Set([...(seen.cards ?? []), ...cards])];
    if (turned && view.trump) seen.bids = view.bids?.join();
  }
  keep("deals", `${tableId}:${hand}`, seen);
}

/**
 * Note a break in the link. Call it with the view of every welcome, before `witness`.
 * Meanwhile the seats may have changed, or the store may have lost its last writes.
 */
export function rejoin(tableId: string, view: View): void {
  const { hand = 0 } = view;
  // Each deal draws the next seed, so the same hash shows that no deal was made or undone.
  // Duplicate shows none.
  const sameDeal = !!view.next_hash && seenOf(tableId, hand + 1).hash === view.next_hash;

  function resumed(number: number, seen: Seen): Seen {
    const { hash, replaced, bids } = seen;
    if (number > hand) return { withdrawn: seen.withdrawn ?? hash, replaced };
    if (number < hand) return sameDeal ? seen : { ...seen, lapsed: true };
    if (!sawDeal(seen) || !sameDeal) {
      const unseen = { dealt: undefined, turned: undefined, seat: undefined, cards: undefined };
      return { ...seen, ...unseen, missed: true };
    }
    // After another take, the same deck gives a seat other cards.
    return bids && bids !== view.bids?.join() ? { ...seen, cards: [], bids: undefined } : seen;
  }

  const deals = [...entries<Seen>("deals")].map(([key, seen]) => {
    const [table, number] = key.split(":");
    return [key, table === tableId ? resumed(Number(number), seen) : seen];
  });
  remember("deals", deals);
}

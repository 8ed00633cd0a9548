/** This browser's own evidence about each deal: what it was shown, and the cut that it made. */

import { SEATS, seatAfter } from "../games/shared/seats";
import type { Card, MemberId, Seat, View } from "../protocol";
import { recall, remember } from "../state/storage";
import { isOver, type Sighting, sight } from "./sighting";

const HANDS_KEPT = 100;

export interface Seen extends Sighting {
  /** The seed's hash, as first shown before the deal. */
  hash?: string;
  /** Hashes shown for this hand whose seeds the server then said it had to replace. */
  replaced?: string[];
  /** A hash shown for this hand before a break in the link. */
  withdrawn?: string;
  /** We were at the table before the deal, and the server did not show the hash. */
  withheld?: boolean;
  /** We sent a move of the previous hand behind our cut, which so cannot have come too late. */
  early?: boolean;
  /** That hand ended, and the server had still not taken the cut. */
  ignored?: boolean;
  /** The cut that the server said it held for us, while we were seated, and who we were. */
  accepted?: string;
  cutter?: MemberId;
  /** The seats that no person held as the hand was dealt, which can have sent no cut. */
  bots?: Seat[];
  /** Where we sat for the hand. Earlier releases kept the `cards` held there, and no others. */
  seat?: Seat;
  cards?: Card[];
  /** Whose turn it was to deal, if we saw the match's previous hand. */
  due?: Seat;
  /** What we saw of this hand before the server went back on it, at a break in the link. */
  earlier?: Sighting[];
  /** We saw the hand dealt. Earlier releases kept only `turned`, which some games lack. */
  dealt?: boolean;
  /** The link was down at the deal or the seed was new, so what we saw before may not have held. */
  missed?: boolean;
  /** The link was down at a later deal, so this hand may have been lost and played again. */
  lapsed?: boolean;
  /** The table has checked the hand, and any alarm has been read. */
  settled?: boolean;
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

/** The finished hands that this browser has evidence of, and has yet to check at the table. */
export function handsToCheck(tableId: string, { sheet = {} }: View): number[] {
  return [...entries<Seen>("deals")].flatMap(([key, { moves, settled }]) => {
    const [table, hand = ""] = key.split(":");
    return table === tableId && !settled && (moves !== undefined || hand in sheet) ? +hand : [];
  });
}

export function settle(tableId: string, hand: number): void {
  keep("deals", `${tableId}:${hand}`, { ...seenOf(tableId, hand), settled: true });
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

/** A server that could choose the dealer could choose who gets the deck's best hand. */
function dealerDue({ dealer }: Seen, { hand = 0, afresh, sheet }: View): Seat | undefined {
  if (dealer === undefined) return undefined;
  if (sheet?.[hand - 1]) return seatAfter(dealer);
  return afresh ? dealer : undefined;
}

/** How our cut for the next deal stands. */
function cutStanding({ early }: Seen, view: View): Seen {
  const { seat, cut, id } = view.you;
  if (seat === undefined) return { accepted: undefined, early: undefined, ignored: undefined };
  return { accepted: cut, cutter: id, ignored: (early && !cut && isOver(view)) || undefined };
}

/** Call it on sending a move. A page that wakes to old views sends none but forced ones. */
export function noteMove(tableId: string, { hand = 0, legal = [] }: View): void {
  if (legal.length > 1)
    keep("deals", `${tableId}:${hand + 1}`, { ...seenOf(tableId, hand + 1), early: true });
}

/** Note what a view promises of the next deal and shows of this one. Call it with every view. */
export function witness(tableId: string, view: View): void {
  const { hand = 0, next_hash: hash, you, cards } = view;
  const bots = SEATS.filter((seat) => view.seats[seat].kind !== "human");
  const wasSeated = you.seat !== undefined && plySeen(tableId) !== undefined;
  keep("plies", tableId, view.ply);
  const next = afterReseeding(seenOf(tableId, hand + 1), view);
  // A tab that lags must not undo what another has seen of the deal.
  if (hash && !sawDeal(next) && !next.replaced?.includes(hash)) {
    // The first hash stands: a server that changed it after seeing a cut could pick the deck.
    const promise = { hash: next.hash ?? hash, bots };
    keep("deals", `${tableId}:${hand + 1}`, { ...next, ...promise, ...cutStanding(next, view) });
  }
  const isHashDue = !view.fixture?.duplicate;
  if (!hash && isHashDue) keep("deals", `${tableId}:${hand + 1}`, { ...next, withheld: true });
  if (view.dealer === undefined) return;
  const before = seenOf(tableId, hand);
  const seen = { ...before, ...sight(before, view), dealt: true };
  if (!sawDeal(before)) seen.due = dealerDue(seenOf(tableId, hand - 1), view);
  // Someone may have sat down between our last view before the deal and this first one.
  if (!sawDeal(before)) seen.bots = before.bots?.filter((seat) => bots.includes(seat));
  // A new seed and its deal may reach us in one diff.
  if (!sawDeal(before) && view.reseeded === hand) seen.missed = true;
  // By skipping a hand's number, a server would leave its promise behind.
  const isUnpromised = !sawDeal(before) && !seen.hash && !seen.missed;
  if (isUnpromised && wasSeated && isHashDue) seen.withheld = true;
  if (seen.seat === undefined) {
    const isCutter = (seen.cutter ?? you.id) === you.id;
    // A cut counts only while its maker is seated, and another member's seat says nothing of it.
    if (isCutter ? you.seat === undefined : you.seat !== undefined) seen.accepted = undefined;
  }
  if (cards) seen.seat ??= you.seat;
  keep("deals", `${tableId}:${hand}`, seen);
}

/** Start a hand's sighting again. The old one is kept, or a feigned loss would wipe out a cheat. */
function setAside(seen: Seen): Seen {
  const { game, dealer, turned, taker, first, later, moves, cards, settled, ...rest } = seen;
  if (dealer === undefined) return rest;
  const sighting = { game, dealer, turned, taker, first, later, moves };
  return { ...rest, earlier: [...(seen.earlier ?? []), sighting] };
}

/**
 * Note a break in the link. Call it with the view of every welcome, before `witness`.
 * Meanwhile the seats may have changed, or the store may have lost its last writes.
 */
export function rejoin(tableId: string, view: View): void {
  const { hand = 0 } = view;
  // Each deal draws the next seed, so the same hash shows that no deal was made or undone.
  const sameDeal = !!view.next_hash && seenOf(tableId, hand + 1).hash === view.next_hash;

  function resumed(number: number, seen: Seen): Seen {
    const { hash, withdrawn = hash, withheld, replaced, taker, moves } = seen;
    if (number > hand) return { withdrawn, withheld, replaced, earlier: setAside(seen).earlier };
    if (number < hand) return sameDeal ? seen : { ...seen, lapsed: true };
    // Duplicate shows no hash, and its decks never change.
    if (!sawDeal(seen) || !(sameDeal || view.fixture?.duplicate))
      return { ...setAside(seen), dealt: undefined, seat: undefined, missed: true };
    // After another take, the same deck gives a seat other cards.
    const wentBack = (taker ?? view.taker) !== view.taker || (moves && !isOver(view));
    return wentBack && view.phase !== "lobby" ? setAside(seen) : seen;
  }

  // Even a hand of which we know nothing must be marked as missed.
  if (view.dealer !== undefined) keep("deals", `${tableId}:${hand}`, seenOf(tableId, hand));
  const deals = [...entries<Seen>("deals")].map(([key, seen]) => {
    const [table, number] = key.split(":");
    return [key, table === tableId ? resumed(Number(number), seen) : seen];
  });
  remember("deals", deals);
}

/** The checks of docs/fair-deals.md, done again here so that they need no trust in the server. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { dealtFirst, gameOf } from "../game/games";
import { SEATS, seatAfter } from "../game/seats";
import type { Card, HandRecord, Seat } from "../protocol";
import { type Seen, sawDeal } from "./evidence";

/**
 * `unknown` is a check that this browser lacks the evidence to make. `doubtful` is a mismatch
 * that an honest server can also cause, while this browser's link is down.
 */
export type Finding = "passed" | "failed" | "doubtful" | "unknown";
export type Findings = Record<"seed" | "deck" | "cut" | "cards", Finding> & { reseeded?: Finding };

/** Each lets a cheating server refuse one deck, and with enough of them it could choose. */
const MOST_RESEEDINGS = 2;

const DECK = [..."SHDC"].flatMap((suit) => [..."789TJQKA"].map((rank) => rank + suit));

function* bytes(key: string): Generator<number, never> {
  for (let block = 0; ; block++) yield* sha256(utf8ToBytes(`${key}:${block}`));
}

export const hashOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

export function shuffled(seed: string, cuts: string[]): string[] {
  const deck = [...DECK];
  const stream = bytes([seed, ...cuts].join(":"));
  for (let choices = deck.length; choices > 1; choices--) {
    let byte = stream.next().value;
    // Bytes past the last whole multiple would favour the low places.
    while (byte >= 256 - (256 % choices)) byte = stream.next().value;
    const [pick, last] = [byte % choices, choices - 1];
    [deck[last], deck[pick]] = [deck[pick] as string, deck[last] as string];
  }
  return deck;
}

type Deal = Pick<HandRecord, "game" | "dealer" | "deck">;

/** The cards that a deck gives a seat: for the bidding, or all eight once someone has taken. */
export function dealtTo(seat: Seat, deal: Deal, taker?: Seat): Card[] {
  const { dealing } = gameOf(deal);
  const stock = [...deal.deck];
  const hands = SEATS.map((place) => ({
    seat: seatAfter(deal.dealer, 1 + place),
    cards: [] as Card[],
  }));
  const cardsOf = (holder: Seat) => hands.find((hand) => hand.seat === holder)?.cards ?? [];
  for (const size of dealing.packets)
    for (const { cards } of hands) cards.push(...stock.splice(0, size));
  if (taker === undefined) return cardsOf(seat);
  if (dealing.turns_up) cardsOf(taker).push(...stock.splice(0, 1));
  for (const { cards } of hands) cards.push(...stock.splice(0, 8 - cards.length));
  return cardsOf(seat);
}

export const finding = (holds: boolean): Finding => (holds ? "passed" : "failed");

const excuse = (found: Finding, excused?: boolean): Finding =>
  found === "failed" && excused ? "doubtful" : found;

function checkHash(hash: string, seen: Seen): Finding {
  if (seen.hash && seen.hash !== hash) return "failed";
  if (seen.withdrawn && seen.withdrawn !== hash) return "doubtful";
  return seen.hash || seen.withdrawn ? "passed" : "unknown";
}

function checkCut({ proof }: HandRecord, seen: Seen, cut?: string): Finding {
  // Knowing the seed and our cut, a server free to add a cut of its own could pick the deck.
  // Only a browser that saw the hand knows who sat for it.
  if (sawDeal(seen) && seen.bots?.some((seat) => proof?.cuts[seat])) return "failed";
  if (!cut) return "unknown";
  if (seen.accepted === cut && seen.seat !== undefined) {
    return finding(proof?.cuts[seen.seat] === cut);
  }
  // A cut that arrived after the deal, or from someone who then stood up, is rightly left out.
  return proof?.cuts.includes(cut) ? "passed" : "unknown";
}

function checkCards(record: HandRecord, { seat, cards = [], turned }: Seen): Finding {
  if (turned && turned !== record.deck[4 * dealtFirst(gameOf(record))]) return "failed";
  if (seat === undefined) return "unknown";
  const dealt = dealtTo(seat, record, gameOf(record).auction.takerIn(record));
  return finding(cards.every((card) => dealt.includes(card)));
}

/** Hold a finished hand's record against what this browser saw, and the cut that it made. */
export function check(record: HandRecord, seen: Seen, cut?: string): Findings {
  const { proof, deck } = record;
  const cards = checkCards(record, seen);
  // The same cards show that the hand was not played again.
  const replayed = seen.lapsed && cards !== "passed";
  const outdated = seen.missed || replayed;
  const reseedings = seen.replaced?.length ?? 0;
  const holds = proof && hashOf(proof.seed) === proof.hash;
  return {
    seed: holds ? excuse(checkHash(proof.hash, seen), outdated) : "failed",
    deck: finding(!!proof && shuffled(proof.seed, proof.cuts).join() === deck.join()),
    cut: excuse(checkCut(record, seen, cut), outdated),
    cards: excuse(cards, replayed),
    ...(reseedings > 0 && { reseeded: reseedings > MOST_RESEEDINGS ? "doubtful" : "passed" }),
  };
}

export function verdictOn(findings: Findings) {
  if (Object.values(findings).includes("failed")) return "broken";
  if (findings.reseeded === "doubtful") return "restless";
  if (Object.values(findings).includes("doubtful")) return "unsure";
  if (findings.seed === "unknown") return "unseen";
  if (findings.cut !== "passed") return "uncut";
  return findings.reseeded ? "reseeded" : "proven";
}

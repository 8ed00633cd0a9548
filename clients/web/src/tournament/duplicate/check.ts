/** A duplicate deal against its round's seed, worked out here so as to need no trust. */
import { seenOf } from "../../fair/evidence";
import { dealtTo, type Finding, finding, hashOf, shuffled } from "../../fair/proof";
import { dealtFirst, gameOf } from "../../game/games";
import { SEATS, seatAfter } from "../../game/seats";
import type { Card, ComparedDeal, DealAtTable, GameName, RoundLine } from "../../protocol";
import { drawOf } from "./promises";

export type Findings = Record<"seed" | "deck" | "cards", Finding>;
export type Dealt = ComparedDeal & { game: GameName };

const NO_CUTS = ["", "", "", ""];

const dealSeed = (roundSeed: string, deal: number) => hashOf(`${roundSeed}:${deal}`);

function checkSeed(round: RoundLine, seen: Record<string, string>): Finding {
  const hash = hashOf(round.seed ?? "");
  const promised = seen[drawOf(round)];
  if (hash !== round.seed_hash) return "failed";
  if (promised) return finding(promised === hash);
  return Object.keys(seen).length ? "doubtful" : "unknown";
}

function checkDeck(seed: string, number: number, { deck, dealer }: Dealt): Finding {
  const firstDealer = Number.parseInt(dealSeed(seed, 0).slice(-1), 16) % 4;
  const isDeck = `${shuffled(dealSeed(seed, number), NO_CUTS)}` === `${deck}`;
  return finding(isDeck && dealer === (firstDealer + number - 1) % 4);
}

/** What each seat played there, and what this browser held if it sat there. */
function followsDeck(deal: Dealt, number: number, { table, tricks, result }: DealAtTable): boolean {
  const hands = SEATS.map((seat) => dealtTo(seat, deal, result.taker));
  const holds = (seat: number, card: Card) => hands[seat]?.includes(card);
  const { seat = 0, cards = [], lapsed } = seenOf(table, number);
  // After an outage, the hand may have been played again with another taker.
  const held = lapsed ? [] : cards;
  return (
    held.every((card) => holds(seat, card)) &&
    tricks.every(({ leader, cards }) =>
      cards.every((card, place) => holds(seatAfter(leader, place), card)),
    )
  );
}

function checkCards(deal: Dealt, number: number): Finding {
  const inOrder = (cards: Card[]) => `${[...cards].sort()}`;
  return finding(
    deal.turned === deal.deck[4 * dealtFirst(gameOf(deal))] &&
      SEATS.every((seat) => inOrder(deal.hands[seat]) === inOrder(dealtTo(seat, deal))) &&
      deal.tables.every((table) => followsDeck(deal, number, table)),
  );
}

/** `seen` has the hashes that this browser was shown for the round, by draw. */
export function checkDeal(
  round: RoundLine,
  number: number,
  deal: Dealt,
  seen: Record<string, string>,
): Findings {
  return {
    seed: checkSeed(round, seen),
    deck: checkDeck(round.seed ?? "", number, deal),
    cards: checkCards(deal, number),
  };
}

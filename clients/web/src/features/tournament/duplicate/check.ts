/** A duplicate deal against its round's seed, worked out here so as to need no trust. */

import { SEATS } from "../../../games/shared/seats";
import type { Card, ComparedDeal, DealAtTable, GameName, RoundLine } from "../../../protocol";
import { seenOf } from "../../../session/evidence";
import { holdings, playedIn } from "../../../session/sighting";
import {
  areDealt,
  checkCards,
  dealtTo,
  type Finding,
  finding,
  followsDeck,
  isPlayedOut,
  type Played,
  turnedIn,
} from "../../fair/dealtCards";
import { hashOf, shuffled } from "../../fair/proof";
import { drawOf } from "../session/promises";

type Findings = Record<"seed" | "deck" | "cards" | "seen", Finding>;
export type Dealt = ComparedDeal & { game: GameName };

const NO_CUTS = ["", "", "", ""];
const WORST_FIRST = ["failed", "doubtful", "passed", "partial"] as const;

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

const playedAt = ({ bids, tricks, result }: DealAtTable): Played => ({
  taker: result.taker,
  moves: [...bids, ...tricks.flatMap(({ cards }) => cards)],
});

/** What the server says was held, and played at each table. */
function checkReported(deal: Dealt): Finding {
  const inOrder = (cards: Card[]) => `${[...cards].sort()}`;
  const isDealt = (table: DealAtTable) =>
    isPlayedOut(playedAt(table)) &&
    areDealt(holdings(playedIn(table.tricks)), deal, table.result.taker);
  return finding(
    deal.turned === turnedIn(deal) &&
      SEATS.every((seat) => inOrder(deal.hands[seat]) === inOrder(dealtTo(seat, deal))) &&
      deal.tables.every(isDealt),
  );
}

/** What this browser saw at any of the round's tables, even one that the comparison leaves out. */
function checkSeen(round: RoundLine, number: number, deal: Dealt): Finding {
  const tables = [...Object.values(round.games), ...deal.tables].map(({ table }) => table ?? "");
  const found = [...new Set(tables)].map((id) => {
    const reported = deal.tables.find(({ table }) => table === id);
    const seen = seenOf(id, number);
    // No outage changes a duplicate deck, so none excuses cards that are not its own.
    if ([seen, ...(seen.earlier ?? [])].some((each) => !followsDeck(each, deal))) return "failed";
    return checkCards(seen, deal, reported && playedAt(reported));
  });
  return WORST_FIRST.find((each) => found.includes(each)) ?? "unknown";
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
    cards: checkReported(deal),
    seen: checkSeen(round, number, deal),
  };
}

export function verdictOnDeal(findings: Findings) {
  if (Object.values(findings).includes("failed")) return "broken";
  if (findings.seed === "doubtful") return "unsure";
  if (findings.seen === "doubtful") return "replayed";
  return findings.seed === "passed" ? "proven" : "unseen";
}

/** The cards that a deck gives each seat, and whether those that were seen are the same. */

import { isCard } from "../../games/cards/cards";
import { SEATS, seatAfter } from "../../games/shared/seats";
import { type Card, DEALINGS, type HandRecord, type Move, type Seat } from "../../protocol";
import type { Seen } from "../../session/evidence";
import { cardsIn, type Holdings, type Sighting } from "../../session/sighting";

/**
 * `unknown` is a check that this browser lacks the evidence to make, and `partial` one that passed
 * on what it has. `doubtful` is a mismatch that an honest server can also cause, while this
 * browser's link is down.
 */
export type Finding = "passed" | "partial" | "failed" | "doubtful" | "unknown";

export const finding = (holds: boolean): Finding => (holds ? "passed" : "failed");

type Deal = Pick<HandRecord, "game" | "dealer" | "deck">;

/** How the server says that a deal was played. */
export interface Played {
  taker?: Seat;
  moves: Move[];
}

export const dealingOf = ({ game = "classic" }: Deal) => DEALINGS[game];

/** The cards that a deck gives a seat: for the bidding, or all eight once someone has taken. */
export function dealtTo(seat: Seat, deal: Deal, taker?: Seat): Card[] {
  const dealing = dealingOf(deal);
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

export const turnedIn = (deal: Deal) =>
  dealingOf(deal).turns_up ? deal.deck[4 * dealtTo(0, deal).length] : undefined;

export const areDealt = (held: Holdings | undefined, deal: Deal, taker?: Seat) =>
  SEATS.every((seat) => {
    const dealt = dealtTo(seat, deal, taker);
    return cardsIn(held?.[seat]).every((card) => dealt.includes(card));
  });

/** Each card once if anyone took, and otherwise none. */
export function isPlayedOut({ taker, moves }: Played): boolean {
  const cards = moves.filter(isCard);
  return new Set(cards).size === cards.length && cards.length === (taker === undefined ? 0 : 32);
}

export function followsDeck(seen: Sighting, deal: Deal): boolean {
  const { game = "classic", dealer } = deal;
  return (
    (seen.game ?? game) === game &&
    (seen.dealer ?? dealer) === dealer &&
    (!seen.turned || seen.turned === turnedIn(deal)) &&
    areDealt(seen.first, deal) &&
    areDealt(seen.later, deal, seen.taker)
  );
}

function endsAsTold({ moves, taker }: Sighting, told?: Played): boolean {
  if (moves === undefined || !told) return true;
  return moves === told.moves.join() && isPlayedOut({ taker, moves: told.moves });
}

/**
 * Hold every card that this browser saw against the deck. It passes only if all 32 were seen
 * played, and that as `told`.
 */
export function checkCards(seen: Seen, deal: Deal, told?: Played): Finding {
  const { taker, seat = 0, cards = [], earlier = [] } = seen;
  const isSameTake =
    taker === undefined || !dealingOf(deal).turns_up || !told || taker === told.taker;
  const isDealt =
    followsDeck(seen, deal) &&
    cards.every((card) => dealtTo(seat, deal, told?.taker).includes(card));
  // A record with the very moves that were seen is of no second playing.
  const mayBeReplay = seen.lapsed && seen.moves !== told?.moves.join();
  if (!isDealt || !isSameTake || !endsAsTold(seen, told))
    return mayBeReplay ? "doubtful" : "failed";
  if ((seen.due ?? deal.dealer) !== deal.dealer)
    return seen.missed || seen.lapsed ? "doubtful" : "failed";
  if (!earlier.every((each) => followsDeck(each, deal) && endsAsTold(each, told)))
    return "doubtful";
  if (told && seen.moves !== undefined && taker !== undefined) return "passed";
  const shown = [seen.turned, ...cards, ...(seen.first ?? []), ...(seen.later ?? [])];
  return shown.some(Boolean) ? "partial" : "unknown";
}

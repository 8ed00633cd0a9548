/**
 * Who did what in a hand: the only source of such a name. A seat's holder is not the answer, since
 * seats change hands and bots stand in. `biome.json` keeps `nameOf` from the files that tell a hand.
 */
import words from "#words/game/common";
import { isolate } from "../../locales/language";
import type { Bid, Card, GameView, Mover, Seat, Trick } from "../../protocol";
import { seatAfter } from "./seats";
import { namesAt } from "./words";

/** A view or a review. `made_by` has the moves that were not made by the one named for the seat. */
type Told =
  | GameView
  | (Pick<GameView, "dealer" | "bids" | "bidders" | "made_by"> & {
      names: readonly string[];
      tricks?: Trick[];
    });

interface Made {
  seat: Seat;
  by: string;
}

export type Call = Made & { bid: Bid };
export type Play = Made & { card: Card };

/** A person is never credited, or charged, with what a bot did for them. */
export const moverName = ({ name, bot }: Mover): string =>
  bot ? words.botFor({ name: isolate(name) }) : name;

const namedFor = (hand: Told, seat: Seat) =>
  ("names" in hand ? hand.names : namesAt(hand))[seat] ?? "";

function made(hand: Told, place: number, seat: Seat): Made {
  const other = hand.made_by?.[place + 1];
  return { seat, by: other ? moverName(other) : namedFor(hand, seat) };
}

/** Where nobody can be skipped there are no `bidders`, and a call's place tells its seat. */
export function callsOf(hand: Told): Call[] {
  const { bids = [], bidders = [], dealer = 0 } = hand;
  return bids.map((bid, place) => ({
    bid,
    ...made(hand, place, bidders[place] ?? seatAfter(dealer, 1 + place)),
  }));
}

/** Every card played so far, in order. */
export function playsOf(hand: Told): Play[] {
  const begun = "names" in hand ? [] : [{ leader: hand.leader ?? 0, cards: hand.trick ?? [] }];
  const first = hand.bids?.length ?? 0;
  return [...Object.values<Trick>(hand.tricks ?? {}), ...begun].flatMap(
    ({ leader, cards }, trick) =>
      cards.map((card, place) => ({
        card,
        ...made(hand, first + 4 * trick + place, seatAfter(leader, place)),
      })),
  );
}

export const playerOf = (hand: Told, card?: Card): string =>
  playsOf(hand).find((play) => play.card === card)?.by ?? "";

export const winnerOf = (hand: Told, { cards, leader, winner }: Trick): string =>
  playerOf(hand, cards[seatAfter(winner, 4 - leader)]);

/** Whoever last named a trump. */
export const takerOf = (hand: Told): string =>
  callsOf(hand)
    .filter(({ bid }) => /[A-Z]$/.test(bid))
    .pop()?.by ?? "";

const firstAt = (hand: Told, seat: Seat, moves: Made[]) =>
  moves.find((move) => move.seat === seat)?.by ?? namedFor(hand, seat);

/** The deal is no move, so it goes with the seat's first. */
export const dealerOf = (hand: Told): string =>
  firstAt(hand, hand.dealer ?? 0, [...callsOf(hand), ...playsOf(hand)]);

/** Declarations go with a seat's first card. */
export const declarerAt = (hand: Told, seat: Seat): string => firstAt(hand, seat, playsOf(hand));

/** A claim, and the cards that it left unplayed, go with a seat's last. */
export const finisherAt = (hand: Told, seat: Seat): string =>
  firstAt(hand, seat, playsOf(hand).reverse());

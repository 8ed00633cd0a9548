import calls from "#words/contree/calls";
import t from "#words/contree/contracts";
import { withValues } from "../../locales/withValues";
import type { Bid, Contract, GameName } from "../../protocol";
import { isSuit, suitName } from "../cards/cards";
import { CAPOT, type Offer, offerOf } from "./offers";

export const pointsName = (points: number) => (points === CAPOT ? t.capot : String(points));

export function offerName({ points, trump }: Offer): string {
  return t.offer({
    points,
    capot: points === CAPOT,
    trump: suitName(trump),
    isSuit: isSuit(trump),
  });
}

export function doublingName(multiplier: number, game?: GameName): string | undefined {
  const { doubled, redoubled } = withValues(calls, { game });
  return { 2: doubled, 4: redoubled }[multiplier];
}

export function contractName(contract: Omit<Contract, "seat">, game?: GameName): string {
  const doubling = doublingName(contract.multiplier, game);
  const offer = offerName(contract);
  return doubling ? t.contract({ offer, doubling }) : offer;
}

/** A call on its button, as said, as told of someone, and as advised. */
export function wordsFor(bid: Bid, game?: GameName) {
  const offer = offerOf(bid);
  if (offer) return withValues(t.offered, { offer: offerName(offer) });
  return withValues(calls, { game })[bid as "pass" | "double" | "redouble"];
}

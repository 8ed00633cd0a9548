import t from "#words/contree/common";
import { strings } from "../../locales/language";
import type { Bid, Contract, GameName } from "../../protocol";
import { isSuit, suitName } from "../cards/cards";
import { doubleStems, type Stems } from "./doubleStems";
import { CAPOT, type Offer, offerOf } from "./offers";

const english = {
  pass: { button: "Pass", said: "Pass", does: "passes", advice: "Pass" },
  double: { button: "Double", said: "Double", does: "doubles", advice: "Double" },
  redouble: { button: "Redouble", said: "Redouble", does: "redoubles", advice: "Redouble" },
  doubled: "doubled",
  redoubled: "redoubled",
};

const french = ({ stem, Stem }: Stems): typeof english => ({
  pass: { button: "Passer", said: "Passe", does: "passe", advice: "Passez" },
  double: { button: `${Stem}er`, said: `${Stem}e`, does: `${stem}e`, advice: `${Stem}ez` },
  redouble: {
    button: `Sur${stem}er`,
    said: `Sur${stem}e`,
    does: `sur${stem}e`,
    advice: `Sur${stem}ez`,
  },
  doubled: `${stem}é`,
  redoubled: `sur${stem}é`,
});

const callWords = (game?: GameName) => strings(english, french(doubleStems(game)));

export const pointsName = (points: number) => (points === CAPOT ? "Capot" : String(points));

export function offerName({ points, trump }: Offer): string {
  return `${pointsName(points).toLowerCase()} ${isSuit(trump) ? t.inSuit : ""}${suitName(trump)}`;
}

export function doublingName(multiplier: number, game?: GameName): string | undefined {
  const { doubled, redoubled } = callWords(game);
  return { 2: doubled, 4: redoubled }[multiplier];
}

export function contractName(contract: Omit<Contract, "seat">, game?: GameName): string {
  const doubling = doublingName(contract.multiplier, game);
  return offerName(contract) + (doubling ? `, ${doubling}` : "");
}

/** A call on its button, as said, as told of someone, and as advised. */
export function wordsFor(bid: Bid, game?: GameName): typeof english.pass {
  const offer = offerOf(bid);
  if (!offer) return callWords(game)[bid as "pass" | "double" | "redouble"];
  const said = offerName(offer);
  return {
    button: `${t.bid} ${said}`,
    said,
    does: t.bids({ offer: said }),
    advice: t.advise({ offer: said }),
  };
}

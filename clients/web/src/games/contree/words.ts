import { strings } from "../../locales/language";
import type { Bid, Contract, GameName } from "../../protocol";
import { isSuit, suitName } from "../shared/cards";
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

export const t = strings(
  {
    inSuit: "in ",
    auction: "The auction",
    points: "Points to bid",
    bid: "Bid",
    noBid: "no bid yet",
    open: "Choose a number and a suit, or pass.",
    overbid: "Bid higher, or pass.",
    overbidOr: (double: string) => `Bid higher, ${double} or pass.`,
    answer: (advice: string) => `${advice}, or pass.`,
    onlyPass: "You can only pass.",
    tapAgain: (verb: string) => `Tap again to ${verb}.`,
    deals: (name: string) => `${name} deals.`,
    controls: "The controls are just before your cards.",
    bids: (offer: string) => `bids ${offer}`,
    advise: (offer: string) => `Bid ${offer}`,
    colon: ":",
    takers: "Takers",
    by: (name: string) => `by ${name}`,
    plays: (name: string, contract: string) => `${name} takes the contract: ${contract}.`,
    took: (name: string, contract: string) => `${name} bid ${contract}.`,
    timedOut: (said: string) => `Time ran out, so a bot spoke for you: ${said}.`,
    dealt: (name: string) => `${name} dealt.`,
    allPassed: "Everyone passed, so no card was played.",
    noTrumps: "No trumps: aces are high, then tens.",
    allTrumps: "All trumps: jacks are high, then nines.",
  },
  {
    inSuit: "à ",
    auction: "Les enchères",
    points: "Points à demander",
    bid: "Demander",
    noBid: "aucune encore",
    open: "Choisissez un nombre et une couleur, ou passez.",
    overbid: "Montez, ou passez.",
    overbidOr: (double) => `Montez, ${double} ou passez.`,
    answer: (advice) => `${advice}, ou passez.`,
    onlyPass: "Vous ne pouvez que passer.",
    tapAgain: (verb) => `Touchez encore pour ${verb}.`,
    deals: (name) => `${name} distribue.`,
    controls: "Les commandes sont juste avant vos cartes.",
    bids: (offer) => `demande ${offer}`,
    advise: (offer) => `Demandez ${offer}`,
    colon: "\u00a0:",
    takers: "Preneurs",
    by: (name) => `par ${name}`,
    plays: (name, contract) => `${name} prend le contrat : ${contract}.`,
    took: (name, contract) => `${name} a demandé ${contract}.`,
    timedOut: (said) => `Temps écoulé : un robot a dit « ${said} » pour vous.`,
    dealt: (name) => `${name} a donné.`,
    allPassed: "Tout le monde a passé : aucune carte n’a été jouée.",
    noTrumps: "Sans atout : l’as est maître, puis le 10.",
    allTrumps: "Tout atout : le valet est maître, puis le 9.",
  },
);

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
  return { button: `${t.bid} ${said}`, said, does: t.bids(said), advice: t.advise(said) };
}

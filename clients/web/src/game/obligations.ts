import { strings } from "../language";
import type { Card, GameView, Obligation } from "../protocol";
import { isCard, suitName, suitOf } from "./cards";

const t = strings<Record<Obligation | "overtrumpOrDiscard", (led: string) => string>>(
  {
    follow: (led) => `You must follow suit: ${led}.`,
    trump: (led) => `You have no ${led}: you must trump.`,
    overtrump: () => "You must play a higher trump.",
    overtrumpOrDiscard: () => "You may discard, or play a trump higher than your partner’s.",
    undertrump: () => "You must play a trump, even a lower one.",
  },
  {
    follow: (led) => `Vous devez fournir à ${led}.`,
    trump: (led) => `Pas de ${led} : vous devez couper.`,
    overtrump: () => "Vous devez monter à l’atout.",
    overtrumpOrDiscard: () => "Vous pouvez vous défausser, ou surcouper votre partenaire.",
    undertrump: () => "Vous devez sous-couper.",
  },
);

const STRICTEST_FIRST: Obligation[] = ["overtrump", "undertrump", "trump", "follow"];

/** Why a card may not be played; with no card, the strictest obligation of this turn. */
export function whyBarred(view: GameView, card?: Card): string | undefined {
  const obligation = STRICTEST_FIRST.find((each) =>
    view.barred?.[each]?.some((barred) => !card || barred === card),
  );
  const [led] = view.trick ?? [];
  if (!obligation || !led) return undefined;
  // Only a partner's trump leaves the choice.
  const mayDiscard = view.legal?.some((each) => isCard(each) && suitOf(each) !== view.trump);
  const duty = obligation === "overtrump" && mayDiscard ? "overtrumpOrDiscard" : obligation;
  return t[duty](suitName(suitOf(led)));
}

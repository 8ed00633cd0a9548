import { strings } from "../../locales/language";
import type { Card, GameView, Obligation } from "../../protocol";
import { isCard, isTrump, suitName, suitOf } from "./cards";

const t = strings<Record<Obligation | "overtrumpOrDiscard" | "goHigher", (led: string) => string>>(
  {
    follow: (led) => `You must follow suit: ${led}.`,
    trump: (led) => `You have no ${led}: you must trump.`,
    overtrump: () => "You must play a higher trump.",
    overtrumpOrDiscard: () => "You may discard, or play a trump higher than your partner’s.",
    goHigher: (led) => `You must play higher in ${led}.`,
    undertrump: () => "You must play a trump, even a lower one.",
  },
  {
    follow: (led) => `Vous devez fournir à ${led}.`,
    trump: (led) => `Pas de ${led} : vous devez couper.`,
    overtrump: () => "Vous devez monter à l’atout.",
    overtrumpOrDiscard: () => "Vous pouvez vous défausser, ou surcouper votre partenaire.",
    goHigher: (led) => `Vous devez monter à ${led}.`,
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
  return t[obligation === "overtrump" ? howToOvertrump(view) : obligation](suitName(suitOf(led)));
}

function howToOvertrump({ legal, trump }: GameView) {
  if (trump === "A") return "goHigher";
  // Only a partner's trump leaves the choice.
  const mayDiscard = legal?.some((each) => isCard(each) && !isTrump(each, trump));
  return mayDiscard ? "overtrumpOrDiscard" : "overtrump";
}

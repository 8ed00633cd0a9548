import { suitName, suitOf } from "../cards";
import { strings } from "../language";
import type { Card, GameView, Obligation } from "../protocol";

const t = strings<Record<Obligation, (led: string) => string>>(
  {
    follow: (led) => `You must follow suit: ${led}.`,
    trump: (led) => `You have no ${led}: you must trump.`,
    overtrump: () => "You must play a higher trump.",
    undertrump: () => "You must play a trump, even a lower one.",
  },
  {
    follow: (led) => `Vous devez fournir à ${led}.`,
    trump: (led) => `Pas de ${led} : vous devez couper.`,
    overtrump: () => "Vous devez monter à l’atout.",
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
  return obligation && led && t[obligation](suitName(suitOf(led)));
}

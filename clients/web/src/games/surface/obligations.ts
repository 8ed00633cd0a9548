import t from "#words/game/obligations";
import { withValues } from "../../locales/withValues";
import type { Card, GameView, Obligation } from "../../protocol";
import { isCard, isTrump, suitName, suitOf } from "../cards/cards";

const STRICTEST_FIRST: Obligation[] = ["overtrump", "undertrump", "trump", "follow"];

/** Why a card may not be played; with no card, the strictest obligation of this turn. */
export function whyBarred(view: GameView, card?: Card): string | undefined {
  const obligation = STRICTEST_FIRST.find((each) =>
    view.barred?.[each]?.some((barred) => !card || barred === card),
  );
  const [led] = view.trick ?? [];
  if (!obligation || !led) return undefined;
  const phrase = t[obligation === "overtrump" ? howToOvertrump(view) : obligation];
  return withValues(phrase, { led: suitName(suitOf(led)) });
}

function howToOvertrump({ legal, trump }: GameView) {
  if (trump === "A") return "goHigher";
  // Only a partner's trump leaves the choice.
  const mayDiscard = legal?.some((each) => isCard(each) && !isTrump(each, trump));
  return mayDiscard ? "overtrumpOrDiscard" : "overtrump";
}

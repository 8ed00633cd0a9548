import type ofAuction from "#words/contree/reasons";
import t from "#words/game/hints";
import { cardName, isCard } from "../../games/cards/cards";
import { gameOf } from "../../games/games";
import type { GameView, Hint, HintReason } from "../../protocol";

type SharedReason = Exclude<HintReason, keyof typeof ofAuction>;

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Only the last to play is told who wins the trick. */
export function hintText({ move, reason }: Hint, view: GameView): string {
  const { auction } = gameOf(view);
  const advice = isCard(move)
    ? capitalised(t.play({ card: cardName(move) }))
    : auction.advised(move, view.game);
  const shared = { ...t.reasons, ...(view.trick?.length === 3 && t.asLast) };
  return `${advice} ${auction.reason?.(reason) ?? shared[reason as SharedReason]}`;
}

/** A hint in words. It is a part of its own, since they are many and few people ask. */
export default function Advice({ hint, view }: { hint: Hint; view: GameView }) {
  return hintText(hint, view);
}

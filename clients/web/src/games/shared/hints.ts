import type ofAuction from "#words/contree/reasons";
import { strings } from "../../locales/language";
import type { GameView, Hint, HintReason } from "../../protocol";
import { gameOf } from "../games";
import { cardName, isCard } from "./cards";

type SharedReason = Exclude<HintReason, keyof typeof ofAuction>;

const t = strings(
  {
    play: (card: string) => `Try the ${card}:`,
    reasons: {
      take_strong: "with this hand, it is worth the risk.",
      pass_weak: "this hand is better passed than taken.",
      only_card: "it is your only legal card.",
      draw_trump: "it draws the opponents’ trumps, if they have any.",
      cash_winner: "it is the highest card left in its suit.",
      lead_low: "it is worth little, and you keep better cards.",
      win_trick: "it is the best card in the trick so far.",
      trump_trick: "this trump is the best card in the trick so far.",
      feed_partner: "it adds points to a trick that your partner is winning so far.",
      give_least: "no card that you may play is worth fewer points.",
      best_on_average: "it should do best on average, given the hidden cards.",
    } satisfies Record<SharedReason, string>,
    asLast: {
      win_trick: "it wins the trick.",
      trump_trick: "this trump wins the trick.",
      feed_partner: "it adds points to your partner’s trick.",
    },
  },
  {
    play: (card) => `${card.charAt(0).toUpperCase()}${card.slice(1)} :`,
    reasons: {
      take_strong: "avec ce jeu, cela vaut d’être tenté.",
      pass_weak: "avec ce jeu, mieux vaut ne pas prendre.",
      only_card: "c’est votre seule carte jouable.",
      draw_trump: "cela fait tomber les atouts adverses, s’il en reste.",
      cash_winner: "c’est la plus forte carte qui reste dans sa couleur.",
      lead_low: "cette carte vaut peu, et vous en gardez de meilleures.",
      win_trick: "c’est pour l’instant la plus forte carte du pli.",
      trump_trick: "cette coupe mène le pli pour l’instant.",
      feed_partner: "vous chargez un pli que votre partenaire mène pour l’instant.",
      give_least: "aucune carte jouable ne vaut moins de points.",
      best_on_average: "ce devrait être le mieux en moyenne, vu les cartes cachées.",
    },
    asLast: {
      win_trick: "vous remportez le pli.",
      trump_trick: "en coupant, vous remportez le pli.",
      feed_partner: "vous chargez le pli de votre partenaire.",
    },
  },
);

/** Only the last to play is told who wins the trick. */
export function hintText({ move, reason }: Hint, view: GameView): string {
  const { auction } = gameOf(view);
  const advice = isCard(move) ? t.play(cardName(move)) : auction.advised(move, view.game);
  const shared = { ...t.reasons, ...(view.trick?.length === 3 && t.asLast) };
  const why = auction.reason?.(reason) ?? shared[reason as SharedReason];
  // A later server may give a reason for which this page has no words.
  return why ? `${advice} ${why}` : advice.replace(/\s?:$/, ".");
}

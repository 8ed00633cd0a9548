import { cardName, isCard, suitName } from "../cards";
import { strings } from "../language";
import type { Hint } from "../protocol";

const t = strings(
  {
    play: (card: string) => `Try the ${card}:`,
    take: (suit: string) => `Take ${suit}:`,
    pass: "Pass:",
    reasons: {
      take_strong: "your hand is strong enough there.",
      pass_weak: "this hand is better passed than taken.",
      only_card: "it is your only legal card.",
      draw_trump: "it draws the opponents’ trumps.",
      cash_winner: "it is the highest card left in its suit.",
      lead_low: "it costs little and keeps your better cards.",
      win_trick: "it takes the lead in this trick.",
      trump_trick: "this trump takes the lead in the trick.",
      feed_partner: "it adds points to your partner’s trick.",
      give_least: "it gives away the least.",
      best_on_average: "it does best on average, however the cards lie.",
    },
  },
  {
    play: (card) => `${card.charAt(0).toUpperCase()}${card.slice(1)} :`,
    take: (suit) => `Prenez à ${suit} :`,
    pass: "Passez :",
    reasons: {
      take_strong: "votre jeu y est assez fort.",
      pass_weak: "avec ce jeu, mieux vaut ne pas prendre.",
      only_card: "c’est votre seule carte jouable.",
      draw_trump: "cela fait tomber les atouts adverses.",
      cash_winner: "cette carte est maîtresse dans sa couleur.",
      lead_low: "cela coûte peu et garde vos bonnes cartes.",
      win_trick: "vous prenez la main sur ce pli.",
      trump_trick: "en coupant, vous prenez la main sur ce pli.",
      feed_partner: "vous chargez le pli de votre partenaire.",
      give_least: "c’est ce qui coûte le moins.",
      best_on_average: "c’est le mieux en moyenne, vu les cartes cachées.",
    },
  },
);

export function hintText({ move, reason }: Hint): string {
  const advice =
    move === "pass" ? t.pass : isCard(move) ? t.play(cardName(move)) : t.take(suitName(move));
  return `${advice} ${t.reasons[reason as keyof typeof t.reasons] ?? t.reasons.best_on_average}`;
}

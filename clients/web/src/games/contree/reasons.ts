/** Why a hint advises a call. */
import { strings } from "../../locales/language";

export const reasons = strings(
  {
    open_trump: "your hand is worth it with that trump.",
    raise_partner: "your hand supports your partner’s bid.",
    raise_declared: "your belote or declarations add points to your partner’s bid.",
    outbid: "it is 10 more than you count, so as not to leave them the contract.",
    double_tricks: "you count enough likely tricks against their bid.",
    redouble_spare: "you add 20 or more that your partner has not heard of.",
    pass_doubled: "nobody can bid now, and it is safer not to raise the stakes again.",
    pass_capot: "no bid is higher than a capot.",
    pass_ceiling: "only a capot is left to bid, and it takes all eight tricks.",
    pass_spoken: "you have already bid, and no other trump is worth a higher bid.",
    pass_few_trumps: "without the jack, you need two trumps to raise your partner.",
    pass_ours: "you have no master card to add to your partner’s bid.",
    pass_no_suit: "you have no suit of three cards with the jack or the 9.",
    pass_short: "your hand counts too little for the next bid.",
  },
  {
    open_trump: "votre jeu le vaut avec cet atout.",
    raise_partner: "votre jeu soutient l’enchère de votre partenaire.",
    raise_declared: "votre belote ou vos annonces renforcent l’enchère de votre partenaire.",
    outbid: "c’est 10 de plus que votre compte, pour ne pas leur laisser le contrat.",
    double_tricks: "vous comptez assez de plis probables contre leur enchère.",
    redouble_spare: "vous apportez au moins 20 points que votre partenaire ignore.",
    pass_doubled: "on ne peut plus enchérir, et doubler encore l’enjeu serait risqué.",
    pass_capot: "aucune enchère ne dépasse le capot.",
    pass_ceiling: "il ne reste que le capot, qui demande les huit plis.",
    pass_spoken: "vous avez déjà enchéri, et aucun autre atout ne permet de monter.",
    pass_few_trumps: "sans le valet, il faut deux atouts pour soutenir votre partenaire.",
    pass_ours: "vous n’avez aucune carte maîtresse à apporter à votre partenaire.",
    pass_no_suit: "vous n’avez aucune couleur de trois cartes avec le valet ou le 9.",
    pass_short: "votre jeu compte trop peu pour la prochaine enchère.",
  },
);

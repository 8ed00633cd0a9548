/** Why a hint advises a call. */
import { strings } from "../../language";

export const reasons = strings(
  {
    open_trump: "your hand is worth it with that trump.",
    raise_partner: "your hand supports your partner’s bid.",
    outbid: "it is 10 more than you count, so as not to leave them the contract.",
    double_tricks: "you should win enough tricks to beat their bid.",
    redouble_spare: "you have support that your partner has not heard of.",
    pass_ours: "the last bid is your team’s, and you have nothing to add.",
    pass_short: "you have too little to bid or double, beyond anything already shown.",
  },
  {
    open_trump: "votre jeu le vaut avec cet atout.",
    raise_partner: "votre jeu soutient l’enchère de votre partenaire.",
    outbid: "c’est 10 de plus que votre compte, pour ne pas leur laisser le contrat.",
    double_tricks: "vous devriez faire assez de plis pour les faire chuter.",
    redouble_spare: "vous avez un soutien que votre partenaire ignore.",
    pass_ours: "la dernière enchère est à votre équipe, et vous n’avez rien à ajouter.",
    pass_short: "vous avez trop peu pour parler, au-delà de ce qui est déjà dit.",
  },
);

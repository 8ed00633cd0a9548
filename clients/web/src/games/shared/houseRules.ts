import { strings } from "../../locales/language";
import type { House } from "../../protocol";

interface HouseRule {
  label: string;
  /** A case that comes out this way only while the rule is on. */
  example: string;
}

export const houseRules = strings<Record<keyof House, HouseRule>>(
  {
    declarations: {
      label: "Declarations",
      example: "A sequence of 3 cards scores 20, and 4 jacks score 200",
    },
    undertrump: {
      label: "Must undertrump",
      example:
        "You cannot follow, and an opponent has trumped with the 9: your only trump, the 7, must go",
    },
    rounding: {
      label: "Round scores to tens",
      example: "84 is scored as 80, and 85 as 90",
    },
    overtrump_partner: {
      label: "Must overtrump a partner",
      example: "Your partner has trumped with the 10: if you trump too, play your 9, not your 7",
    },
    hold_litige: {
      label: "Hold a litige over",
      example: "At 81 all, the takers’ 81 go to whoever wins the next hand",
    },
    special_trumps: {
      label: "Sans atout and tout atout",
      example: "You may bid 90 sans atout, as you would in hearts",
    },
    outscore: {
      label: "Takers must outscore",
      example: "A bid of 80 fails with 80 against 82",
    },
    cards_only: {
      label: "Only cards make the bid",
      example: "A bid of 100 fails with 90 in cards and 20 for the belote",
    },
    bid_only: {
      label: "Score only the bid",
      example: "A bid of 100, made with 130, scores 100 instead of 230",
    },
  },
  {
    declarations: {
      label: "Annonces",
      example: "Une suite de 3 cartes vaut 20, et 4 valets valent 200",
    },
    undertrump: {
      label: "Obligation de sous-couper",
      example:
        "Vous ne pouvez pas fournir et l’adversaire a coupé du 9 : votre seul atout, le 7, doit tomber",
    },
    rounding: {
      label: "Arrondir à la dizaine",
      example: "84 se marque 80, et 85 se marque 90",
    },
    overtrump_partner: {
      label: "Monter sur son partenaire",
      example: "Votre partenaire a coupé du 10 : si vous coupez aussi, c’est du 9, pas du 7",
    },
    hold_litige: {
      label: "Remettre le litige en jeu",
      example: "À 81 partout, les 81 du preneur vont à qui gagne la donne suivante",
    },
    special_trumps: {
      label: "Sans atout et tout atout",
      example: "On peut demander 90 sans atout, comme à cœur",
    },
    outscore: {
      label: "Dépasser la défense",
      example: "Un contrat de 80 chute avec 80 contre 82",
    },
    cards_only: {
      label: "Contrat aux cartes seules",
      example: "Un contrat de 100 chute avec 90 aux cartes et 20 de belote",
    },
    bid_only: {
      label: "Marquer le contrat seul",
      example: "Un contrat de 100, réussi avec 130, marque 100 au lieu de 230",
    },
  },
);

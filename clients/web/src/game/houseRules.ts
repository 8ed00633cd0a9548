import { strings } from "../language";
import type { House } from "../protocol";

interface HouseRule {
  label: string;
  detail: string;
}

export const houseRules = strings<Record<keyof House, HouseRule>>(
  {
    declarations: {
      label: "Declarations",
      detail: "Sequences and four of a kind score",
    },
    undertrump: {
      label: "Must undertrump",
      detail: "Even with only a lower trump",
    },
    rounding: {
      label: "Round scores to tens",
      detail: "A 5 rounds up",
    },
    overtrump_partner: {
      label: "Must overtrump a partner",
      detail: "If you choose to trump after them",
    },
    hold_litige: {
      label: "Hold a litige over",
      detail: "Otherwise each team scores at once",
    },
    special_trumps: {
      label: "Sans atout and tout atout",
      detail: "They can be bid like a suit",
    },
    outscore: {
      label: "Takers must outscore",
      detail: "They also need more than the defenders",
    },
    cards_only: {
      label: "Only cards make the bid",
      detail: "Belote and declarations score, but do not help",
    },
    bid_only: {
      label: "Score only the bid",
      detail: "The cards’ points are not added",
    },
  },
  {
    declarations: {
      label: "Annonces",
      detail: "Les suites et les carrés comptent",
    },
    undertrump: {
      label: "Obligation de sous-couper",
      detail: "Même avec un atout plus faible",
    },
    rounding: {
      label: "Arrondir à la dizaine",
      detail: "Un 5 s’arrondit au-dessus",
    },
    overtrump_partner: {
      label: "Monter sur son partenaire",
      detail: "Si l’on choisit de couper après lui",
    },
    hold_litige: {
      label: "Remettre le litige en jeu",
      detail: "Sinon, chacun marque aussitôt",
    },
    special_trumps: {
      label: "Sans atout et tout atout",
      detail: "Ils se demandent comme une couleur",
    },
    outscore: {
      label: "Dépasser la défense",
      detail: "En plus d’atteindre le contrat",
    },
    cards_only: {
      label: "Contrat aux cartes seules",
      detail: "Belote et annonces se marquent, sans y aider",
    },
    bid_only: {
      label: "Points annoncés",
      detail: "On marque le contrat, pas les cartes",
    },
  },
);

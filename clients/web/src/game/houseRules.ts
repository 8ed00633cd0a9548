import { strings } from "../language";
import type { House } from "../protocol";

interface HouseRule {
  label: string;
  detail: string;
  summary: [off: string, on: string];
}

export const houseRules = strings<Record<keyof House, HouseRule>>(
  {
    declarations: {
      label: "Declarations",
      detail: "Sequences and four of a kind score",
      summary: ["No declarations", "With declarations"],
    },
    undertrump: {
      label: "Must undertrump",
      detail: "Even with only a lower trump",
      summary: ["No duty to undertrump", "Must undertrump"],
    },
    rounding: {
      label: "Round scores to tens",
      detail: "A 5 rounds up",
      summary: ["Exact scores", "Scores rounded to tens"],
    },
    overtrump_partner: {
      label: "Must overtrump a partner",
      detail: "If you choose to trump after them",
      summary: ["No duty to overtrump a partner", "Must overtrump a partner"],
    },
    hold_litige: {
      label: "Hold a litige over",
      detail: "Otherwise each team scores at once",
      summary: ["A litige is scored at once", "A litige is held over"],
    },
    special_trumps: {
      label: "Sans atout and tout atout",
      detail: "They can be bid like a suit",
      summary: ["No sans atout or tout atout", "With sans atout and tout atout"],
    },
    outscore: {
      label: "Takers must outscore",
      detail: "They also need more than the defenders",
      summary: ["Reaching the bid is enough", "Takers must outscore the defenders"],
    },
    cards_only: {
      label: "Only cards make the bid",
      detail: "Belote and declarations score, but do not help",
      summary: ["Belote helps to make the bid", "Only cards make the bid"],
    },
    bid_only: {
      label: "Score only the bid",
      detail: "The cards’ points are not added",
      summary: ["The bid and the cards score", "Only the bid scores"],
    },
  },
  {
    declarations: {
      label: "Annonces",
      detail: "Les suites et les carrés comptent",
      summary: ["Sans annonces", "Avec annonces"],
    },
    undertrump: {
      label: "Obligation de sous-couper",
      detail: "Même avec un atout plus faible",
      summary: ["Sous-coupe facultative", "Sous-coupe obligatoire"],
    },
    rounding: {
      label: "Arrondir à la dizaine",
      detail: "Un 5 s’arrondit au-dessus",
      summary: ["Scores exacts", "Scores arrondis"],
    },
    overtrump_partner: {
      label: "Monter sur son partenaire",
      detail: "Si l’on choisit de couper après lui",
      summary: ["Sans obligation de monter sur son partenaire", "On monte sur son partenaire"],
    },
    hold_litige: {
      label: "Remettre le litige en jeu",
      detail: "Sinon, chacun marque aussitôt",
      summary: ["Litige marqué aussitôt", "Litige remis en jeu"],
    },
    special_trumps: {
      label: "Sans atout et tout atout",
      detail: "Ils se demandent comme une couleur",
      summary: ["Ni sans atout ni tout atout", "Avec sans atout et tout atout"],
    },
    outscore: {
      label: "Dépasser la défense",
      detail: "En plus d’atteindre le contrat",
      summary: ["Atteindre le contrat suffit", "Il faut dépasser la défense"],
    },
    cards_only: {
      label: "Contrat aux cartes seules",
      detail: "Belote et annonces se marquent, sans y aider",
      summary: ["La belote aide au contrat", "Contrat aux cartes seules"],
    },
    bid_only: {
      label: "Points annoncés",
      detail: "On marque le contrat, pas les cartes",
      summary: ["Points faits et annoncés", "Points annoncés seulement"],
    },
  },
);

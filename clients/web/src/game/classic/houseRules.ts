import { strings } from "../../language";
import type { Game } from "../games";

export const houseRules = strings<Game["houseRules"]>(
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
      detail: "A capot is then 250",
      summary: ["Exact scores", "Scores rounded to tens"],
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
      detail: "Le capot vaut alors 250",
      summary: ["Scores exacts", "Scores arrondis"],
    },
  },
);

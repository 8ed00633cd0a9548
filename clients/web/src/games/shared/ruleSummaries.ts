import { strings } from "../../locales/language";
import type { House } from "../../protocol";

/** Each house rule as a fact. The first screen needs these, and not the form's `houseRules`. */
export const ruleSummaries = strings<Record<keyof House, [off: string, on: string]>>(
  {
    declarations: ["No declarations", "With declarations"],
    undertrump: ["No duty to undertrump", "Must undertrump"],
    rounding: ["Exact scores", "Scores rounded to tens"],
    overtrump_partner: ["No duty to overtrump a partner", "Must overtrump a partner"],
    hold_litige: ["A litige is scored at once", "A litige is held over"],
    special_trumps: ["No sans atout or tout atout", "With sans atout and tout atout"],
    outscore: ["Reaching the bid is enough", "Takers must outscore the defenders"],
    cards_only: ["Belote helps to make the bid", "Only cards make the bid"],
    bid_only: ["The bid and the cards score", "Only the bid scores"],
  },
  {
    declarations: ["Sans annonces", "Avec annonces"],
    undertrump: ["Sous-coupe facultative", "Sous-coupe obligatoire"],
    rounding: ["Scores exacts", "Scores arrondis"],
    overtrump_partner: [
      "Sans obligation de monter sur son partenaire",
      "On monte sur son partenaire",
    ],
    hold_litige: ["Litige marqué aussitôt", "Litige remis en jeu"],
    special_trumps: ["Ni sans atout ni tout atout", "Avec sans atout et tout atout"],
    outscore: ["Atteindre le contrat suffit", "Il faut dépasser la défense"],
    cards_only: ["La belote aide au contrat", "Contrat aux cartes seules"],
    bid_only: ["On marque le contrat et les cartes", "On marque le contrat seul"],
  },
);

import type { Stems } from "../../../games/contree/doubleStems";
import type { english } from "./systemEnglish";

export const french = ({ stem, Stem }: Stems): typeof english => ({
  intro:
    "C’est une convention, pas une règle. Les robots la suivent, et donnent le même sens à vos enchères.",
  points: ({ cards_only, special_trumps }, helps) => [
    [
      "Pour nommer une couleur,",
      "il en faut au moins trois cartes, dont le valet ou le 9. Comptez 60, puis 20 pour son valet, 10 pour son 9, 10 par atout au-delà du troisième et 10 par as d’une autre couleur. À partir de 80, dites tout d’un coup.",
    ],
    [
      "80 montre donc",
      "le valet troisième, ou le 9 avec un appoint, un quatrième atout ou un as. 90 montre le valet et le 9, ou un appoint de plus.",
    ],
    [
      "Pour soutenir votre partenaire,",
      "ajoutez 20 pour le valet de sa couleur. Si vous en avez au moins deux cartes, ajoutez aussi 10 pour son 9 et 10 par as d’une autre couleur.",
    ],
    !cards_only && [
      helps ? "La belote et les annonces" : "La belote",
      helps
        ? "s’ajoutent à un soutien, ou à un jeu qui vaut déjà 80 : 20 pour la belote, et la moitié de vos annonces, arrondie à la dizaine inférieure."
        : "ajoute 20 à un soutien, ou à un jeu qui vaut déjà 80.",
    ],
    special_trumps && [
      "Pour sans atout,",
      "il faut deux as ; pour tout atout, deux valets. Comptez 50, et 10 par carte maîtresse : celles qui se suivent depuis la plus forte de leur couleur. En soutien, ajoutez 10 par carte maîtresse.",
    ],
    [
      "Ne montrez votre jeu qu’une fois.",
      "Ne redites pas la même couleur. Si un adversaire a dit exactement votre compte, vous pouvez monter de 10.",
    ],
    [
      `Pour ${stem}er,`,
      `comptez un pli pour le valet d’atout, le 9 accompagné, chaque atout au-delà du deuxième et chaque as d’une autre couleur${special_trumps ? " ; à sans atout ou à tout atout, pour chaque carte maîtresse" : ""}. ${Stem}ez avec quatre plis${helps ? "" : ", avec trois à partir de 110,"} ou avec deux sur un capot.`,
    ],
    [
      `Sur${stem}ez`,
      "l’enchère de votre partenaire si vous n’avez pas nommé cet atout, et que vous l’auriez soutenu de 20 ou plus.",
    ],
  ],
  hands: {
    lowest: "Ouvrez de 80 cœur : 60, et 20 pour le valet.",
    strong:
      "Ouvrez de 110 pique : 60, 20 pour le valet, puis 10 pour le 9, 10 pour le quatrième atout et 10 pour l’as.",
    raise: "Votre partenaire a dit 80 cœur. Montez à 100 : 10 pour le 9, et 10 pour l’as.",
    double: `Un adversaire a dit 110 carreau. ${Stem}ez : le valet, un troisième atout et deux as font quatre plis.`,
  },
  levels: `Les robots Facile, Normal et Expert s’y tiennent exactement. Le Maître ouvre de même, puis juge par lui-même jusqu’où monter et quand ${stem}er.`,
});
